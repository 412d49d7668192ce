//! One member's record, and what the owner and the hosts can do about them.

use egui::{RichText, Ui};
use spider_protocol::{ClientMessage, Found, MemberRow, PlayerId, Profile, Query, Rank, Session};

use super::{look_up::look_up, members::about};
use crate::{
    screens::{controls, room::intent::Intents},
    theme::bold,
    widgets::{self, Answer, Buttons, Confirm},
    words::ordinal,
};

#[derive(Default)]
pub(super) struct MemberPage {
    /// Whether Remove has been pressed, and is still to be confirmed.
    removing: bool,
}

impl MemberPage {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        player: PlayerId,
        out: &mut Intents<'_>,
    ) {
        let Some(Found::Profile(profile)) = look_up(ui, session, Query::Profile { player }, out)
        else {
            return;
        };
        let member = &profile.member;
        let name = |ui: &mut Ui| {
            widgets::dot(ui, member.colour);
            widgets::sentence(ui, RichText::new(member.name.as_str()).font(bold(20.0)));
        };
        widgets::split(ui, name, |_| {});
        widgets::caption(ui, about(session, member));
        record_ui(ui, profile);
        self.powers_ui(ui, session, member, out);
    }

    fn powers_ui(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        member: &MemberRow,
        out: &mut Intents<'_>,
    ) {
        let (player, yours) =
            (member.player, session.membership().map_or(Rank::Member, |you| you.rank));
        if yours <= member.rank {
            return;
        }
        ui.separator();
        if member.removed {
            if yours == Rank::Owner && ui.secondary(t!("let-them-back")).clicked() {
                out.send(ClientMessage::Readmit { player });
            }
            return;
        }
        let mut host = member.rank == Rank::Host;
        if yours == Rank::Owner {
            if widgets::checkbox(ui, &mut host, t!("one-of-the-rooms-hosts")) {
                out.send(ClientMessage::Appoint { player, host });
            }
            widgets::caption(ui, t!("a-host-runs-the-races"));
        }
        self.removing |= ui.danger(t!("remove-from-the-room")).clicked();
        if self.removing {
            let detail = t!("name-cant-come-back", name = member.name);
            let answer =
                Confirm::new(t!("remove-this-member"), &detail, t!("yes-remove")).ui(ui.ctx());
            self.removing = answer == Answer::Pending;
            if answer == Answer::Yes {
                out.send(ClientMessage::Remove { player });
            }
        }
    }
}

fn record_ui(ui: &mut Ui, Profile { member, tallies, rivals, form, .. }: &Profile) {
    if tallies.is_empty() {
        ui.label(t!("no-races-yet"));
        return;
    }
    if let Some(rating) = member.rating {
        widgets::fact(ui, t!("rating"), rating.to_string());
    }
    controls::tallies_ui(ui, tallies.iter().map(|it| (it.suits, it.races, it.wins, it.best_ms)));
    ui.separator();
    widgets::caption(ui, t!("form-with-the-latest"));
    ui.label(widgets::strong(form.iter().copied().map(ordinal).collect::<Vec<_>>().join("  ")));
    if !rivals.is_empty() {
        ui.separator();
        widgets::caption(ui, t!("head-to-head"));
    }
    for rival in rivals {
        widgets::fact(
            ui,
            rival.name.as_str(),
            t!("head-to-head-count", ahead = rival.ahead, behind = rival.behind),
        );
    }
}
