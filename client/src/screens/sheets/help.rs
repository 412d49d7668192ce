use egui::{Ui, vec2};

use crate::{
    screens::{Actions, Route},
    table::KEYS,
    widgets::{self, Buttons},
};

const SECTIONS: [(&str, &str); 11] = [
    (
        "The aim",
        "Build eight runs, each from king down to ace in one suit. A complete run leaves the table \
         by itself. Clear all 104 cards to win.",
    ),
    (
        "Moving",
        "Put a card on one that is a rank higher, of any suit, or into an empty column. Cards that \
         run down in one suit move together; those above the run are dimmed. Nothing goes on an \
         ace. A face-down card turns up once it is uncovered.\n\n\
         Drag cards to a column, or tap them to send them to their best place.",
    ),
    (
        "Dealing",
        "The stock holds five rows. A deal puts a card on every column, so fill the empty ones \
         first. We depart from the usual rule in one case: with fewer than ten cards on the table \
         the gaps can't be filled, so you may deal anyway.",
    ),
    (
        "More suits",
        "With one suit, everything in order can move together. With two or four, a card on another \
         suit pins what lies under it, so each such move is a debt to be paid back later. Empty \
         columns are how you pay.",
    ),
    (
        "Score and standings",
        "You start with 500. Each move or deal costs 1, and each complete run adds 100. Undo is \
         free, goes back to the start, and gives the points back.\n\n\
         In a race, score never decides a place. Finishers rank by time. The rest rank by the best \
         position that they have reached: complete runs first, then progress. Progress counts the \
         cards turned up and the cards lying on the next higher of their own suit, up to 140.",
    ),
    (
        "Racing when you can",
        "A room can keep its races open, and have a daily of its own. You get one attempt at each, on \
         your own clock, beside the ghosts of those who have played. Places are provisional until \
         the race closes.\n\n\
         With no room at all, \"Challenge a friend\" puts a game of yours in a link.",
    ),
    (
        "Strategy",
        "Turn cards up early, and prefer moves within a suit. Move high cards before low ones, \
         since the low ones can then follow. An empty column is worth more than almost any move: \
         use it to sort, and try to get it back. Tidy up before each deal, because it buries everything.",
    ),
    (
        "What a hint can't see",
        "A hint knows only the cards that are face up, and looks one move ahead. It can lead into a \
         dead end, and \"no useful move\" does not mean that the game is lost. Playing solo, you can \
         ask the solver instead. It sees every card, so the game is then marked as assisted.",
    ),
    (
        "The coach",
        "The coach plays by the cards that you can see, and no others. Playing solo, \"Best move\" \
         shows its plan, and costs nothing. After any game, \"Review\" charts your chance of winning \
         and shows the moves that cost most.",
    ),
    (
        "Winnable deals",
        "A deal that is marked winnable has been won by our solver. The solver sees the hidden \
         cards and you don't, so it can still take luck, or a lot of undoing. A deal with a \
         difficulty has also been won without peeking.",
    ),
    (
        "The daily deal",
        "Everyone gets the same one, and it changes at midnight UTC. It counts once, for the day \
         on which you make its first move. You can play it again, or play another day's, unranked.",
    ),
];

pub(super) fn rules_ui(ui: &mut Ui, may_learn: bool, out: &mut Actions) {
    if may_learn && ui.secondary("Learn on the table, in two minutes").clicked() {
        out.go(Route::Lesson(0));
    }
    for (heading, text) in SECTIONS {
        ui.label(widgets::strong(heading));
        ui.label(text);
        ui.add_space(6.0);
    }
}

pub(super) fn keys_ui(ui: &mut Ui) {
    let width = (ui.available_width() * 0.32).min(140.0);
    for (keys, effect) in KEYS {
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(width, 0.0), |ui| {
                ui.set_width(width);
                ui.add(egui::Label::new(widgets::strong(keys)).wrap());
            });
            ui.add(egui::Label::new(effect).wrap());
        });
    }
}
