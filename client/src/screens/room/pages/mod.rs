//! The pages about the room itself. Each is a dialog over whichever view the room is showing.

mod claim;
mod dailies;
mod devices;
mod even;
mod history;
mod look_up;
mod member;
mod members;
mod race;
mod seasons;
mod settings;

use egui::{Context, Ui};
use spider_transport::Client;

use self::{
    claim::ClaimPage, dailies::PlanForm, devices::Devices, member::MemberPage, settings::Settings,
};
use super::{
    intent::{Intents, Menu, Page},
    panels::open,
};
use crate::{platform::Now, widgets};

/// What has been typed, chosen or asked on the open page.
#[derive(Default)]
pub(super) struct Pages {
    /// Whether the room is on this window's own server.
    hosted: bool,
    claim: ClaimPage,
    daily: Option<PlanForm>,
    devices: Devices,
    member: MemberPage,
    settings: Settings,
}

impl Pages {
    pub(super) fn new(hosted: bool) -> Self {
        Self { hosted, ..Self::default() }
    }

    pub(super) fn close(&mut self) {
        *self = Self::new(self.hosted);
    }

    pub(super) fn ui(
        &mut self,
        ctx: &Context,
        page: Page,
        client: &Client,
        now: Now,
        out: &mut Intents<'_>,
    ) {
        let session = client.session();
        let title = match page {
            Page::Members(_) | Page::Member(_) | Page::History(_) | Page::Seasons(_) => {
                t!("this-room")
            }
            Page::Devices => t!("my-devices"),
            Page::Settings => t!("room-settings"),
            Page::Claim(..) => t!("who-is-this"),
            Page::Even => t!("make-it-even"),
            Page::OpenRaces => t!("open-races"),
            Page::Race(_) => t!("results"),
            Page::Dailies | Page::DailyPlan => t!("the-rooms-daily"),
        };
        let stays = widgets::dialog(ctx, title, 480.0, |ui| {
            tabs_ui(ui, page, out);
            match page {
                Page::Members(after) => members::ui(ui, session, after, out),
                Page::Member(player) => self.member.ui(ui, session, player, out),
                Page::History(before) => history::ui(ui, session, before, out),
                Page::Seasons(before) => seasons::ui(ui, session, before, out),
                Page::Devices => self.devices.ui(ui, client, out),
                Page::Settings => self.settings.ui(ui, session, self.hosted, out),
                Page::Claim(number, after) => self.claim.ui(ui, session, number, after, out),
                Page::Even => even::ui(ui, session, out),
                Page::OpenRaces => {
                    session
                        .open_races()
                        .races
                        .iter()
                        .for_each(|it| open::race_ui(ui, it, now, out));
                }
                Page::Race(race) => race::ui(ui, session, race, now, out),
                Page::Dailies => dailies::tables_ui(ui, session, out),
                Page::DailyPlan => {
                    self.daily.get_or_insert_with(|| PlanForm::new(session)).ui(ui, session, out);
                }
            }
        });
        if !stays {
            self.settings.send_name(session, out);
            out.show(Menu::Closed);
        }
    }
}

fn tabs_ui(ui: &mut Ui, page: Page, out: &mut Intents<'_>) {
    let tabs = [
        (Page::Members(None), t!("members")),
        (Page::History(None), t!("history")),
        (Page::Seasons(None), t!("seasons")),
    ];
    let current = match page {
        Page::Members(_) | Page::Member(_) => Page::Members(None),
        Page::History(_) => Page::History(None),
        Page::Seasons(_) => Page::Seasons(None),
        _ => return,
    };
    // The tabs must not move from under the pointer as the page beneath them changes.
    ui.set_min_height((ui.ctx().content_rect().height() - 112.0).max(0.0));
    if let Some(tab) = widgets::choice(ui, current, tabs) {
        out.open(tab);
    }
}
