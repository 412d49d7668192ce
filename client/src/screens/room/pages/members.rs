//! Everyone who belongs to the room, whether or not they are in it.

use std::cmp::Reverse;

use egui::Ui;
use spider_protocol::{Found, MemberRow, PlayerId, Query, Rank, Session};

use super::look_up::{look_up, turn_ui};
use crate::{
    art::Icon,
    screens::room::intent::{Intents, Page},
    widgets, words,
};

pub(super) fn ui(ui: &mut Ui, session: &Session, after: Option<PlayerId>, out: &mut Intents<'_>) {
    let Some(Found::Members { members, more, .. }) =
        look_up(ui, session, Query::Members { after }, out)
    else {
        return;
    };
    let mut ranked: Vec<_> = members.iter().collect();
    ranked.sort_by_key(|member| (member.removed, Reverse(member.rating)));
    for member in ranked {
        let is_you = session.you().is_some_and(|you| you.id == member.player);
        let name = |ui: &mut Ui| {
            widgets::dot(ui, member.colour);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(words::tagged(&member.name, is_you, false));
                widgets::caption(ui, about(session, member));
            });
        };
        widgets::split(ui, name, |ui| {
            if widgets::icon_button(ui, Icon::More, &t!("page-of-name", name = member.name))
                .clicked()
            {
                out.open(Page::Member(member.player));
            }
            ui.label(widgets::strong(member.rating.map_or("–".into(), |it| it.to_string())));
        });
    }
    widgets::caption(ui, t!("the-figure-is-a-rating"));
    let next = members.last().filter(|_| *more).map(|last| Page::Members(Some(last.player)));
    turn_ui(ui, after.map(|_| Page::Members(None)), next, out);
}

/// "Owner · here now".
pub(super) fn about(session: &Session, member: &MemberRow) -> String {
    let rank = match member.rank {
        _ if member.removed => t!("removed"),
        Rank::Owner => t!("owner"),
        Rank::Host => t!("host"),
        _ => t!("member"),
    };
    let seat = session.room().and_then(|room| room.member(member.player));
    match member.last_seen {
        _ if seat.is_some_and(|seat| !seat.away) => t!("rank-here-now", rank),
        Some(moment) => t!("rank-last-here", rank, day = words::day(moment)),
        None => rank.into(),
    }
}
