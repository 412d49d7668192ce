//! The whole game from the keyboard.

use egui::{Event, Key, Modifiers, Rect, Ui};
use spider_engine::{COLUMNS, Move, Shift};
use spider_protocol::Input;

use super::{
    Play,
    hand::Cursor,
    state::{Action, State},
};

/// Every key, for the help page.
pub(crate) const KEYS: [(&str, &str); 14] = [
    (
        "1 to 9, 0",
        "Pick up a column's run; then put it on another, or press again for its best place",
    ),
    ("Left, Right", "Move along the columns"),
    ("Up, Down", "Take more or fewer cards"),
    ("Space", "Pick up, or put down"),
    ("Enter", "Send the cards to their best place, or play the hint"),
    ("D", "Deal"),
    ("U, Z, Backspace", "Undo; hold it to repeat"),
    ("Y, Shift+Z", "Redo"),
    ("H", "Hint; again for the next"),
    ("B", "Playing solo: the best move"),
    ("Space, Left, Right", "In a replay: play or pause, and step. In a review: step"),
    ("Esc", "Put the cards back, or close a window"),
    ("Tab", "Go through the buttons, on any screen"),
    ("?", "This page"),
];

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
        match digit {
            _ if modifiers.command || modifiers.alt => continue,
            Some(column) if !repeat && key != Key::Questionmark => choose(table, column, game),
            None if !on_a_button => steer(table, key, repeat, game),
            _ => continue,
        }
        let wanted =
            table.cursor.filter(|cursor| cursor.held.is_none()).map(|cursor| cursor.column);
        // Whether a column is cramped is measured with none spread.
        table.spread = None;
        table.spread =
            wanted.filter(|&column| table.layout(area, game.view()).columns[column].is_cramped());
    }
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
        _ => None,
    }
}
