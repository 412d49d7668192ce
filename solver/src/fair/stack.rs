//! A column as a player sees it, from its last run down.

use crate::{random::mix, run::Run};

/// What a run lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Footing {
    Table,
    FaceDown,
    /// The next rank up, in another suit.
    OtherSuit,
    WrongRank,
}

/// The default is a gap.
#[derive(Clone, Copy, Default)]
pub(super) struct Stack {
    /// Identifies everything under the run.
    root: u64,
    /// Where the search keeps what is left once the run has gone.
    pub(super) rest: u32,
    pub(super) run: Run,
    /// The rank of the face-up card under the run, or 0.
    pub(super) under: u8,
    pub(super) face_down: u8,
    /// How many face-up runs lie under this one.
    pub(super) depth: u8,
    /// How many runs, this one too, lie on a wrong rank.
    pub(super) breaks: u8,
}

impl Stack {
    /// A card that has just turned up, with `face_down` more under it.
    pub(super) fn unknown(face_down: u8) -> Self {
        Self { root: u64::from(face_down) << 32, run: Run::UNKNOWN, face_down, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.run.len == 0
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.run == Run::UNKNOWN
    }

    pub(super) fn footing(&self) -> Footing {
        match (self.under, self.face_down) {
            (0, 0) => Footing::Table,
            (0, _) => Footing::FaceDown,
            (under, _) if under == self.run.needs() => Footing::OtherSuit,
            _ => Footing::WrongRank,
        }
    }

    pub(super) fn hash(&self) -> u64 {
        mix(self.root ^ u64::from(self.run.last) << 8 ^ u64::from(self.run.len))
    }

    /// The same stack with another last run in place of its own, from the same first card.
    pub(super) fn with_run(self, run: Run) -> Self {
        Self { run, ..self }
    }

    /// The stack with a run on it that does not link to its own. It is itself kept at `rest`.
    pub(super) fn covered_by(&self, run: Run, rest: u32) -> Self {
        let top = Self { root: self.hash(), rest, run, ..Self::default() };
        match self {
            _ if self.is_empty() => top,
            _ if self.is_unknown() => Self { face_down: self.face_down + 1, ..top },
            _ => Self {
                under: self.run.low(),
                face_down: self.face_down,
                depth: self.depth + 1,
                breaks: self.breaks + u8::from(run.needs() != self.run.low()),
                ..top
            },
        }
    }
}
