mod assets;
mod host;
mod races;
mod speaker;
mod storage;

use std::path::PathBuf;

use egui::{
    Context, Key, PlatformOutput, PointerButton, RawInput, Response, Ui, UserAttentionType,
    ViewportCommand,
};
use spider_protocol::{RoomCode, ServerUrl};
use spider_race_server::Config;

use self::races::RaceFiles;
pub(crate) use self::{
    assets::asset,
    host::{Host, Login, Running},
    storage::Storage,
};
use super::{Covered, FieldLook, Now, Permission};
use crate::sound::Sound;

/// The computer that the window runs on. It must be used inside a tokio runtime's context.
pub struct Platform {
    data: PathBuf,
    pub(crate) races: RaceFiles,
    pub(crate) host: Host,
    probe: Option<PathBuf>,
    quit: Quit,
    clock: Box<dyn Fn() -> Now>,
    dice: Box<dyn FnMut() -> u64>,
    languages: Vec<String>,
    speaker: Box<dyn Fn(Sound, f32)>,
    may_notify: bool,
    is_calling: bool,
}

#[derive(PartialEq)]
enum Quit {
    NotAsked,
    Asking,
    Agreed,
}

/// If this build can't serve the browser client, advice on how to get one that can.
pub(crate) fn missing_browser_client() -> Option<&'static str> {
    spider_page::ADVICE
}

impl Platform {
    /// Keeps saves, races and the rooms that it hosts in `data`.
    pub fn new(data: PathBuf, hosting: Config) -> Self {
        let probe = std::env::var_os("SPIDER_PROBE").map(PathBuf::from);
        Self {
            races: RaceFiles::new(data.join("races")),
            host: Host::new(&data, hosting),
            data,
            probe,
            quit: Quit::NotAsked,
            clock: Box::new(Now::by_the_system),
            dice: Box::new(rand::random),
            languages: Vec::new(),
            speaker: Box::new(|_, _| {}),
            may_notify: false,
            is_calling: false,
        }
    }

    /// Follows the user's languages, and may be heard and notify. A test's platform does not.
    #[must_use]
    pub(crate) fn on_the_desktop(self) -> Self {
        let languages = sys_locale::get_locales().collect();
        Self { languages, speaker: Box::new(speaker::open()), may_notify: true, ..self }
    }

    /// Takes these for the system's languages. It is for tests.
    #[must_use]
    pub fn with_languages(self, tags: &[&str]) -> Self {
        Self { languages: tags.iter().map(ToString::to_string).collect(), ..self }
    }

    /// Gives each sound's name and volume to a function. It is for tests.
    #[must_use]
    pub fn with_listener(self, listener: impl Fn(String, f32) + 'static) -> Self {
        Self {
            speaker: Box::new(move |sound, volume| listener(format!("{sound:?}"), volume)),
            ..self
        }
    }

    /// Takes the date from another clock, which gives seconds of Unix time. It is for tests.
    #[must_use]
    pub fn with_clock(self, clock: impl Fn() -> u64 + 'static) -> Self {
        Self { clock: Box::new(move || Now(clock())), ..self }
    }

    /// Picks solo deals by other random numbers. It is for tests.
    #[must_use]
    pub fn with_dice(self, dice: impl FnMut() -> u64 + 'static) -> Self {
        Self { dice: Box::new(dice), ..self }
    }

    /// Looks for the programs of tunnels in these folders, written as in `PATH`.
    #[must_use]
    pub fn with_programs(mut self, folders: impl Into<std::ffi::OsString>) -> Self {
        self.host.programs = folders.into();
        self
    }

    pub(crate) fn save_races_in(&mut self, folder: PathBuf) {
        self.races.folder = folder;
    }

    /// A random number to pick a solo deal by.
    pub(crate) fn roll(&mut self) -> u64 {
        (self.dice)()
    }

    pub(crate) fn now(&self) -> Now {
        (self.clock)()
    }

    pub(crate) fn storage(&self) -> Storage {
        Storage::open(self.data.clone())
    }

    /// A window can host, and can reach any server.
    pub(crate) fn has_server(&self) -> bool {
        true
    }

    pub(crate) fn copy(&self, ctx: &Context, text: &str) -> bool {
        ctx.copy_text(text.into());
        true
    }

    /// A window has no share sheet.
    pub(crate) fn can_share(&self) -> bool {
        false
    }

    pub(crate) fn share(&self, _text: &str) {}

    /// A page that friends could open, if this window knows of one.
    pub(crate) fn public_page(&self, last_used: Option<&ServerUrl>) -> Option<ServerUrl> {
        let known = self.host.status().into_iter().flat_map(|it| &it.invites).chain(last_used);
        known.filter(|url| !url.is_loopback()).min_by_key(|url| url.is_local()).cloned()
    }

    /// A window is not told of the system's setting for reduced motion.
    pub(crate) fn prefers_stillness(&self) -> bool {
        false
    }

    /// Nor of the one for contrast.
    pub(crate) fn prefers_contrast(&self) -> bool {
        false
    }

    /// The user's, with the one that they like best first.
    pub(crate) fn languages(&self) -> &[String] {
        &self.languages
    }

    /// A window has nowhere to say which it is in.
    pub(crate) fn show_language(&mut self, _tag: &'static str) {}

    /// How much everything grows on a very large screen, so that text keeps up with the cards.
    pub(crate) fn magnification(&self, size: egui::Vec2) -> f32 {
        (((size.x / 1500.0).min(size.y / 860.0) * 4.0 + 0.01).floor() / 4.0).clamp(1.0, 4.0)
    }

    pub(crate) fn play(&self, sound: Sound, volume: f32) {
        (self.speaker)(sound, volume);
    }

    /// A computer can't.
    pub(crate) fn vibrate(&self, _pattern: &[u16]) {}

    /// If the player is in another window, tells them by this one's title and its task bar entry.
    pub(crate) fn call(&mut self, ctx: &Context, text: &str, notifies: bool) {
        if ctx.input(|input| input.focused && input.viewport().minimized != Some(true)) {
            return;
        }
        self.is_calling = true;
        ctx.send_viewport_cmd(ViewportCommand::Title(format!("{text} · Spider Race")));
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Critical));
        if notifies && self.may_notify {
            notify(text, "");
        }
    }

    /// The player is back, or the race is over.
    pub(crate) fn end_call(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.is_calling) {
            ctx.send_viewport_cmd(ViewportCommand::Title("Spider Race".into()));
        }
    }

    /// A window has no address bar.
    pub(crate) fn show_location(&mut self, _room: Option<RoomCode>) {}

    /// A window can reach any server itself.
    pub(crate) fn open_elsewhere(&self, _server: &ServerUrl, _link: &str) -> bool {
        false
    }

    /// Whether the Back button of a mouse or a keyboard has been pressed.
    pub(crate) fn take_back(&mut self, ctx: &Context) -> bool {
        ctx.input(|input| {
            input.pointer.button_pressed(PointerButton::Extra1)
                || input.key_pressed(Key::BrowserBack)
        })
    }

    /// eframe carries all of it out.
    pub(crate) fn handle_output(&mut self, _ctx: &Context, _output: &mut PlatformOutput) {}

    /// winit does not say.
    pub(crate) fn press_time(&self) -> Option<f64> {
        None
    }

    /// eframe brings all of it.
    pub(crate) fn add_input(&mut self, _input: &mut RawInput) {}

    /// eframe asks for the accessibility tree when a screen reader does.
    pub(crate) fn needs_the_tree(&self) -> bool {
        self.is_probed()
    }

    /// A window can't replace itself with a newer version.
    pub(crate) fn check_for_update(&self) {}

    pub(crate) fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    pub(crate) fn publish_probe(&self, json: &str) {
        if let Some(path) = &self.probe {
            _ = storage::write_whole(path, json);
        }
    }

    /// Keeps the window open, to ask first, even if it is closed while minimised.
    pub(crate) fn hold_quit(&mut self, ctx: &Context) {
        if self.quit != Quit::Agreed && ctx.input(|input| input.viewport().close_requested()) {
            use ViewportCommand::{CancelClose, Focus, Minimized};
            for command in [CancelClose, Minimized(false), Focus] {
                ctx.send_viewport_cmd(command);
            }
            self.quit = Quit::Asking;
        }
    }

    /// Whether the player is to be asked if such a window should close.
    pub(crate) fn wants_to_quit(&self) -> bool {
        self.quit == Quit::Asking
    }

    pub(crate) fn answer_quit(&mut self, ctx: &Context, agreed: bool) {
        self.quit = if agreed { Quit::Agreed } else { Quit::NotAsked };
        if agreed {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Play keeps a computer awake by itself.
    pub(crate) fn keep_awake(&mut self, _wanted: bool) {}

    /// A window has no history to keep at a depth.
    pub(crate) fn end_frame(&mut self, _depth: usize) {}
}

/// Tells the user something while there is no window. A desktop may have nowhere to show it.
pub(crate) fn notify(summary: &str, body: &str) {
    let mut notification = notify_rust::Notification::new();
    notification.appname("Spider Race").summary(summary).body(body);
    // A desktop that is still starting can be slow to answer.
    std::thread::spawn(move || _ = notification.show());
}

pub(crate) fn can_vibrate() -> bool {
    false
}

/// A desktop asks for no leave.
pub(crate) fn may_notify() -> Permission {
    Permission::Granted
}

pub(crate) fn ask_to_notify() {}

/// How many seconds the computer's time zone is ahead of UTC at a moment of Unix time.
pub(crate) fn zone_offset(unix_secs: i64) -> i64 {
    let moment = jiff::Timestamp::from_second(unix_secs).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(moment).seconds().into()
}

/// The IANA name of the computer's time zone.
pub(crate) fn zone_name() -> Option<String> {
    jiff::tz::TimeZone::system().iana_name().map(String::from)
}

/// egui's own text fields serve a real keyboard well.
pub(crate) fn cover_field(_: &Ui, _: &Response, _: &FieldLook<'_>, _: &mut str) -> Option<Covered> {
    None
}
