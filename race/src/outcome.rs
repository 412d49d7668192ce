use crate::RaceTime;

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the finish line at this time.
    Finished(RaceTime),
    /// The player stopped.
    GaveUp,
    /// No card can move, and the rules allow no undo.
    Stuck,
}

impl Outcome {
    pub(crate) fn finish(self) -> Option<RaceTime> {
        if let Self::Finished(at) = self { Some(at) } else { None }
    }
}
