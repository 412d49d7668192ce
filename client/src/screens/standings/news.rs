//! Notices of what the others are doing, worked out from the standings.

use std::collections::BTreeMap;

use egui::Context;
use spider_protocol::{PlayerId, Standing};

use super::Scoreboard;
use crate::{
    cue::Cue,
    screens::Actions,
    words::{self, ordinal},
};

/// Before this much progress the lead changes with every move, and is no news.
const LEAD_MATTERS_FROM: u8 = 20;
/// How far ahead someone must be to count as the new leader.
const CLEAR_LEAD: u8 = 2;

/// It follows one race.
#[derive(Default)]
pub(crate) struct News {
    rows: Vec<Standing>,
    leader: Option<PlayerId>,
    /// For each rival, whether the player was ahead when one of the two last led clearly.
    is_ahead_of: BTreeMap<PlayerId, bool>,
}

fn leads_clearly(first: &Standing, second: &Standing) -> bool {
    let by_progress =
        first.runs == second.runs && first.progress >= second.progress.saturating_add(CLEAR_LEAD);
    first.runs > second.runs || by_progress
}

impl News {
    pub(crate) fn follow(&mut self, ctx: &Context, board: Scoreboard<'_>, out: &mut Actions) {
        if self.rows == board.rows {
            return;
        }
        for row in board.rows.iter().filter(|row| Some(row.player) != board.you) {
            let Some(before) = self.rows.iter().find(|before| before.player == row.player) else {
                continue;
            };
            let name =
                if row.ghost { t!("ghost-of", name = row.name) } else { row.name.to_string() };
            if let Some(time) = row.time_ms.filter(|_| before.time_ms.is_none()) {
                out.tell(t!("rival-finished", name, place = ordinal(row.place), time));
            } else if row.runs > before.runs {
                out.tell(t!("rival-completed-run", name, runs = row.runs));
            }
        }
        if let Some(you) = board.yours() {
            self.follow_rivals(ctx, board.rows, you, out);
        }
        if board.yours().is_none() || !board.has_ghosts() {
            self.follow_lead(board, out);
        }
        self.rows = board.rows.to_vec();
    }

    fn follow_lead(&mut self, board: Scoreboard<'_>, out: &mut Actions) {
        if let [first, second, ..] = board.rows
            && first.progress >= LEAD_MATTERS_FROM
            && leads_clearly(first, second)
            && self.leader.replace(first.player) != Some(first.player)
            && !(self.rows.is_empty() || first.has_finished())
        {
            let yours = Some(first.player) == board.you;
            out.tell(if yours {
                t!("you-take-the-lead").into()
            } else {
                t!("name-takes-the-lead", name = first.name)
            });
        }
    }

    fn follow_rivals(
        &mut self,
        ctx: &Context,
        rows: &[Standing],
        you: &Standing,
        out: &mut Actions,
    ) {
        let (mut has_changed, mut is_overtaken) = (false, false);
        for rival in rows.iter().filter(|row| leads_clearly(row, you) || leads_clearly(you, row)) {
            let (is_ahead, name) = (you.place < rival.place, &rival.name);
            let before = self.is_ahead_of.insert(rival.player, is_ahead);
            has_changed |= before != Some(is_ahead);
            is_overtaken |= before == Some(true) && !is_ahead;
            if rival.ghost && before == Some(!is_ahead) {
                out.tell(if is_ahead {
                    t!("you-overtake-name-s-ghost", name)
                } else {
                    t!("ghost-overtakes", name)
                });
            }
        }
        if has_changed {
            let text = t!("told-place", place = words::place_of(you.place, rows.len()));
            if is_overtaken { Cue::Overtaken(text) } else { Cue::Words(text) }.raise(ctx);
        }
    }
}
