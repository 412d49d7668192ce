//! Sorts out slips of the hand before any control sees them.
//!
//! Every press passes through here. A tap is dropped if it is the second half of a double click,
//! if it lands on a control that has only just appeared, or if another control takes its place
//! before it ends. A gesture is called off by a second finger, or by the screen turning. A press
//! that becomes a drag is always let through.

use egui::{
    Context, Event, Id, ImeEvent, Key, Modifiers, Plugin, PointerButton, PointerState, Pos2,
    RawInput, Rect, Response, TouchId, TouchPhase, Ui, pos2,
};

use crate::theme::TAP_DRIFT;

/// Nobody can see a control and aim at it in less time than this.
const NOTICE_SECS: f64 = 0.3;
/// Two presses this close together are on the same spot.
const SAME_SPOT: f32 = 18.0;
/// A gesture is called off by letting go here, far from every control and column.
const NOWHERE: Pos2 = pos2(-1e5, -1e5);

/// How soon a control can be meant to be pressed again.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeat {
    /// Most controls. The wait is the usual length of a double click.
    Rarely,
    /// The cards, where the one that was just uncovered may be the next to play.
    Soon,
    /// Undo and the like, which people drum on.
    Quickly,
    /// Text, in which a double click selects a word.
    AtOnce,
}

impl Repeat {
    fn after_secs(self) -> f64 {
        match self {
            Self::Rarely => 0.5,
            Self::Soon => 0.35,
            Self::Quickly => 0.16,
            Self::AtOnce => 0.0,
        }
    }
}

/// Declares a control, in every frame that draws it. It is a new one whenever `key` changes. Of
/// two that overlap, the one that is declared later is on top.
pub(crate) fn guard_area(ctx: &Context, key: Id, rect: Rect, repeat: Repeat) {
    declare(ctx, key, key, rect, repeat);
}

/// The same, for a widget.
pub(crate) fn guard(response: &Response, repeat: Repeat) {
    guard_area(&response.ctx, response.id, response.interact_rect, repeat);
}

/// Adds one widget that is known by its label. If it says something else, it is another control,
/// even in the same place, unless people drum on it: such a one may count the presses.
pub(super) fn add_guarded(
    ui: &mut Ui,
    label: &str,
    repeat: Repeat,
    add: impl FnOnce(&mut Ui) -> Response,
) -> Response {
    let id = ui.next_auto_id();
    let key = if repeat == Repeat::Quickly { id } else { Id::unique(label) };
    // egui numbers widgets in their order, so one that takes another's place would get its click.
    let is_anothers = |slips: &mut Slips| {
        slips.last_tap.and_then(|tap| tap.control).is_some_and(|it| it.id == id && it.key != key)
    };
    if ui.ctx().interaction_snapshot(|now| now.clicked == Some(id))
        && ui.ctx().with_plugin(is_anothers) == Some(true)
    {
        ui.skip_ahead_auto_ids(1);
    }
    let response = add(ui);
    declare(ui.ctx(), key, response.id, response.interact_rect, repeat);
    response
}

fn declare(ctx: &Context, key: Id, id: Id, rect: Rect, repeat: Repeat) {
    let now = ctx.input(|input| input.time);
    ctx.with_plugin(|slips: &mut Slips| {
        let known = slips.shown.iter().find(|control| control.key == key);
        let (appeared_at, pointer_then) =
            known.map_or((now, slips.pointer), |known| (known.appeared_at, known.pointer_then));
        slips.drawing.push(Control { key, id, rect, repeat, appeared_at, pointer_then });
    });
}

/// When the latest press was really made, by egui's clock. It may have waited for a slow frame.
pub(crate) fn note_press_time(ctx: &Context, secs: Option<f64>) {
    ctx.with_plugin(|slips: &mut Slips| slips.pressed_at = secs);
}

pub(crate) fn install(ctx: &Context) {
    ctx.add_plugin(Slips::default());
}

#[derive(Clone, Copy)]
struct Control {
    key: Id,
    /// What egui knows it by.
    id: Id,
    rect: Rect,
    repeat: Repeat,
    appeared_at: f64,
    /// Where the pointer was when it appeared. A finger in the air could be anywhere.
    pointer_then: Option<Pos2>,
}

#[derive(Clone, Copy)]
struct Press {
    pos: Pos2,
    moment: Moment,
    control: Option<Control>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// It looks like a slip, so no control is told of it unless it becomes a drag.
    HeldBack,
    Tap,
    Drag,
}

#[derive(Clone, Copy)]
struct Moment {
    secs: f64,
    frame: u64,
}

#[derive(Default)]
struct Slips {
    /// The controls of the last frame, which is what the player is looking at.
    shown: Vec<Control>,
    drawing: Vec<Control>,
    press: Option<Press>,
    /// The last tap that was let through, with the frame in which it ended.
    last_tap: Option<Press>,
    pressed_at: Option<f64>,
    pointer: Option<Pos2>,
    fingers: Vec<TouchId>,
    screen_width: f32,
    /// Whether an input method is in the middle of a word.
    composing: bool,
}

impl Plugin for Slips {
    fn debug_name(&self) -> &'static str {
        "slips"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.shown = std::mem::take(&mut self.drawing);
        let predicted = || ctx.input(|last| last.time) + f64::from(input.predicted_dt);
        let now =
            Moment { secs: input.time.unwrap_or_else(predicted), frame: ctx.cumulative_frame_nr() };
        self.drop_composing_enter(&mut input.events);
        let events = std::mem::take(&mut input.events);
        // The height alone also changes when a phone's keyboard opens.
        if let Some(width) = input.screen_rect.map(|screen| screen.width())
            && std::mem::replace(&mut self.screen_width, width) != width
        {
            self.call_off(&mut input.events);
        }
        for event in events {
            self.filter(event, now, &mut input.events);
        }
        forget_the_way_to_a_press(ctx, &input.events);
    }
}

/// If a mouse moves and presses in one frame, egui counts that way as part of the drag, and a list
/// would scroll by it.
fn forget_the_way_to_a_press(ctx: &Context, events: &[Event]) {
    let pressed_at = events.iter().find_map(|event| match *event {
        Event::PointerButton { pos, pressed: true, .. } => Some(pos),
        _ => None,
    });
    ctx.input_mut(|input| {
        let way = input.pointer.latest_pos().zip(pressed_at).map(|(from, to)| from.distance(to));
        if !input.pointer.any_down() && way > Some(TAP_DRIFT) {
            input.pointer = PointerState::default();
        }
    });
}

impl Slips {
    fn filter(&mut self, event: Event, now: Moment, passed: &mut Vec<Event>) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                self.move_to(pos, pressed, passed);
                let meant = if pressed { self.begin(pos, now, passed) } else { self.end(now) };
                if !meant {
                    return;
                }
            }
            Event::PointerMoved(pos) => self.move_to(pos, false, passed),
            Event::PointerGone => self.pointer = None,
            Event::Touch { id, phase, .. } if phase != TouchPhase::Move => {
                self.fingers.retain(|&finger| finger != id);
                self.fingers.extend((phase == TouchPhase::Start).then_some(id));
                if phase == TouchPhase::Cancel || self.fingers.len() > 1 {
                    self.call_off(passed);
                }
            }
            Event::WindowFocused(false) => {
                self.fingers.clear();
                self.call_off(passed);
            }
            _ => {}
        }
        passed.push(event);
    }

    fn move_to(&mut self, pos: Pos2, is_new_press: bool, passed: &mut Vec<Event>) {
        self.pointer = Some(pos);
        if let Some(press) = &mut self.press
            && !is_new_press
            && press.pos.distance(pos) > TAP_DRIFT
            && std::mem::replace(&mut press.stage, Stage::Drag) == Stage::HeldBack
        {
            passed.push(primary_button(press.pos, true));
        }
    }

    /// Says whether the press is to be passed on.
    fn begin(&mut self, pos: Pos2, now: Moment, passed: &mut Vec<Event>) -> bool {
        // A browser reports each touch twice: as a pointer, and as a touch.
        if self.press.is_some_and(|press| press.pos.distance(pos) <= TAP_DRIFT) {
            return false;
        }
        self.call_off(passed);
        let control = self.shown.iter().rfind(|control| control.rect.contains(pos)).copied();
        let moment = Moment { secs: self.pressed_at.unwrap_or(now.secs), ..now };
        let mut press = Press { pos, moment, control, stage: Stage::Tap };
        if self.last_tap.is_some_and(|tap| press.doubles(&tap)) || press.is_too_soon() {
            press.stage = Stage::HeldBack;
        }
        self.press = Some(press);
        press.stage == Stage::Tap
    }

    /// Says whether the release is to be passed on.
    fn end(&mut self, now: Moment) -> bool {
        let Some(mut press) = self.press.take() else { return false };
        press.moment.frame = now.frame;
        match press.stage {
            Stage::HeldBack => return false,
            Stage::Tap => self.last_tap = Some(press),
            Stage::Drag => self.last_tap = None,
        }
        true
    }

    fn call_off(&mut self, passed: &mut Vec<Event>) {
        if self.press.take().is_some_and(|press| press.stage != Stage::HeldBack) {
            let release = primary_button(NOWHERE, false);
            passed.extend([Event::PointerMoved(NOWHERE), release, Event::PointerGone]);
        }
    }

    /// The Enter that confirms a word belongs to the input method.
    fn drop_composing_enter(&mut self, events: &mut Vec<Event>) {
        let mut in_a_word = self.composing;
        for event in &*events {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => self.composing = !text.is_empty(),
                Event::Ime(ImeEvent::Commit(_)) | Event::WindowFocused(false) => {
                    self.composing = false;
                }
                _ => {}
            }
            in_a_word |= self.composing;
        }
        let count = events.len();
        events.retain(|event| {
            !(in_a_word && matches!(event, Event::Key { key: Key::Enter, pressed: true, .. }))
        });
        // An input method that never says that the word is over must not hold Enter for ever.
        self.composing &= events.len() == count;
    }
}

impl Press {
    /// Whether it makes a double click of an earlier tap.
    fn doubles(&self, tap: &Self) -> bool {
        let repeat = tap.control.map_or(Repeat::Rarely, |control| control.repeat);
        let same_control = self.control.zip(tap.control).is_some_and(|(a, b)| a.key == b.key);
        let same_place =
            self.pos.distance(tap.pos) <= SAME_SPOT || (same_control && repeat == Repeat::Rarely);
        // A window times presses by their frames, so one that waited for a slow frame looks late.
        let at_once = self.moment.secs - tap.moment.secs < repeat.after_secs()
            || self.moment.frame <= tap.moment.frame + 1;
        same_place && at_once && repeat != Repeat::AtOnce
    }

    /// Whether its control appeared under the pointer too lately to have been aimed at.
    fn is_too_soon(&self) -> bool {
        self.control.is_some_and(|control| {
            self.moment.secs - control.appeared_at < NOTICE_SECS
                && control.pointer_then.is_none_or(|then| then.distance(self.pos) <= SAME_SPOT)
        })
    }
}

fn primary_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
