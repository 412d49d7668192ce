//! What a player relies on from one step to the next.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;

use crate::sight::{Fault, Sight};

/// Each solo mode's stored game and statistics.
pub(super) struct Saves(BTreeMap<String, Value>);

impl Saves {
    pub(super) fn read(data: &Path) -> Self {
        let modes = ["solo", "daily", "raced"].map(|kind| [1, 2, 4].map(|n| format!("{kind}-{n}")));
        let read = |mode: String| {
            let bytes = fs::read(data.join(format!("{mode}.json"))).unwrap_or(b"{}".into());
            (mode, serde_json::from_slice(&bytes).unwrap())
        };
        Self(modes.into_iter().flatten().map(read).collect())
    }

    fn with<'a>(
        &'a self,
        later: &'a Self,
    ) -> impl Iterator<Item = (&'a str, &'a Value, &'a Value)> {
        self.0.iter().map(|(mode, before)| (mode.as_str(), before, &later.0[mode]))
    }
}

/// A window and its data folder at one moment.
pub(super) struct Moment {
    pub(super) sight: Sight,
    pub(super) saves: Saves,
    pub(super) seats: usize,
}

impl Moment {
    /// One press, unless it is a yes, may take back one move and nothing more.
    pub(super) fn lost_nothing_by(&self, later: &Self) -> Result<(), Fault> {
        let lost = |what: &str| Err(format!("{what} was lost with no question"));
        let line = |save: &Value| save["game"]["moves"].as_array().map_or(0, Vec::len);
        for (mode, before, after) in self.saves.with(&later.saves) {
            let is_kept =
                before["game"]["code"] == after["game"]["code"] && line(after) + 1 >= line(before);
            if line(before) > 0 && !is_kept && !later.sight.is_won() {
                return lost(&format!("the game of {mode}"));
            }
            for figure in ["played", "won", "streak"] {
                if after["stats"][figure].as_u64() < before["stats"][figure].as_u64() {
                    return lost(&format!("{figure:?} of {mode}"));
                }
            }
        }
        let moves = self.sight.moves().zip(later.sight.moves());
        if self.sight.is_racing() && moves.is_some_and(|(before, after)| after + 1 < before) {
            return lost("a race's board");
        }
        if later.seats < self.seats && later.sight.shows("Host a race") && !self.sight.shows("Home")
        {
            return lost("a seat");
        }
        Ok(())
    }

    pub(super) fn acted_once_by(&self, later: &Self) -> Result<(), Fault> {
        let is_one_game = self.sight.controls.iter().any(|it| it.label.starts_with("Stock"));
        match self.sight.moves().zip(later.sight.moves()) {
            Some((before, after)) if is_one_game && before.abs_diff(after) > 1 => {
                Err(format!("a double press went from {before} moves to {after}"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn came_back_as(&self, later: &Self) -> Result<(), Fault> {
        let changed = |what: &str| Err(format!("a restart changed {what}"));
        if self.saves.with(&later.saves).any(|(_, before, after)| before["stats"] != after["stats"])
        {
            return changed("the statistics");
        }
        // A game that is won is over, and has gone into the statistics.
        if self.sight.moves().is_none() || self.sight.is_won() {
            return Ok(());
        }
        let (before, after) = (self.sight.table(), later.sight.table());
        if before != after {
            let mut pairs = before.iter().flatten().zip(after.iter().flatten());
            let first = pairs.find(|(before, after)| before != after);
            return changed(&format!("the table, first at {first:?}"));
        }
        // The new window has drawn for a moment already.
        match self.sight.clock().zip(later.sight.clock()) {
            Some((before, after)) if !(before..=before + 3).contains(&after) => {
                changed(&format!("the clock from {before} s to {after} s"))
            }
            _ => Ok(()),
        }
    }
}
