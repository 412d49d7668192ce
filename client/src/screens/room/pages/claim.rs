//! A host says which member a device belongs to.

use egui::Ui;
use spider_protocol::{ClientMessage, Found, Name, PlayerId, Query, Session};

use super::look_up::{look_up, turn_ui};
use crate::{
    screens::room::intent::{Intents, Menu, Page},
    widgets::{self, Buttons},
    words,
};

#[derive(Default)]
pub(super) struct ClaimPage {
    /// Nobody is chosen at first, since the name in a claim proves nothing.
    chosen: Option<PlayerId>,
}

impl ClaimPage {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        number: u16,
        after: Option<PlayerId>,
        out: &mut Intents<'_>,
    ) {
        let (Some(yours), Some(you)) = (session.membership(), session.you()) else { return };
        let Some(claim) = yours.claims.iter().find(|claim| claim.number == number) else {
            return out.show(Menu::Closed);
        };
        ui.label(t!("on-day-someone-asked", day = words::day(claim.asked), name = claim.name));
        ui.label(widgets::strong(t!("anyone-can-type-a-name", number)));
        let Some((mut candidates, next)) = candidates(ui, session, after, out) else { return };
        let claimed = claim.name.as_str().to_lowercase();
        candidates.sort_by_key(|(_, name)| name.as_str().to_lowercase() != claimed);
        widgets::caption(ui, t!("which-member-is-it"));
        for &(player, name) in &candidates {
            let mut is_chosen = self.chosen == Some(player);
            let name = words::tagged(name, player == you.id, false);
            if widgets::checkbox(ui, &mut is_chosen, &t!("it-is-name", name)) {
                self.chosen = is_chosen.then_some(player);
            }
        }
        let page = |after| Page::Claim(number, after);
        turn_ui(ui, after.map(|_| page(None)), next.map(|_| page(next)), out);
        let chosen = candidates.iter().find(|(player, _)| Some(*player) == self.chosen);
        let label =
            chosen.map_or(t!("let-them-in").into(), |(_, name)| t!("let-them-in-as-name", name));
        widgets::rows(ui, |ui| {
            if ui.add_enabled_ui(chosen.is_some(), |ui| ui.primary(&label)).inner.clicked() {
                out.send(ClientMessage::AnswerClaim { number, player: self.chosen });
            }
            if ui.secondary(t!("decline")).clicked() {
                out.send(ClientMessage::AnswerClaim { number, player: None });
            }
        });
    }
}

type Candidate<'a> = (PlayerId, &'a Name);

/// A page of the members whom a claim may be let in as, and where the next page begins.
fn candidates<'a>(
    ui: &mut Ui,
    session: &'a Session,
    after: Option<PlayerId>,
    out: &mut Intents<'_>,
) -> Option<(Vec<Candidate<'a>>, Option<PlayerId>)> {
    // A racer may look nothing up, and has time only for those who have dropped out.
    if session.is_entered() {
        let away = session.room()?.members.iter().filter(|it| it.away);
        return Some((away.map(|it| (it.id, &it.name)).collect(), None));
    }
    let Found::Members { members, more, .. } = look_up(ui, session, Query::Members { after }, out)?
    else {
        return None;
    };
    let (rank, you) = (session.membership()?.rank, session.you()?.id);
    let may_be = members.iter().filter(|it| !it.removed && (it.rank < rank || it.player == you));
    let next = members.last().filter(|_| *more).map(|last| last.player);
    Some((may_be.map(|it| (it.player, &it.name)).collect(), next))
}
