//! The screens that lie over Home or a room, each over the one that it goes back to.

use spider_engine::Date;

use crate::{
    screens::{
        challenge::ChallengeScreen, lesson::Lesson, puzzle::PuzzleScreen, replay::Replay,
        review::ReviewScreen, solo::Solo,
    },
    store::{Bookmark, Store, Study},
};

pub(super) enum Top {
    Solo(Box<Solo>),
    Challenge(Box<ChallengeScreen>),
    Replay(Box<Replay>),
    Review(Box<ReviewScreen>),
    Lesson(Box<Lesson>),
    Puzzle(Box<PuzzleScreen>),
}

impl Top {
    /// Stores the clock of its game, if it has one.
    pub(super) fn save(&mut self, store: &mut Store, today: Date) {
        match self {
            Self::Solo(solo) => solo.save(store, today),
            Self::Challenge(screen) => screen.save(store),
            Self::Replay(_) | Self::Review(_) | Self::Lesson(_) | Self::Puzzle(_) => {}
        }
    }

    /// What a reload comes back to, given the same for the screens beneath.
    pub(super) fn bookmark(&self, beneath: Bookmark) -> Bookmark {
        let study = match self {
            Self::Solo(solo) => return solo.bookmark(),
            Self::Challenge(screen) => return screen.bookmark(),
            Self::Replay(_) => return beneath,
            Self::Review(screen) => screen.bookmark(),
            Self::Lesson(lesson) => Study::Lesson(lesson.step()),
            Self::Puzzle(_) => Study::Puzzles,
        };
        Bookmark { study: Some(study), ..beneath }
    }

    /// Whether it has to close before `next` opens over it: there is one of each kind at most, and
    /// all games whose cards have been seen share one save.
    pub(super) fn makes_way_for(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Solo(solo), Self::Solo(_)) => solo.is_a_try(),
            _ => std::mem::discriminant(self) == std::mem::discriminant(next),
        }
    }
}
