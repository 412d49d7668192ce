//! What the parts of the room's screen can ask of it.

use spider_engine::Move;
use spider_protocol::{ClientMessage, Hello, PlayerId, RaceId};

use crate::screens::Actions;

pub(crate) enum Intent {
    Send(ClientMessage),
    Show(Menu),
    Fetch(RaceId, Purpose),
    /// Moves on from a race's results.
    Dismiss(RaceId),
    /// Takes a name, here and in later rooms.
    Rename(String),
    /// Connects afresh, after being turned away.
    Retry(Hello),
    /// The room can't be reached, and the player has a link to its new address.
    AskForLink,
}

/// The menu, or one of the dialogs that it leads to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Menu {
    Closed,
    Open,
    Standings,
    Players,
    Chat,
    Page(Page),
    NewSeason,
    GiveUp(RaceId),
    EndRace(RaceId),
    OpenRace,
    Begin(RaceId),
    Pass(RaceId),
    PassForReplay(RaceId),
    CloseRace(RaceId),
    Leave,
}

/// A page about the room itself. A list goes on from the last row of the page before.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Members(Option<PlayerId>),
    Member(PlayerId),
    History(Option<RaceId>),
    Seasons(Option<u32>),
    Devices,
    Settings,
    Claim(u16, Option<PlayerId>),
    Even,
    OpenRaces,
    Race(RaceId),
    Dailies,
    DailyPlan,
}

/// What a race's export is fetched for.
pub(crate) enum Purpose {
    Replay,
    Review,
    ShareLine,
    Challenge,
    /// To play its deal solo, on from this line.
    Play(Vec<Move>),
}

/// What has been asked for in this frame, of the room's screen and of the app.
pub(crate) struct Intents<'a> {
    pub(crate) room: Vec<Intent>,
    pub(crate) app: &'a mut Actions,
}

impl Intents<'_> {
    pub(crate) fn push(&mut self, intent: Intent) {
        self.room.push(intent);
    }

    pub(crate) fn send(&mut self, request: ClientMessage) {
        self.push(Intent::Send(request));
    }

    pub(crate) fn show(&mut self, menu: Menu) {
        self.push(Intent::Show(menu));
    }

    pub(crate) fn open(&mut self, page: Page) {
        self.show(Menu::Page(page));
    }

    pub(crate) fn fetch(&mut self, race: RaceId, purpose: Purpose) {
        self.push(Intent::Fetch(race, purpose));
    }
}
