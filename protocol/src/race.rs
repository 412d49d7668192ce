//! What clients are told about a race. None of it can hold a card that its reader has not seen.

use std::fmt;

use serde::{Deserialize, Serialize};
use spider_engine::{Date, DealCode, Difficulty, HouseRules, Move, Reveal, Suits, Timestamp};

use crate::{Commitment, MoveNumber, Name, PlayerId, RaceId, RaceTime};

/// A race that is counting down or running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct RaceInfo {
    /// Its clock, which also says which race it is.
    pub clock: Clock,
    /// When it ends at the latest. The first win may bring this forward.
    pub ends_at_ms: RaceTime,
    /// What may be said of its deal.
    pub deal: DealLabel,
    /// The promise of which deal it is, unless the host gave the deal as a record.
    pub commitment: Option<Commitment>,
    /// The room's rules for it.
    pub rules: HouseRules,
    /// Why nobody may move.
    pub pause: Option<Pause>,
    /// When its countdown began. Version 0.1.0 kept no dates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<Timestamp>,
    /// Whether a racer who is not in it may still join.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub joinable: bool,
    /// Whether those who miss it may play it later.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub stays_open: bool,
    /// Whether this is the reader's own late attempt, on a clock of their own.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub late: bool,
    /// The day whose daily it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
}

/// The stages of a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pause {
    /// The host has ended it, and the race goes on after a countdown.
    Resuming,
    /// The host has paused the race.
    #[serde(other)]
    Host,
}

/// A race's clock at the moment when a message was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Clock {
    /// Whose clock it is.
    pub race: RaceId,
    /// Its reading.
    pub ms: RaceTime,
    /// Whether it is advancing.
    pub running: bool,
}

/// Where a race's deal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealKind {
    /// A secret shuffle that the solver has won.
    Winnable,
    /// A secret shuffle that nobody has checked.
    Shuffle,
    /// Today's daily deal.
    Daily,
    /// A code or a record from the host.
    #[serde(other)]
    Chosen,
}

/// What may be said of a deal without giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct DealLabel {
    /// The suit count.
    pub suits: Suits,
    /// Where it came from.
    pub kind: DealKind,
    /// Whether the solver found a winning line.
    pub winnable: bool,
    /// How hard the host asked for it to be.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub difficulty: Difficulty,
}

impl fmt::Display for DealLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let proof = match (self.winnable, self.kind) {
            (true, _) => self.difficulty.name(),
            (false, DealKind::Shuffle) => "not checked",
            (false, _) => "no win found",
        };
        let secret = matches!(self.kind, DealKind::Winnable | DealKind::Shuffle);
        write!(
            f,
            "{} · {proof}{}",
            self.suits,
            if secret { "" } else { " · chosen deal: may be known" }
        )
    }
}

/// One racer's whole game, as far as they know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Snapshot {
    /// The race.
    pub race: RaceId,
    /// The number that their next move must have.
    pub next: MoveNumber,
    /// Every card that they have turned up, even if they have undone it since.
    pub cards: Vec<Reveal>,
    /// The moves from the start to their position, which is also their undo history.
    pub line: Vec<Move>,
    /// How many times they have undone a move.
    pub undos: u32,
}

/// A racer's row in the standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Standing {
    /// Who.
    pub player: PlayerId,
    /// From 1. Exact ties share a place.
    pub place: u8,
    /// Their name.
    pub name: Name,
    /// Whether a program plays for them.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub bot: bool,
    /// Complete runs in the best position that they have reached.
    pub runs: u8,
    /// The progress of that position, from 0 to 140.
    pub progress: u8,
    /// When they first reached it.
    pub best_ms: RaceTime,
    /// Their score now.
    pub score: i32,
    /// Their move count now.
    pub moves: u32,
    /// How many times they have undone a move.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub undos: u32,
    /// Rows left in their stock now.
    pub stock: u8,
    /// Whether they are still racing.
    pub status: RacerStatus,
    /// When they get their cards. It is after zero if someone else has a longer head start.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub start_ms: RaceTime,
    /// Their finishing time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<RaceTime>,
    /// Whether the row is played back: it is how they stood at this time on their own clock.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub ghost: bool,
    /// Whether they played after the live race.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub late: bool,
    /// Whether they joined the room after the deal, and so might be someone who had seen it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub newcomer: bool,
}

impl Standing {
    /// The row of a person who races live.
    #[cfg(feature = "unstable")]
    pub fn new(player: PlayerId, name: Name, place: u8, figures: &spider_racing::Figures) -> Self {
        use spider_racing::{Figures, Outcome};
        let Figures { start, best, outcome, score, moves, undos, stock } = *figures;
        Self {
            player,
            place,
            name,
            bot: false,
            runs: best.runs,
            progress: best.progress,
            best_ms: best.at,
            score,
            moves,
            undos,
            stock,
            status: match outcome {
                Some(Outcome::Finished(_)) => RacerStatus::Finished,
                Some(Outcome::GaveUp) => RacerStatus::GaveUp,
                Some(Outcome::Stuck) => RacerStatus::Stuck,
                None => RacerStatus::Racing,
            },
            start_ms: start,
            time_ms: figures.finish(),
            ghost: false,
            late: false,
            newcomer: false,
        }
    }

    /// Whether they reached the finish.
    pub fn has_finished(&self) -> bool {
        self.status == RacerStatus::Finished
    }
}

/// Whether a racer is still racing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RacerStatus {
    /// They reached the finish.
    Finished,
    /// They gave up, left the room or were removed.
    GaveUp,
    /// No card can move, and the room allows them no undo.
    Stuck,
    /// Their connection is down. They may return.
    Away,
    /// They are playing.
    #[serde(other)]
    Racing,
}

impl RacerStatus {
    /// Whether their race is over.
    pub fn is_done(self) -> bool {
        matches!(self, Self::Finished | Self::GaveUp | Self::Stuck)
    }
}

/// How a race came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub struct Results {
    /// The race.
    pub race: RaceId,
    /// Why it ended.
    pub ending: Ending,
    /// When it ended.
    pub time_ms: RaceTime,
    /// What kind of deal it was.
    pub deal: DealLabel,
    /// The room's rules for it.
    pub rules: HouseRules,
    /// The deal's code, unless the host gave it as a record, or it is withheld.
    pub code: Option<DealCode>,
    /// Every racer, in order of place.
    pub rows: Vec<Standing>,
    /// When its countdown began. Version 0.1.0 kept no dates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<Timestamp>,
    /// The day whose daily it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Whether the race is still open, so that its places may change.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub provisional: bool,
    /// Whether its code is kept from the reader, who has neither played nor passed.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub withheld: bool,
}

/// Why a race ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The time limit, or the time after the first win, ran out.
    TimeUp,
    /// The host ended it.
    Host,
    /// Everyone finished, gave up or was stuck.
    #[serde(other)]
    AllDone,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TimeUp => "Time ran out",
            Self::Host => "The host ended the race",
            Self::AllDone => "Everyone is done",
        })
    }
}
