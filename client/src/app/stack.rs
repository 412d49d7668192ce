//! The screens that are open, and the ways between them.

use std::task::Waker;

use egui::Ui;
use spider_protocol::{Entrance, Invite, Name};

use super::{entry::RoomEntry, hosting, top::Top};
use crate::{
    platform::Platform,
    screens::{
        Actions, HostView, Route, Start,
        challenge::ChallengeScreen,
        home::{self, Home},
        lesson::{self, Lesson},
        puzzle::PuzzleScreen,
        replay::Replay,
        review::ReviewScreen,
        room::{Brought, Offer, RoomScreen, Welcome},
        solo::{self, Solo},
    },
    store::{Belonging, Bookmark, Prefs, Rooms, Store},
    words,
};

/// Only the topmost is drawn. A room goes on beneath whatever lies over it.
pub(super) struct Stack {
    pub(super) home: Home,
    entry: Option<RoomEntry>,
    tops: Vec<Top>,
    /// Whether the command line gave the name, so that no room need ask for it.
    is_named: bool,
}

impl Stack {
    pub(super) fn new(waker: Waker, is_named: bool) -> Self {
        Self { home: Home::new(waker), entry: None, tops: Vec::new(), is_named }
    }

    /// `covered` says whether a sheet lies over it.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        covered: bool,
        (platform, host): (&Platform, &HostView),
        prefs: &mut Prefs,
        store: &mut Store,
        out: &mut Actions,
    ) {
        let now = platform.now();
        if let (Some(_), Some(RoomEntry::Inside(room))) = (self.tops.last(), &self.entry) {
            room.missed_race_ui(ui, out);
        }
        prefs.is_past_lesson |= self.has_top() || self.is_racing();
        if matches!(self.entry, None | Some(RoomEntry::Welcome(_))) {
            lesson::offer_ui(ui, prefs, out);
        }
        let is_over_a_review = self.tops.iter().any(|top| matches!(top, Top::Review(_)));
        match (self.tops.last_mut(), &mut self.entry) {
            (Some(Top::Solo(solo)), entry) => {
                let (in_a_room, may_host) =
                    (entry.is_some(), entry.is_none() && platform.has_server());
                let around =
                    solo::Surroundings { now, in_a_room, is_over_a_review, may_host, covered };
                solo.ui(ui, around, prefs, store, out);
            }
            (Some(Top::Replay(replay)), _) => replay.ui(ui, prefs, out),
            (Some(Top::Review(review)), _) => review.ui(ui, prefs, out),
            (Some(Top::Lesson(lesson)), entry) => lesson.ui(ui, entry.is_some(), prefs, out),
            (Some(Top::Puzzle(puzzle)), _) => puzzle.ui(ui, prefs, out),
            (Some(Top::Challenge(screen)), _) => screen.ui(ui, covered, prefs, store, out),
            (None, Some(RoomEntry::Welcome(welcome))) => welcome.ui(ui, out),
            (None, Some(RoomEntry::Offer(offer))) => offer.ui(ui, out),
            (None, Some(RoomEntry::Inside(room))) => room.ui(ui, now, host, prefs, store, out),
            (None, None) => {
                let (server, has_server) = (platform.host.local_url(), platform.has_server());
                let around = home::Surroundings { now, server, has_server, host };
                self.home.ui(ui, &around, prefs, store, out);
            }
        }
    }

    pub(super) fn follow(
        &mut self,
        route: Route,
        platform: &mut Platform,
        prefs: &mut Prefs,
        store: &mut Store,
    ) {
        let (today, name) = (platform.now().today(), Name::new(&prefs.name));
        self.save_top(platform, store);
        let opens_over = matches!(
            route,
            Route::Back
                | Route::Replay(..)
                | Route::Review(_)
                | Route::Solo(Start::Try(_))
                | Route::Lesson(_)
        );
        if !opens_over {
            self.tops.clear();
        }
        match route {
            Route::Back if self.tops.pop().is_some() => {}
            Route::Back => self.leave_room(platform, store),
            Route::Replay(it, you) => self.open(Top::Replay(Box::new(Replay::new(*it, you)))),
            Route::Review(it) => self.open(Top::Review(Box::new(ReviewScreen::new(*it)))),
            Route::Lesson(step) => {
                Lesson::at(step).into_iter().for_each(|it| self.open(Top::Lesson(Box::new(it))));
            }
            Route::Puzzles => self.open(Top::Puzzle(Box::new(PuzzleScreen::new(prefs)))),
            Route::Challenge(it) => {
                self.open(Top::Challenge(Box::new(ChallengeScreen::open(*it, store))));
            }
            Route::OwnGhost(it) => {
                self.open(Top::Challenge(Box::new(ChallengeScreen::again(*it, store))));
            }
            Route::Solo(start) => {
                if let Some(game) =
                    solo::game_for(start, store, today, prefs.difficulty, || platform.roll())
                {
                    prefs.suits = game.mode().suits;
                    self.open(Top::Solo(Box::new(Solo::open(game, store, today))));
                }
            }
            // With a seat in that room, the player is first asked whether to take it along.
            Route::Join(link)
                if Rooms::in_room(store, link.room).is_empty()
                    && platform.open_elsewhere(&link.server, &link.to_string()) => {}
            Route::JoinAsAnother(link)
                if platform.open_elsewhere(&link.server, &link.to_string()) => {}
            Route::Resume(seat)
                if platform.open_elsewhere(&seat.invite.server, &seat.carrying_link()) => {}
            Route::Join(link) => {
                self.leave_room(platform, store);
                let entry = self.arrive(link, name, platform, store);
                self.enter(entry);
            }
            Route::Personal(link) | Route::Become(link)
                if platform.open_elsewhere(&link.invite.server, &link.to_string()) => {}
            Route::Personal(link) => {
                let mut known = Rooms::in_room(store, link.invite.room);
                known.retain(|room| room.belonging == Belonging::Member);
                self.entry = Some(if known.is_empty() {
                    RoomEntry::by_link(link, name, platform)
                } else {
                    let brought = Brought::Key(link.key);
                    let link = hosting::destination(link.invite, &platform.host);
                    RoomEntry::Offer(Offer { link, brought, known })
                });
            }
            Route::Carried(seat) => {
                let known = Rooms::in_room(store, seat.invite.room);
                if known.is_empty() || known.iter().any(|it| it.seat.token == seat.token) {
                    self.enter(RoomEntry::resume(&seat, platform, store));
                } else {
                    let link = hosting::destination(seat.invite.clone(), &platform.host);
                    let brought = Brought::Seat(seat);
                    self.entry = Some(RoomEntry::Offer(Offer { link, brought, known }));
                }
            }
            Route::Become(link) => self.entry = Some(RoomEntry::by_link(link, name, platform)),
            Route::Host(wanted) => {
                self.leave_room(platform, store);
                self.enter(RoomEntry::host(wanted, name, platform, store));
            }
            // These come from Home or from outside a room, so there is no seat to give up.
            Route::Resume(seat) => self.enter(RoomEntry::resume(&seat, platform, store)),
            Route::JoinAsAnother(link) => {
                let is_taken =
                    Rooms::in_room(store, link.room).iter().any(|it| it.seat.name == name);
                let name = if is_taken { words::suggest() } else { name };
                self.entry = Some(RoomEntry::Welcome(Welcome::new(link, &name)));
            }
            Route::Enter(link, name, entrance) => {
                if Rooms::in_room(store, link.room).is_empty() {
                    prefs.name = name.to_string();
                }
                if let Some(RoomEntry::Inside(room)) = self.entry.take() {
                    room.leave(store);
                }
                self.entry = Some(RoomEntry::enter(link, name, entrance, platform, store));
            }
        }
        prefs.playing = self.bookmark().mode;
        self.home.refresh();
    }

    /// Opens a screen over the others. Any that it takes the place of closes, with a try that came of it.
    fn open(&mut self, next: Top) {
        if let Some(old) = self.tops.iter().position(|top| top.makes_way_for(&next)) {
            let end = if matches!(next, Top::Solo(_)) { old + 1 } else { self.tops.len() };
            self.tops.drain(old..end);
        }
        self.tops.push(next);
    }

    fn arrive(
        &self,
        invite: Invite,
        name: Name,
        platform: &mut Platform,
        store: &mut Store,
    ) -> Result<RoomEntry, String> {
        let link = hosting::destination(invite, &platform.host);
        if let Some(seat) = Rooms::unsettled(store, &link) {
            return RoomEntry::resume(&seat, platform, store);
        }
        Ok(match Rooms::in_room(store, link.invite.room) {
            known if !known.is_empty() => {
                RoomEntry::Offer(Offer { link, brought: Brought::Nothing, known })
            }
            _ if self.is_named => {
                RoomEntry::enter(link.invite, name, Entrance::Join, platform, store)
            }
            _ => RoomEntry::Welcome(Welcome::new(link.invite, &name)),
        })
    }

    /// If it failed, Home says why.
    fn enter(&mut self, entry: Result<RoomEntry, String>) {
        self.entry = entry.map_err(|problem| self.home.complain(problem)).ok();
    }

    /// Stores the clock of whatever game is open.
    pub(super) fn save_top(&mut self, platform: &Platform, store: &mut Store) {
        self.tops.last_mut().into_iter().for_each(|top| top.save(store, platform.now().today()));
    }

    pub(super) fn room(&mut self) -> Option<&mut RoomScreen> {
        if let Some(RoomEntry::Inside(room)) = &mut self.entry { Some(room) } else { None }
    }

    /// Whether a clock is running that the player races or watches.
    pub(super) fn is_racing(&self) -> bool {
        match (self.tops.last(), &self.entry) {
            (Some(Top::Challenge(screen)), _) => screen.is_playing(),
            (None, Some(RoomEntry::Inside(room))) => room.is_racing(),
            _ => false,
        }
    }

    /// Whether anything lies over Home or the room.
    pub(super) fn has_top(&self) -> bool {
        !self.tops.is_empty()
    }

    /// How many screens lie there.
    pub(super) fn depth(&self) -> usize {
        self.tops.len()
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        self.tops.iter().fold(Bookmark::default(), |beneath, top| top.bookmark(beneath))
    }

    fn leave_room(&mut self, platform: &mut Platform, store: &mut Store) {
        let Some(entry) = self.entry.take() else { return };
        platform.show_location(None);
        if let RoomEntry::Inside(room) = entry {
            room.leave(store);
        }
    }
}
