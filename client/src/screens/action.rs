//! What a screen can ask of the app.

use std::path::PathBuf;

use spider_engine::{Deal, DealCode, Game, Move, Suits};
use spider_protocol::{
    Challenge, Entrance, Export, Invite, Name, Password, PersonalLink, PlayerId, RoomCode,
    ServerUrl,
};

use super::{reviewed::Reviewed, share::ShareLine};
use crate::{
    store::{Bookmark, Mode, SavedSeat},
    typed::{self, Link},
    widgets::Notice,
};

pub(crate) enum Action {
    Go(Route),
    Open(SheetKind),
    Notify(Notice),
    /// `done` is the notice that follows.
    Copy {
        done: &'static str,
        text: String,
    },
    /// Shows a result, to be copied or shared.
    OfferLine(Box<ShareLine>),
    /// Shows the link of a challenge whose last attempt is the player's.
    OfferChallenge(Box<Challenge>),
    /// Opens the device's share sheet.
    Share(String),
    /// Saves a file, or in a browser downloads it.
    Save {
        name: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
    /// Saves a room that this window hosts, for another server to import.
    SaveRoom(RoomCode),
    /// Shows the file picker.
    PickRace,
    OpenRace(PathBuf),
    Host(HostAction),
    /// Puts a room's link in the address bar.
    ShowLocation(RoomCode),
    CheckForUpdate,
}

/// A change to how this computer hosts.
pub(crate) enum HostAction {
    /// Looks afresh for the programs of tunnels.
    FindTunnels,
    /// By the name of its program.
    OpenTunnel(&'static str),
    /// Closes any tunnel, and uses an address that the host has arranged, or none.
    SetPublicUrl(Option<ServerUrl>),
    /// The host has the latest link.
    LinkCopied,
    InBackground(bool),
    AtLogin(bool),
    Stop,
}

pub(crate) enum Route {
    /// Out of whatever lies over Home or a room, or else out of the room.
    Back,
    Solo(Start),
    Host(NewRoom),
    Join(Invite),
    /// Follows a personal link, but asks first if this device is a member there already.
    Personal(PersonalLink),
    /// Lets this device in as the member whose link it is.
    Become(PersonalLink),
    /// Returns to a room that the player belongs to.
    Resume(SavedSeat),
    /// Takes a seat that a link has brought, but asks first if this device has another there.
    Carried(SavedSeat),
    /// Goes to a room as someone whom it does not know, though this device has been there.
    JoinAsAnother(Invite),
    /// Enters under a new token: as a new member, or with a claim to be an old one.
    Enter(Invite, Name, Entrance),
    /// With the player's own part in it, if that is known.
    Replay(Box<Export>, Option<PlayerId>),
    Review(Box<Reviewed>),
    /// After this many of its steps.
    Lesson(usize),
    Puzzles,
    /// Shows a challenge, with the player's attempt if they have made one.
    Challenge(Box<Challenge>),
    /// Starts afresh against a ghost of the player's own.
    OwnGhost(Box<Challenge>),
}

impl Route {
    /// Where a link leads, or a bare code on `server`.
    pub(crate) fn of_link(text: &str, server: &ServerUrl) -> Result<Self, String> {
        Ok(match typed::link_or(text, |text| Invite::parse_on(text, server))? {
            Link::Invite(invite) => Self::Join(invite),
            Link::Personal(link) => Self::Personal(link),
            Link::Challenge(challenge) => Self::Challenge(challenge),
        })
    }
}

#[derive(Default)]
pub(crate) struct NewRoom {
    /// `None` for this computer, or in a browser the page's own server.
    pub(crate) server: Option<ServerUrl>,
    pub(crate) password: Option<Password>,
    pub(crate) deal: Option<DealCode>,
}

/// Which solo game to open.
pub(crate) enum Start {
    /// Of the difficulty in the settings.
    Winnable(Suits),
    Shuffle(Suits),
    Daily(Suits),
    Code(DealCode),
    /// A race's deal, played on from the end of a line.
    Race {
        code: Option<DealCode>,
        deal: Box<Deal>,
        winnable: bool,
        line: Vec<Move>,
    },
    /// A position from a review, which the game goes back to.
    Try(Box<Game>),
    /// The mode's unfinished game, if it has one.
    Resume(Mode),
    /// The unfinished game of that many suits, or else a winnable deal.
    Switch(Suits),
    /// Whatever this window last showed, if it is still there.
    Reopen(Box<Bookmark>),
}

/// A window that can open over any screen.
#[derive(Clone, Copy)]
pub(crate) enum SheetKind {
    Help,
    Keys,
    SavedRaces,
    Settings,
    Statistics,
    NewGame,
}

/// What has been asked for while a screen was drawn, in order.
#[derive(Default)]
pub(crate) struct Actions(Vec<Action>);

impl Actions {
    pub(crate) fn push(&mut self, action: Action) {
        self.0.push(action);
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.push(Action::Go(route));
    }

    pub(crate) fn host(&mut self, action: HostAction) {
        self.push(Action::Host(action));
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.push(Action::Notify(notice));
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.notify(Notice::brief(text));
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.notify(Notice::warning(text));
    }

    pub(crate) fn copy(&mut self, done: &'static str, text: impl Into<String>) {
        self.push(Action::Copy { done, text: text.into() });
    }

    /// A menu closes when a sheet opens.
    pub(crate) fn opens_sheet(&self) -> bool {
        self.0.iter().any(|action| matches!(action, Action::Open(_) | Action::OfferChallenge(_)))
    }

    pub(crate) fn take(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.0)
    }
}
