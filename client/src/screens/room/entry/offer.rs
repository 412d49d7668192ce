//! For a device that has been in a room. The player may be in it still, in another tab.

use egui::Ui;
use spider_protocol::{PersonalKey, PersonalLink};

use super::panel::panel;
use crate::{
    screens::{Actions, Route},
    store::{Belonging, Destination, KnownRoom, SavedSeat},
    widgets::{self, Buttons},
    words,
};

pub(crate) struct Offer {
    pub(crate) link: Destination,
    pub(crate) brought: Brought,
    pub(crate) known: Vec<KnownRoom>,
}

/// What the link has, besides the room's address.
pub(crate) enum Brought {
    Nothing,
    /// The secret of a personal link.
    Key(PersonalKey),
    /// The seat that the player had at the room's last address.
    Seat(SavedSeat),
}

impl Offer {
    pub(crate) fn ui(&self, ui: &mut Ui, out: &mut Actions) {
        let Self { link, brought, known } = self;
        let name = known.first().and_then(|room| room.name.as_ref());
        panel(ui, &words::room_title(name, link.invite.room), |ui| {
            ui.label(t!("welcome-back"));
            if let Brought::Key(_) = brought {
                let warning = t!("this-is-a-personal");
                widgets::caption(ui, warning);
            }
            // Whoever is at that address gets the token.
            if known.iter().any(|room| room.seat.has_moved_to(link)) {
                let server = &link.invite.server;
                let warning = t!("this-link-leads-to-server", server);
                widgets::caption(ui, warning);
            }
            widgets::rows(ui, |ui| {
                for KnownRoom { seat, belonging, .. } in known {
                    let label = match belonging {
                        Belonging::Claimed => t!("see-your-request-to-be-name", name = seat.name),
                        _ => t!("continue-as-name", name = seat.name),
                    };
                    if ui.primary(&label).clicked() {
                        out.go(Route::Resume(seat.clone().at(link)));
                    }
                }
                let invite = link.invite.clone();
                let (label, other_way) = match brought {
                    &Brought::Key(key) => {
                        (t!("use-the-personal-link"), Route::Become(PersonalLink { invite, key }))
                    }
                    Brought::Seat(seat) => (t!("be-who-you-were"), Route::Resume(seat.clone())),
                    Brought::Nothing => {
                        (t!("join-as-another-player"), Route::JoinAsAnother(invite))
                    }
                };
                if ui.secondary(label).clicked() {
                    out.go(other_way);
                }
                if ui.secondary(t!("home")).clicked() {
                    out.go(Route::Back);
                }
            });
        });
    }
}
