//! Remembering a seat, so that a restart or a reload returns to it.

use serde::{Deserialize, Serialize};
use spider_protocol::{End, Hello, Invite, Name, ProblemCode, SeatToken, ServerUrl, Status};

use super::Stay;
use crate::{env::Env, platform::IS_WEB, store};

/// All that it takes to get a seat back after the app has been closed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedSeat {
    pub(crate) invite: Invite,
    token: SeatToken,
    pub(super) name: Name,
    /// Whether the room is on this window's own server.
    pub(super) hosted: bool,
}

impl SavedSeat {
    pub(super) fn hello(&self) -> Hello {
        Hello::new(Some(self.invite.room), self.token, self.name.clone())
    }
}

impl Stay {
    pub(super) fn settle_in(&mut self, env: &mut Env) {
        self.first_request.take().iter().for_each(|request| _ = self.client.request(request));
        let (session, server) = (self.client.session(), self.client.server());
        let Some((room, you)) = session.hello().room.zip(session.you()) else { return };
        if self.remembered.as_ref() != Some(&you.name) {
            let invite = Invite { server: server.clone(), room };
            let seat = SavedSeat {
                invite,
                token: session.hello().token,
                name: you.name.clone(),
                hosted: self.hosted,
            };
            env.store.save(store::SEAT, &seat);
            if IS_WEB {
                env.store.save(store::LAST_SEAT, &seat);
            }
            env.prefs.server = Some(ServerUrl::clone(server));
            env.platform.show_location(Some(room));
            self.remembered = Some(seat.name);
        }
    }

    pub(super) fn forget_seat(&mut self, env: &mut Env) {
        let session = self.client.session();
        let lives_on = matches!(session.status(), Status::Ended(End::Refused(why)) if why.code == ProblemCode::Replaced);
        let last: Option<SavedSeat> = env.store.load(store::LAST_SEAT);
        if !lives_on && last.is_some_and(|seat| seat.token == session.hello().token) {
            env.store.remove(store::LAST_SEAT);
        }
        env.store.remove(store::SEAT);
        self.remembered = None;
    }
}
