//! One window of the app, and a player's hands.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
    time::{Duration, Instant},
};

use egui::{
    Color32, ColorImage, Context, Event, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, Key,
    Modifiers, OutputCommand, PointerButton, Pos2, RasterizedGlyph, Rect, Ui, Vec2, ViewportId,
    vec2,
};
use egui_kittest::{Harness, kittest::NodeT};
use spider_engine::{DealCode, Game, Move};
use spider_race::{App, Launch, Platform};
use spider_race_server::Config;
use spider_solver::{Budget, solve};
use tokio::runtime::Runtime;

pub(crate) const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub(crate) const PHONE: Vec2 = vec2(360.0, 640.0);
pub(crate) const FRAME_SECS: f32 = 0.05;
/// Long enough for a player to have seen what the last press did.
pub(crate) const THINKING_SECS: f32 = 0.55;
pub(crate) const DEAL: &str = "1-9f3a";
/// It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_AIMS: usize = 20;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub(crate) fn game(code: &str) -> Game {
    Game::new(code.parse::<DealCode>().unwrap().deal())
}

pub(crate) fn winning_line(code: &str) -> Vec<Move> {
    solve(&game(code), Budget::positions(1_000_000).then_shorten(20_000)).into_line().unwrap()
}

pub(crate) fn solo(code: &str) -> Launch {
    Launch { deal: code.parse().ok(), ..Launch::default() }
}

/// Stands in for the system's Chinese font, in which every character is a square of the font's size.
fn square(request: &GlyphRasterizerRequest<'_>) -> Option<RasterizedGlyph> {
    let size = request.font_size_px;
    let image = ColorImage::filled([(size * 0.8) as usize; 2], Color32::WHITE);
    let bitmap = GlyphBitmap { image, offset_px: vec2(0.1, -0.75) * size, is_color: false };
    request.cluster.starts_with(is_chinese).then_some(RasterizedGlyph { bitmap, advance_px: size })
}

pub(crate) fn is_chinese(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// A key going down and up.
fn stroke(key: Key) -> [Event; 2] {
    let modifiers = Modifiers::NONE;
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

/// The app, which can be kept from reading its connection.
pub(crate) struct Running {
    pub(crate) app: App,
    is_listening: bool,
}

impl eframe::App for Running {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.is_listening {
            self.app.logic(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.ui(ui);
    }
}

pub(crate) struct Window {
    pub(crate) harness: Harness<'static, Running>,
    data: PathBuf,
}

impl Window {
    pub(crate) fn open(data: &Path, size: Vec2, launch: Launch) -> Self {
        Self::open_on(data, size, launch, |platform| platform)
    }

    /// The same, on a platform that has been adjusted.
    pub(crate) fn open_on(
        data: &Path,
        size: Vec2,
        launch: Launch,
        adjust: impl FnOnce(Platform) -> Platform,
    ) -> Self {
        // The app runs inside a runtime's context, which here lasts as long as the test's thread.
        std::mem::forget(RUNTIME.enter());
        let mut hosting = Config::new("127.0.0.1:0".parse().unwrap());
        hosting.countdown = Duration::from_millis(50);
        let platform = adjust(Platform::new(data.into(), hosting));
        let harness = Harness::builder()
            .with_size(size)
            .with_step_dt(FRAME_SECS)
            .with_max_steps(100)
            .build_eframe(|context| {
                context.egui_ctx.add_glyph_rasterizer(GlyphRasterizer::new("Chinese", square));
                Running { app: App::new(&context.egui_ctx, platform, launch), is_listening: true }
            });
        Self { harness, data: data.into() }
    }

    /// Closes it as a quit would. Dropping it is more like a kill.
    pub(crate) fn quit(mut self) {
        eframe::App::on_exit(&mut self.harness.state_mut().app, None);
    }

    /// Changes some settings as another window would, and comes back to this one.
    pub(crate) fn set(&mut self, changes: &serde_json::Value) {
        let file = self.data.join("settings.json");
        let mut settings: serde_json::Value =
            serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        std::fs::write(file, settings.to_string()).unwrap();
        self.send([Event::WindowFocused(true)]);
        self.harness.step();
    }

    /// Every labelled thing on the screen.
    pub(crate) fn widgets(&self) -> Vec<(String, Rect)> {
        let labelled = |node: egui_kittest::Node<'_>| {
            let inner = node.accesskit_node();
            let label = inner.label().or(inner.value()).filter(|_| inner.has_bounds())?;
            Some((label, node.rect()))
        };
        self.harness.root().children_recursive().filter_map(labelled).collect()
    }

    /// The thing with this label, or else the first whose label starts so.
    pub(crate) fn look_for(&self, label: &str) -> Option<(String, Rect)> {
        let matching = self.widgets().into_iter().filter(|(text, _)| text.starts_with(label));
        matching.min_by_key(|(text, _)| text != label)
    }

    pub(crate) fn shows(&self, label: &str) -> bool {
        self.look_for(label).is_some()
    }

    /// Draws frames until something appears. Only a server or the solver should need more than two.
    #[track_caller]
    pub(crate) fn find(&mut self, label: &str) -> (String, Rect) {
        self.find_with(label, "")
    }

    /// The same, until its label also holds some words.
    #[track_caller]
    pub(crate) fn find_with(&mut self, label: &str, words: &str) -> (String, Rect) {
        self.until(&format!("{label:?} {words}"), |window| {
            window.look_for(label).filter(|(text, _)| text.contains(words))
        })
    }

    /// Draws frames until `pick` finds what it wants.
    #[track_caller]
    pub(crate) fn until<T>(&mut self, what: &str, pick: impl Fn(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = pick(self) {
                return found;
            }
            if began.elapsed() > PATIENCE {
                let labels: Vec<_> = self.widgets().into_iter().map(|(text, _)| text).collect();
                panic!("no {what} among {labels:?}");
            }
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
    }

    pub(crate) fn pass(&mut self, secs: f32) {
        self.harness.run_steps((secs / FRAME_SECS).round() as usize);
    }

    /// Lets time pass with a single frame at its end, as an idle window does.
    pub(crate) fn wait(&mut self, secs: f32) {
        let now = self.harness.ctx.input(|input| input.time);
        self.harness.input_mut().time = Some(now + f64::from(secs));
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// Draws one frame with these events.
    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    pub(crate) fn button(&mut self, pos: Pos2, pressed: bool) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.send([
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed, modifiers },
        ]);
    }

    pub(crate) fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.button(to, false);
    }

    /// A click that is meant: the pointer arrives, and the player looks before pressing.
    pub(crate) fn tap(&mut self, at: Pos2) {
        self.hover(at);
        self.drag(at, at);
    }

    fn hover(&mut self, at: Pos2) {
        self.send([Event::PointerMoved(at)]);
        self.wait(THINKING_SECS);
    }

    /// A tap, and another before the player can have seen what the first did.
    pub(crate) fn double_tap(&mut self, at: Pos2) {
        self.tap(at);
        self.harness.step();
        self.drag(at, at);
        self.harness.run_steps(2);
    }

    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) {
        self.press_and_release(label);
        self.harness.step();
    }

    /// What the server says meanwhile waits, since a control that it moved would lose the click.
    #[track_caller]
    fn press_and_release(&mut self, label: &str) {
        let at = self.aim_at(label);
        self.harness.state_mut().is_listening = false;
        self.drag(at, at);
        self.harness.state_mut().is_listening = true;
    }

    /// A message from the server can move a control at any frame, so this follows it as an eye
    /// would, until it has stood still under the pointer.
    #[track_caller]
    fn aim_at(&mut self, label: &str) -> Pos2 {
        for _ in 0..MOST_AIMS {
            let at = self.reach(label);
            self.hover(at);
            if self.look_for(label).is_some_and(|(_, rect)| rect.center().distance(at) < 2.0) {
                return at;
            }
        }
        panic!("{label:?} does not stand still");
    }

    /// Clicks one thing after another.
    #[track_caller]
    pub(crate) fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    /// Clicks one thing after another, and gives what the last puts on the clipboard.
    #[track_caller]
    pub(crate) fn copies(&mut self, labels: &[&str]) -> String {
        let (last, before) = labels.split_last().unwrap();
        self.press(before);
        self.press_and_release(last);
        let mut commands = self.harness.output().platform_output.commands.iter();
        let copied = commands
            .find_map(|it| if let OutputCommand::CopyText(text) = it { Some(text) } else { None });
        copied.expect("something is copied").clone()
    }

    /// Scrolls something into view, and gives its middle.
    #[track_caller]
    pub(crate) fn reach(&mut self, label: &str) -> Pos2 {
        self.find(label);
        // A new dialog takes a frame to find its size.
        self.harness.run_steps(2);
        let (_, rect) = self.find(label);
        self.scroll_to(rect);
        self.find(label).1.center()
    }

    /// Scrolls to the thing that is there.
    pub(crate) fn scroll_to(&mut self, rect: Rect) {
        let is_it = |node: &egui_kittest::Node<'_>| {
            node.accesskit_node().has_bounds() && node.rect() == rect
        };
        self.harness.root().children_recursive().find(is_it).unwrap().scroll_to_me();
        self.harness.run_steps(3);
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.send(stroke(key));
    }

    #[track_caller]
    pub(crate) fn type_into(&mut self, field: &str, text: &str) {
        self.click(field);
        self.send([Event::Text(text.into())]);
    }

    /// The cards of a column (from 0), or its gap.
    pub(crate) fn column(&self, column: usize) -> Vec<(String, Rect)> {
        let prefix = format!("Column {}, ", column + 1);
        self.widgets().into_iter().filter(|(label, _)| label.starts_with(&prefix)).collect()
    }

    /// Where to press to pick up the last `count` cards of a column.
    pub(crate) fn grip(&self, column: usize, count: usize) -> Pos2 {
        self.column(column).iter().rev().nth(count - 1).unwrap().1.center()
    }

    pub(crate) fn board(&self) -> Vec<String> {
        let labels = self.widgets().into_iter().map(|(label, _)| label);
        labels.filter(|label| label.starts_with("Column ") || label.starts_with("Stock")).collect()
    }

    /// A number from the bar above the table.
    #[track_caller]
    pub(crate) fn figure(&mut self, name: &str) -> i32 {
        self.harness.step();
        self.find(&format!("{name}: ")).0[name.len() + 2..].parse().unwrap()
    }

    pub(crate) fn play_by_drag(&mut self, moves: &[Move]) {
        for next in moves {
            self.until("card turned up", |window| {
                window.board().iter().all(|card| !card.ends_with("turning up")).then_some(())
            });
            match next {
                Move::Shift(shift) => {
                    let (from, to, count) = shift.parts();
                    self.drag(self.grip(from, count), self.grip(to, 1));
                }
                Move::Deal => self.click("Stock"),
                Move::Undo => self.click("Undo"),
            }
        }
    }

    /// Plays a line from the start of a deal.
    pub(crate) fn play_by_keys(&mut self, code: &str, moves: &[Move]) {
        let digit = |column: usize| Key::from_name(&((column + 1) % 10).to_string()).unwrap();
        let mut game = game(code);
        for &next in moves {
            let keys = match next {
                Move::Shift(shift) => {
                    let (from, to, count) = shift.parts();
                    let fewer = vec![Key::ArrowDown; game.board().run_len(from) - count];
                    [vec![digit(from)], fewer, vec![digit(to)]].concat()
                }
                Move::Deal => vec![Key::D],
                Move::Undo => vec![Key::U],
            };
            self.send(keys.into_iter().flat_map(stroke));
            game.play(next).unwrap();
        }
    }

    /// The cells that follow a mode's name in the statistics, which must be one click away.
    pub(crate) fn statistics(&mut self, mode: &str) -> Vec<String> {
        self.row_under("Played", mode)
    }

    /// The same for races.
    pub(crate) fn race_statistics(&mut self, suits: &str) -> Vec<String> {
        self.row_under("Races", suits)
    }

    fn row_under(&mut self, heading: &str, mode: &str) -> Vec<String> {
        self.click("Statistics");
        self.pass(0.2);
        let labels = self.widgets().into_iter().map(|(label, _)| label);
        let cells = labels.skip_while(|label| label != heading).skip_while(|label| label != mode);
        let row = cells.skip(1).take(5).collect();
        self.key(Key::Escape);
        row
    }

    /// How long the app says that it can go without another frame.
    pub(crate) fn rest(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }
}
