//! What those who are not racing see of the boards.
//!
//! Everyone has the same deal, so any card on any board would spoil it for a racer with a second
//! tab. Cards go only to someone who has seen them all, unless the host opens the boards.

use spider_protocol::{PlayerId, ServerMessage, Sketch, limits};

use super::{Event, Room, state::State};

/// What a member may see of other people's boards.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Nothing,
    Heights,
    Cards,
}

fn sight(state: &State, player: PlayerId) -> Sight {
    let racer = state.running().and_then(|race| race.racer(player));
    match racer {
        Some(racer) if racer.done.is_none() => Sight::Nothing,
        Some(racer) if racer.game.board().is_won() => Sight::Cards,
        _ if state.open_boards => Sight::Cards,
        _ => Sight::Heights,
    }
}

impl Room {
    pub(super) fn open_boards(&mut self, open: bool) {
        self.decide(Event::BoardsOpened { open });
        // Racers are told before anyone sees their cards.
        self.announce_room();
        self.every_board_changed();
    }

    pub(super) fn every_board_changed(&mut self) {
        let racers = self.state.running().into_iter().flat_map(|race| &race.racers);
        for player in racers.map(|racer| racer.id).collect::<Vec<_>>() {
            self.board_changed(player);
        }
    }

    pub(super) fn board_changed(&mut self, player: PlayerId) {
        if self.connections.values().any(|&member| !self.state.is_racing(member)) {
            self.batch.boards.insert(player);
            self.batch.boards_due.get_or_insert(self.now + limits::BOARD_BATCH);
        }
    }

    pub(super) fn send_changed_boards(&mut self) {
        self.batch.boards_due = None;
        let changed = std::mem::take(&mut self.batch.boards);
        for wanted in [Sight::Heights, Sight::Cards] {
            if self.has_audience(wanted)
                && let Some(boards) = self.boards(wanted, |player| changed.contains(&player))
            {
                self.broadcast_to(&boards, |state, player| sight(state, player) == wanted);
            }
        }
    }

    /// Sends a member every board, as far as they may see it.
    pub(super) fn send_boards(&mut self, player: PlayerId) {
        if let Some(boards) = self.boards(sight(&self.state, player), |_| true) {
            self.send(player, &boards);
        }
    }

    fn has_audience(&self, wanted: Sight) -> bool {
        self.connections.values().any(|&player| sight(&self.state, player) == wanted)
    }

    fn boards(&self, sight: Sight, is_wanted: impl Fn(PlayerId) -> bool) -> Option<ServerMessage> {
        let sketch = match sight {
            Sight::Nothing => return None,
            Sight::Heights => Sketch::covered,
            Sight::Cards => Sketch::open,
        };
        let race = self.state.running()?;
        let racers =
            race.racers.iter().filter(|racer| race.has_cards(racer) && is_wanted(racer.id));
        let boards: Vec<_> = racers.map(|racer| sketch(racer.id, racer.game.board())).collect();
        (!boards.is_empty()).then_some(ServerMessage::Boards { race: race.terms.id, boards })
    }
}
