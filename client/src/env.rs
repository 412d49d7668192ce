use std::task::Waker;

use spider_engine::DealCode;
use spider_protocol::{Export, Invite, Password, ServerUrl};

use crate::{notices::Notices, platform::Platform, prefs::Prefs, solo::Start, store::Store};

/// What every screen can use.
pub(crate) struct Env {
    pub(crate) prefs: Prefs,
    pub(crate) store: Store,
    pub(crate) platform: Platform,
    pub(crate) notices: Notices,
    /// Asks for a frame, from any thread.
    pub(crate) waker: Waker,
    /// Where to go once this frame is drawn.
    pub(crate) route: Option<Route>,
    pub(crate) sheet: Option<Sheet>,
}

pub(crate) enum Route {
    /// Out of a solo game or a replay, or else out of the room.
    Back,
    Solo(Start),
    Host(Hosting),
    Join(Invite),
    Replay(Box<Export>),
}

#[derive(Default)]
pub(crate) struct Hosting {
    /// `None` for this computer, or in a browser the page's own server.
    pub(crate) server: Option<ServerUrl>,
    pub(crate) password: Option<Password>,
    pub(crate) deal: Option<DealCode>,
}

/// A window that can open over any screen.
pub(crate) enum Sheet {
    Help,
    Keys,
    OpenRace(crate::screens::OpenRace),
    Settings,
    Statistics(crate::screens::Statistics),
    NewGame(crate::screens::NewGame),
}

impl Env {
    pub(crate) fn go(&mut self, route: Route) {
        self.route = Some(route);
        self.sheet = None;
    }

    /// Opens a race's export as a replay, or says why not.
    pub(crate) fn open_race(&mut self, file: Result<Vec<u8>, String>) {
        match file.and_then(|bytes| Export::read(&bytes).map_err(|error| error.to_string())) {
            Ok(export) => self.go(Route::Replay(Box::new(export))),
            Err(error) => {
                self.notices.warn(format!("That file can't be opened as a race: {error}."));
            }
        }
    }

    /// Copies text, and says truthfully whether that worked.
    pub(crate) fn copy(&mut self, ctx: &egui::Context, what: &str, text: &str) {
        if self.platform.copy(ctx, text) {
            self.notices.tell(format!("{what} copied"));
        } else {
            self.notices.warn(format!("This browser would not copy. Here it is: {text}"));
        }
    }
}
