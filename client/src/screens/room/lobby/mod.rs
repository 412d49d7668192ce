//! A room between races.

mod settings;

use egui::Ui;
use spider_protocol::{
    ClientMessage, Configure, DealKind, Phase, Role, RoomInfo, RoomName, Session,
};
use spider_transport::Client;

use self::settings::{DealForm, settings_ui};
use super::{
    intent::{Intent, Intents, Menu},
    panels::{Panels, bars, contents, open, options, series},
};
use crate::{
    platform::Now,
    screens::HostView,
    widgets::{self, Buttons},
};

#[derive(Default)]
pub(super) struct Lobby {
    deal: DealForm,
}

/// The racers for whom the host waits. Someone who is away, or is playing late, is not waited for.
struct Guests {
    here: usize,
    ready: usize,
    away: usize,
}

impl Guests {
    fn of(room: &RoomInfo) -> Self {
        let racers = room.members.iter().filter(|member| member.role == Role::Racer);
        let guests = racers.filter(|member| Some(member.id) != room.host);
        let (away, here): (Vec<_>, Vec<_>) =
            guests.partition(|member| member.away || member.playing.is_some());
        let ready = here.iter().filter(|member| member.ready).count();
        Self { here: here.len(), ready, away: away.len() }
    }

    fn summary(&self) -> String {
        match *self {
            Self { here: 0, away: 0, .. } => t!("invite-friends-or-add").into(),
            Self { here: 0, away, .. } => t!("guests-away", away),
            Self { here, ready, away: 0 } if ready == here => t!("everyone-is-ready").into(),
            Self { here, ready, away: 0 } => t!("guests-ready", ready, here),
            Self { here, ready, away } => t!("guests-ready-and-away", ready, here, away),
        }
    }
}

impl Lobby {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        now: Now,
        host: &HostView,
        panels: &mut Panels,
        out: &mut Intents<'_>,
    ) {
        let (session, Panels { chat, invitation, players }) = (client.session(), panels);
        chat.panel_ui(ui, session, out);
        let name = session.room().and_then(|room| room.name.as_ref());
        bars::heading_ui(ui, name.map_or(t!("lobby"), RoomName::as_str), Some(chat), out, |_| {});
        bars::footer_ui(ui, |ui| self.start_ui(ui, session, out));
        // A guest on a phone has come to race, and a room that has raced has its people.
        let is_wide = ui.available_width() > 720.0;
        let invitation_first = session.last_race().is_none() && (session.is_host() || is_wide);
        widgets::page(ui, "lobby", 940.0, |ui| {
            contents::claims_ui(ui, session, out);
            widgets::columns(ui, |ui, column| {
                if column == 1 {
                    widgets::card(ui, t!("next-race"), |ui| {
                        settings_ui(ui, session, &mut self.deal, out);
                        self.open_race_ui(ui, session, out);
                    });
                } else {
                    open::lobby_ui(ui, session, now, out);
                    if invitation_first {
                        widgets::card(ui, t!("invite-friends"), |ui| {
                            invitation.ui(ui, client, host, out.app);
                        });
                    }
                    widgets::card(ui, t!("players"), |ui| {
                        players.ui(ui, session, chat, out);
                        options::role_ui(ui, session, out);
                    });
                    series::series_ui(ui, session, out);
                }
                if (column == 1) == invitation_first {
                    contents::contents_ui(ui, session, out);
                }
                if column == 1 && !invitation_first {
                    widgets::card(ui, t!("invite-friends"), |ui| {
                        invitation.ui(ui, client, host, out.app);
                    });
                }
            });
        });
    }

    fn start_ui(&mut self, ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
        let Some(room) = session.room() else { return };
        let guests = Guests::of(room);
        let host = room.host.and_then(|host| room.member(host));
        let status = match (room.phase, session.is_host(), host) {
            (Phase::Dealing, ..) => t!("dealing").into(),
            (_, true, _) => guests.summary(),
            (_, false, Some(host)) => t!("name-starts-the-race", name = host.name),
            (_, false, None) => t!("waiting-for-a-host").into(),
        };
        let start = if guests.ready == guests.here {
            t!("start-race")
        } else {
            t!("start-without-the-rest")
        };
        let deal = room.settings.deal;
        let (is_host, can_start) = (session.is_host(), room.phase == Phase::Lobby);
        widgets::split(
            ui,
            |ui| widgets::announced(ui, status.into()),
            |ui| {
                if !is_host {
                    options::ready_ui(ui, session, out);
                } else if ui.add_enabled_ui(can_start, |ui| ui.primary(start)).inner.clicked() {
                    self.with_deal(deal, Intent::Send(ClientMessage::Start), out);
                }
            },
        );
    }

    fn open_race_ui(&mut self, ui: &mut Ui, session: &Session, out: &mut Intents<'_>) {
        let settings = session.room().map(|room| room.settings);
        if let Some(settings) = settings.filter(|it| it.open_secs > 0 && session.is_host())
            && widgets::rows(ui, |ui| ui.secondary(t!("open-a-race-with-no")).clicked())
        {
            self.with_deal(settings.deal, Intent::Show(Menu::OpenRace), out);
        }
    }

    /// A deal that was typed is meant, whether or not its button was pressed.
    fn with_deal(&mut self, current: DealKind, then: Intent, out: &mut Intents<'_>) {
        match self.deal.take_unsent(current) {
            Err(problem) => return out.app.warn(problem),
            Ok(None) => {}
            Ok(deal) => {
                out.send(ClientMessage::Configure(Configure { deal, ..Configure::default() }));
            }
        }
        out.push(then);
    }
}
