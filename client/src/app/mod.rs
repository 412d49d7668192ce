//! The whole app. It alone knows every screen, and carries out what they ask for.

mod entry;
pub(crate) mod hosting;
mod probe;
mod senses;
pub(crate) mod settings;
mod stack;
mod top;

use std::{
    sync::Arc,
    task::{Wake, Waker},
};

use egui::{Context, Event, Key, Ui};
use spider_engine::DealCode;
use spider_protocol::{Challenge, Invite, Name, PersonalLink, SeatToken};

use self::{hosting::Hosting, senses::Senses, settings::Settings, stack::Stack};
use crate::{
    lettering,
    platform::{IS_WEB, OpenedFile, Platform},
    screens::{
        Action, Actions, Reviewed, Route, SheetKind, Start,
        sheets::{ChallengeSheet, LineSheet, NewGame, Sheet, Statistics},
    },
    store::{self, Bookmark, Challenges, Rooms, SavedSeat, Store, Study},
    theme,
    typed::Link,
    widgets::{self, Notice, Notices},
};

/// What the command line or the page's address asks for.
#[derive(Default)]
pub struct Launch {
    /// A room to join.
    pub invite: Option<Invite>,
    /// A seat in that room, which the page at its last address has handed over.
    pub carried: Option<SeatToken>,
    /// A room to enter as one of its members.
    pub personal: Option<PersonalLink>,
    /// A challenge to show.
    pub challenge: Option<Challenge>,
    /// A deal to play solo.
    pub deal: Option<DealCode>,
    /// The player's name.
    pub name: Option<String>,
    /// Why the address could not be followed.
    pub problem: Option<String>,
}

impl Launch {
    pub(crate) fn by(link: Option<Link>) -> Self {
        match link {
            Some(Link::Invite(invite)) => Self { invite: Some(invite), ..Self::default() },
            Some(Link::Personal(link)) => Self { personal: Some(link), ..Self::default() },
            Some(Link::Challenge(it)) => Self { challenge: Some(*it), ..Self::default() },
            None => Self::default(),
        }
    }
}

/// The whole app.
pub struct App {
    platform: Platform,
    store: Store,
    settings: Settings,
    hosting: Hosting,
    screens: Stack,
    sheet: Option<Sheet>,
    notices: Notices,
    senses: Senses,
    /// Asks for a frame, from any thread.
    waker: Waker,
    saved_bookmark: Option<Bookmark>,
}

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl App {
    /// Goes where `launch` says, or else to where the player left off.
    pub fn new(ctx: &Context, mut platform: Platform, launch: Launch) -> Self {
        lettering::install(ctx);
        theme::install(ctx);
        widgets::slips::install(ctx);
        if platform.needs_the_tree() {
            ctx.enable_accesskit();
        }
        let mut store = Store::new(platform.storage());
        let mut settings = Settings::load(ctx, &mut platform, &mut store);
        let waker = Waker::from(Arc::new(Repaint(ctx.clone())));
        platform.host.set_waker(waker.clone());
        let screens = Stack::new(waker.clone(), launch.name.is_some());
        settings.prefs.name = launch.name.unwrap_or(settings.prefs.name);
        Rooms::adopt_seats(&mut store);
        let mut app = Self {
            saved_bookmark: store.load(store::TABLE),
            platform,
            store,
            settings,
            hosting: Hosting::default(),
            screens,
            sheet: None,
            notices: Notices::default(),
            senses: Senses::default(),
            waker,
        };
        app.hosting.resume(&mut app.platform.host, &mut app.store);
        match (launch.personal, launch.invite, launch.carried) {
            (Some(link), ..) => app.follow(Route::Personal(link)),
            (_, Some(link), Some(token)) => {
                let name = Name::new(&app.settings.prefs.name);
                app.follow(Route::Carried(SavedSeat::new(link, token, name)));
            }
            (_, link, _) => app.begin(launch.deal, link),
        }
        if let Some(challenge) = launch.challenge {
            app.follow(Route::Challenge(Box::new(challenge)));
        }
        if let Some(problem) = launch.problem {
            app.notices.add(Notice::warning(problem));
        }
        app
    }

    /// What must go on while the window is hidden.
    pub fn logic(&mut self, ctx: &Context) {
        if self.settings.apply_language(ctx, &mut self.platform) {
            self.notices.add(Notice::warning(t!("that-language-cant-be-loaded")));
        }
        if self.hosting.logic(ctx, &mut self.platform, &mut self.store) {
            self.notices.add(Notice::warning(t!("the-tunnel-has-a-new")));
        }
        self.platform.keep_awake(self.screens.is_racing());
        if widgets::came_to_the_front(ctx) || !self.screens.room().is_some_and(|it| it.is_racing())
        {
            self.platform.end_call(ctx);
        }
        let (Some(room), mut actions) = (self.screens.room(), Actions::default()) else { return };
        let prefs = &mut self.settings.prefs;
        let began = room.logic(ctx, &self.waker, prefs, &mut self.store, &mut actions);
        self.carry_out(ctx, &mut actions);
        self.senses.take_cues(ctx, &mut self.platform, &self.settings.prefs);
        if began {
            self.sheet = None;
            while self.screens.has_top() {
                self.follow(Route::Back);
            }
        }
    }

    /// Draws a frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        let (ctx, out) = (&ui.ctx().clone(), &mut Actions::default());
        if widgets::came_to_the_front(ctx) {
            self.settings.sync(&mut self.store);
            self.hosting.refresh(&mut self.platform.host, &mut self.store);
            self.screens.home.refresh();
        }
        if self.platform.take_back(ctx) {
            self.go_back(ctx);
        }
        self.settings.apply(ctx, &self.platform);
        theme::paint_felt(ui, &self.settings.prefs);
        if !ctx.text_edit_focused() && ctx.input(|input| input.events.iter().any(asks_for_keys)) {
            out.push(Action::Open(SheetKind::Keys));
        }

        let (covered, prefs) = (self.sheet.is_some(), &mut self.settings.prefs);
        self.screens.ui(
            ui,
            covered,
            (&self.platform, &self.hosting.view),
            prefs,
            &mut self.store,
            out,
        );
        if let Some(file) = self.platform.races.take_opened(ctx) {
            out.push(replay_of(file));
        }
        self.carry_out(ctx, out);
        self.sheet.take_if(|sheet| !sheet.ui(ctx, &mut self.settings.prefs, out));
        self.carry_out(ctx, out);
        self.hosting.quit_ui(ctx, &mut self.platform, &mut self.store);
        let depth = self.depth(ctx);
        self.platform.end_frame(depth);

        self.save(ctx);
        self.notices.ui(ui);
        self.senses.take_cues(ctx, &mut self.platform, &self.settings.prefs);
        self.senses.speak(ctx);
        if IS_WEB {
            self.senses.rest_while_dragging(ctx);
        }
    }

    fn begin(&mut self, deal: Option<DealCode>, link: Option<Invite>) {
        let (bookmark, seat) = (self.saved_bookmark.clone(), self.store.load(store::SEAT));
        let wanted = |seat: &SavedSeat| link.as_ref().is_none_or(|to| to.room == seat.invite.room);
        match (deal, seat.filter(wanted), link) {
            (Some(code), ..) => self.follow(Route::Solo(Start::Code(code))),
            (_, Some(seat), Some(link))
                if seat.has_moved_to(&hosting::destination(link.clone(), &self.platform.host)) =>
            {
                self.follow(Route::Join(link));
            }
            (_, Some(seat), _) => {
                self.follow(Route::Resume(seat));
                self.reopen(bookmark.unwrap_or_default());
            }
            (_, _, Some(link)) => self.follow(Route::Join(link)),
            _ => {
                let latest = Bookmark { mode: self.settings.prefs.playing, ..Bookmark::default() };
                self.reopen(bookmark.unwrap_or(latest));
            }
        }
    }

    fn reopen(&mut self, mut bookmark: Bookmark) {
        let study = bookmark.study.take();
        self.follow(match bookmark.challenge.as_ref().and_then(|it| it.parse().ok()) {
            Some(challenge) => Route::Challenge(Box::new(challenge)),
            None => Route::Solo(Start::Reopen(Box::new(bookmark))),
        });
        match study {
            Some(Study::Review(solo)) => {
                self.follow(Route::Review(Box::new(Reviewed::of(solo.game))));
            }
            Some(Study::Lesson(step)) => self.follow(Route::Lesson(step)),
            Some(Study::Puzzles) => self.follow(Route::Puzzles),
            None => {}
        }
    }

    fn carry_out(&mut self, ctx: &Context, actions: &mut Actions) {
        for action in actions.take() {
            match action {
                Action::Go(route) => self.follow(route),
                Action::Open(kind) => self.sheet = Some(self.open(kind)),
                Action::Notify(notice) => self.notices.add(notice),
                Action::Copy { done, text } => {
                    self.notices.add(if self.platform.copy(ctx, &text) {
                        Notice::brief(done)
                    } else {
                        Notice::warning(t!("this-browser-would-not", text))
                    });
                }
                Action::OfferLine(line) => {
                    let sheet = LineSheet { line: *line, can_share: self.platform.can_share() };
                    self.sheet = Some(Sheet::Line(Box::new(sheet)));
                }
                Action::OfferChallenge(challenge) => {
                    Challenges::note_sent(&mut self.store, &challenge);
                    let page = self.platform.public_page(self.settings.prefs.server.as_ref());
                    let sheet = ChallengeSheet::new(*challenge, page, self.platform.can_share());
                    self.sheet = Some(Sheet::Challenge(Box::new(sheet)));
                }
                Action::Share(text) => self.platform.share(&text),
                Action::Save { name, extension, bytes } => self.save_file(&name, extension, &bytes),
                Action::SaveRoom(room) => match self.platform.host.export_room(room) {
                    Ok(bytes) => self.save_file(&room.to_string(), "rooms", &bytes),
                    Err(problem) => self.notices.add(Notice::warning(problem)),
                },
                Action::PickRace => self.platform.races.pick(ctx),
                Action::OpenRace(path) => self.platform.races.open(&path),
                Action::Host(action) if !IS_WEB => {
                    let done =
                        self.hosting.carry_out(action, &mut self.platform.host, &mut self.store);
                    done.unwrap_or_else(|problem| self.notices.add(Notice::warning(problem)));
                }
                Action::Host(_) => {}
                Action::ShowLocation(room) => self.platform.show_location(Some(room)),
                Action::CheckForUpdate => self.platform.check_for_update(),
            }
            ctx.request_repaint();
        }
    }

    fn save_file(&mut self, name: &str, extension: &str, bytes: &[u8]) {
        self.notices.add(match self.platform.races.save(name, extension, bytes) {
            Ok(place) => Notice::long(t!("saved-as-place", place)),
            Err(error) => Notice::warning(t!("cant-save-it-error", error = error.to_string())),
        });
    }

    fn follow(&mut self, route: Route) {
        self.sheet = None;
        self.screens.follow(route, &mut self.platform, &mut self.settings.prefs, &mut self.store);
        self.hosting.was_used |= self.screens.room().is_some_and(|room| room.is_hosted());
    }

    fn open(&mut self, kind: SheetKind) -> Sheet {
        match kind {
            SheetKind::Help => Sheet::Help { may_learn: !self.screens.is_racing() },
            SheetKind::Keys => Sheet::Keys,
            SheetKind::SavedRaces => Sheet::SavedRaces(self.platform.races.saved()),
            SheetKind::Settings => Sheet::Settings,
            SheetKind::Statistics => Sheet::Statistics(Statistics::load(&mut self.store)),
            SheetKind::NewGame => Sheet::NewGame(NewGame::default()),
        }
    }

    /// How many times Back can be pressed before it leaves the page.
    fn depth(&mut self, ctx: &Context) -> usize {
        let in_the_room = self.screens.room().map_or(0, |room| room.depth());
        widgets::open_dialogs(ctx) + self.screens.depth() + in_the_room
    }

    /// Closes whatever is on top. A room asks first.
    fn go_back(&mut self, ctx: &Context) {
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            let (key, modifiers) = (Key::Escape, egui::Modifiers::NONE);
            let escape =
                Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
            ctx.input_mut(|input| input.events.push(escape));
        } else if self.screens.has_top() {
            self.follow(Route::Back);
        } else if let Some(room) = self.screens.room() {
            room.go_back();
        }
    }

    /// Stores what this frame has changed, and tells of any trouble with that.
    fn save(&mut self, ctx: &Context) {
        if self.settings.has_changed() {
            self.settings.sync(&mut self.store);
            ctx.request_repaint();
        }
        let bookmark = self.screens.bookmark();
        if self.saved_bookmark.as_ref() != Some(&bookmark) {
            self.store.save(store::TABLE, &bookmark);
            self.saved_bookmark = Some(bookmark);
        }
        for trouble in self.store.take_trouble() {
            self.notices.add(Notice::warning(trouble));
        }
    }
}

fn asks_for_keys(event: &Event) -> bool {
    match event {
        Event::Text(text) => text == "?",
        Event::Key { key, pressed, .. } => *pressed && matches!(key, Key::F1 | Key::Questionmark),
        _ => false,
    }
}

/// Opens a race's export as a replay, or says why not.
fn replay_of(file: OpenedFile) -> Action {
    match file {
        Ok(export) => Action::Go(Route::Replay(Box::new(export), None)),
        Err(error) => Action::Notify(Notice::warning(t!("that-file-cant-be-opened", error))),
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.logic(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.ui(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        widgets::slips::note_press_time(ctx, self.platform.press_time());
        self.platform.add_input(input);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut egui::FullOutput) {
        self.platform.handle_output(ctx, &mut output.platform_output);
        if self.platform.is_probed()
            && let Some(json) = probe::describe(ctx, output)
        {
            self.platform.publish_probe(&json);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.screens.save_top(&self.platform, &mut self.store);
        Hosting::close(&mut self.platform.host, &mut self.store);
    }
}
