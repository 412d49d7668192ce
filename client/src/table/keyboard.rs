//! The whole game from the keyboard.

use egui::{Event, Key, Modifiers, Rect, Ui};
use spider_engine::{Board, COLUMNS, Move, Shift};
use spider_protocol::Input;

use super::{
    Play,
    hand::Cursor,
    narration,
    state::{Action, State},
};
use crate::cue::Cue;

/// Every key, for the help page.
pub(crate) fn keys() -> [(&'static str, &'static str); 17] {
    [
        (t!("keys-digits"), t!("key-digits")),
        (t!("keys-sideways"), t!("key-sideways")),
        (t!("keys-up-down"), t!("key-up-down")),
        (t!("keys-space"), t!("key-space")),
        (t!("keys-enter"), t!("key-enter")),
        ("D", t!("tool-deal")),
        (t!("keys-undo"), t!("key-undo")),
        (t!("keys-redo"), t!("tool-redo")),
        ("H", t!("key-hint")),
        ("B", t!("key-best")),
        ("F", t!("key-finish")),
        ("R", t!("key-read")),
        ("L", t!("key-legal")),
        (t!("keys-replay"), t!("key-replay")),
        ("Esc", t!("key-escape")),
        ("Tab", t!("key-tab")),
        ("?", t!("key-help")),
    ]
}

const DIGITS: [Key; COLUMNS] = {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0]
};

pub(super) fn take_input(table: &mut State, ui: &Ui, area: Rect, game: &mut dyn Play) {
    let covered =
        ui.memory(|memory| memory.top_modal_layer().is_some()) || ui.ctx().any_popup_open();
    if covered || ui.ctx().text_edit_focused() {
        return;
    }
    let on_a_button = ui.memory(|memory| memory.focused().is_some());
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
            continue;
        };
        if let Some(action) = shortcut(key, modifiers) {
            if !repeat || matches!(action, Action::UNDO | Action::Redo) {
                if let Some(cursor) = &mut table.cursor {
                    cursor.held = None;
                }
                table.act(action, game);
            }
            continue;
        }
        // On some layouts the digit row types other characters unless Shift is held.
        let digit = DIGITS.iter().position(|&digit| digit == key || Some(digit) == physical_key);
        let before = (table.cursor, game.view().moves());
        match digit {
            _ if modifiers.command || modifiers.alt => continue,
            None if key == Key::R => read(table, game.view().board()),
            Some(column) if !repeat && key != Key::Questionmark => choose(table, column, game),
            None if !on_a_button => steer(table, key, repeat, game),
            _ => continue,
        }
        if before.1 == game.view().moves() && table.cues.is_empty() {
            table.cues.extend(tell_cursor(before.0, table.cursor, game.view().board()));
        }
        let wanted =
            table.cursor.filter(|cursor| cursor.held.is_none()).map(|cursor| cursor.column);
        // Whether a column is cramped is measured with none spread.
        table.spread = None;
        table.spread =
            wanted.filter(|&column| table.layout(area, game.view()).columns[column].is_cramped());
    }
}

fn read(table: &mut State, board: &Board) {
    table.advise(&match table.cursor {
        Some(cursor) => narration::column(board, cursor.column),
        None => narration::ends(board),
    });
}

/// Says where the cursor has gone, or what it has taken.
fn tell_cursor(before: Option<Cursor>, now: Option<Cursor>, board: &Board) -> Option<Cue> {
    let holds = |cursor: Option<Cursor>| cursor.is_some_and(|it| it.held.is_some());
    if holds(before) && !holds(now) {
        return Some(Cue::Words(t!("told-put-back").into()));
    }
    let now = now.filter(|_| now != before)?;
    let is_moved = before.is_none_or(|before| before.column != now.column);
    let has_taken = now.held.is_some() && before.is_none_or(|before| before.held != now.held);
    Some(Cue::Words(match board.check_pick(now.column, now.count(board)) {
        Ok(card) if has_taken => t!("told-held", card),
        Ok(card) if !is_moved => t!("told-marked", card),
        _ => narration::column(board, now.column),
    }))
}

fn steer(table: &mut State, key: Key, repeat: bool, game: &mut dyn Play) {
    let board = game.view().board();
    let moved = |cursor: Cursor, by| Cursor {
        column: (cursor.column + by) % COLUMNS,
        skipped: 0,
        ..cursor
    };
    match (key, table.cursor, table.hint) {
        (Key::Enter | Key::Space, ..) if repeat => {}
        (Key::Enter, _, Some((_, hint))) => {
            table.act(Action::Play(Move::from(hint).into()), game);
        }
        (Key::Escape, ..) => (table.cursor, table.hint, table.grab) = (None, None, None),
        (
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Space,
            None,
            _,
        ) => {
            table.cursor = Some(Cursor::at(0));
        }
        (Key::ArrowLeft, Some(cursor), _) => table.cursor = Some(moved(cursor, COLUMNS - 1)),
        (Key::ArrowRight, Some(cursor), _) => table.cursor = Some(moved(cursor, 1)),
        (Key::ArrowUp | Key::ArrowDown, Some(mut cursor), _) => {
            let most = board.run_len(cursor.column).saturating_sub(1);
            let skipped =
                cursor.skipped.saturating_add_signed(if key == Key::ArrowUp { -1 } else { 1 });
            cursor.skipped = skipped.min(most);
            if let Some(held) = cursor.held.filter(|&(from, _)| from == cursor.column) {
                cursor.held = Some((held.0, cursor.count(board)));
            }
            table.cursor = Some(cursor);
        }
        (Key::Space, Some(cursor), _)
            if cursor.held.is_some_and(|(from, _)| from == cursor.column) =>
        {
            table.cursor = Some(Cursor { held: None, ..cursor });
        }
        (Key::Enter, Some(cursor), _) if cursor.held.is_none() => {
            send(table, cursor.column, cursor.count(board), cursor.column, game);
        }
        (Key::Space | Key::Enter, Some(cursor), _) => choose(table, cursor.column, game),
        _ => {}
    }
}

/// Picks up a column's cards, or puts down those that are held.
fn choose(table: &mut State, column: usize, game: &mut dyn Play) {
    let cursor = table.cursor.filter(|cursor| cursor.column == column || cursor.held.is_some());
    let cursor = cursor.unwrap_or(Cursor::at(column));
    match cursor.held {
        Some((from, count)) => send(table, from, count, column, game),
        None => {
            let held =
                Some((column, cursor.count(game.view().board()))).filter(|&(_, count)| count > 0);
            table.cursor = Some(Cursor { held, ..cursor });
            table.hint = None;
        }
    }
}

/// Their own column stands for the best place. Elsewhere, the part that fits is what moves.
fn send(table: &mut State, from: usize, count: usize, to: usize, game: &mut dyn Play) {
    let board = game.view().board();
    let mut parts = (1..=count).rev().map(|count| Shift::new(from, to, count));
    let shift = parts.find(|&shift| board.check_shift(shift).is_ok());
    let shift = shift.unwrap_or(Shift::new(from, to, count));
    let input = if from == to { Input::Tap { from, count } } else { Input::Move(shift.into()) };
    table.cursor = Some(Cursor::at(to));
    table.act(Action::Play(input), game);
}

fn shortcut(key: Key, modifiers: Modifiers) -> Option<Action> {
    match key {
        Key::Z if modifiers.shift => Some(Action::Redo),
        Key::Z => Some(Action::UNDO),
        Key::Y => Some(Action::Redo),
        _ if modifiers.command || modifiers.alt => None,
        Key::U | Key::Backspace => Some(Action::UNDO),
        Key::D => Some(Action::DEAL),
        Key::B => Some(Action::BestMove),
        Key::H => Some(Action::Hint),
        Key::F => Some(Action::Finish),
        Key::L => Some(Action::ListMoves),
        _ => None,
    }
}
