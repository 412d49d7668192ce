//! The game on the table, kept in step with its mode's save, which other windows share.

use spider_engine::{Date, View};
use spider_protocol::{Input, PlayError};

use crate::{
    store::{Bookmark, Counted, Mode, Save, SoloGame, Stats, Store},
    table::Play,
};

pub(super) struct Slot {
    pub(super) game: SoloGame,
    /// The game as it was dealt, until it has been stored.
    unplayed: Option<SoloGame>,
    save: Save,
    /// What this window last read or wrote, to tell when another has written.
    stored: Save,
}

/// What came of looking at the store.
#[derive(PartialEq)]
pub(super) enum Synced {
    /// The game on the table stands.
    Kept,
    /// Another window has played since, and the table has been brought up to date.
    Replaced,
    /// Another window has won the game, or given it up.
    Ended,
}

impl Slot {
    /// The mode's own game stands in for a fresh one of the same deal.
    pub(super) fn open(game: SoloGame, store: &mut Store, today: Date) -> Self {
        let save = Save::load(store, game.mode());
        let unplayed = (!game.started).then(|| game.clone());
        let mut slot = Self { game, unplayed, stored: save.clone(), save };
        slot.settle_unplayed(today);
        slot
    }

    pub(super) fn mode(&self) -> Mode {
        self.game.mode()
    }

    pub(super) fn stats(&self) -> Stats {
        self.save.stats
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { mode: Some(self.mode()), unplayed: self.unplayed.clone(), ..Bookmark::default() }
    }

    /// The unfinished game that must be given up before this one can begin.
    pub(super) fn in_the_way(&self) -> Option<&SoloGame> {
        self.save.unfinished().filter(|_| self.unplayed.is_some())
    }

    /// Gives that game up, unless another window has played it since the player was asked.
    pub(super) fn give_up_the_other(&mut self, store: &mut Store) {
        if !self.read(store) {
            self.save.give_up();
            self.write(store);
        }
    }

    /// Stores the game, unless another window has played since. That window then leads, since
    /// it costs this one a single move at most.
    pub(super) fn sync(&mut self, store: &mut Store, today: Date) -> Synced {
        let overtaken = self.read(store);
        match (self.game.counted, self.save.unfinished()) {
            (Counted::AsWon, _) => return Synced::Kept,
            (Counted::AsPlayed, None) => return Synced::Ended,
            (Counted::AsPlayed, Some(theirs)) if overtaken => {
                self.game = theirs.clone();
                return Synced::Replaced;
            }
            (Counted::AsPlayed, Some(stored)) => {
                self.game.elapsed_ms = self.game.elapsed_ms.max(stored.elapsed_ms);
            }
            (Counted::Not, None) if self.game.started => self.unplayed = None,
            (Counted::Not, _) => {
                let before = self.game.game.clone();
                self.settle_unplayed(today);
                return if self.game.game == before { Synced::Kept } else { Synced::Replaced };
            }
        }
        self.save.update(&mut self.game, today);
        self.write(store);
        Synced::Kept
    }

    fn settle_unplayed(&mut self, today: Date) {
        let Some(dealt) = &self.unplayed else { return };
        match self.save.unfinished() {
            Some(saved)
                if saved.is_dealt_like(dealt) && !dealt.is_under_way() && !dealt.is_pinned =>
            {
                (self.game, self.unplayed) = (saved.clone(), None);
            }
            _ => {
                self.game = dealt.clone();
                self.game.practice = self.save.is_practice(dealt, today);
            }
        }
    }

    /// Says whether another window has changed more than the clock.
    fn read(&mut self, store: &mut Store) -> bool {
        let Some(now) = store.load::<Save>(&self.mode().key()) else { return false };
        let overtaken = !now.is_like(&self.stored);
        // After a write has failed, this window knows more than the store does.
        if overtaken || self.save.is_like(&self.stored) {
            self.save = now.clone();
        }
        self.stored = now;
        overtaken
    }

    fn write(&mut self, store: &mut Store) {
        if store.save(&self.mode().key(), &self.save) {
            self.stored = self.save.clone();
        }
    }
}

impl Play for SoloGame {
    fn view(&self) -> &View {
        self.game.view()
    }

    fn play(&mut self, input: Input) -> Result<(), PlayError> {
        let next = input.resolve(self.game.view())?;
        self.game.play(next)?;
        self.note(next);
        self.started = true;
        self.changed = true;
        Ok(())
    }

    fn undo_burst(&self) -> usize {
        usize::MAX
    }

    fn may_finish(&self) -> bool {
        true
    }

    fn has_a_coach(&self) -> bool {
        true
    }
}
