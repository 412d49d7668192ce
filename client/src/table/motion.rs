//! Where each card is drawn while it travels to where it belongs.

use egui::{Rect, emath::easing::cubic_out};
use spider_engine::{PACK, Slot};

const FLIGHT_SECS: f64 = 0.2;
const TURN_SECS: f64 = 0.18;

/// Where a card belongs.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target {
    pub(super) rect: Rect,
    pub(super) pile: Pile,
    pub(super) face_up: bool,
    /// How long it waits before leaving for another pile, so that cards go one after another.
    pub(super) delay: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pile {
    Stock,
    Column(usize),
    Complete,
    Hand,
}

/// A card at one moment.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pose {
    pub(super) rect: Rect,
    pub(super) face_up: bool,
    /// It is between piles, and so above them all.
    pub(super) aloft: bool,
    pub(super) at_rest: bool,
}

#[derive(Clone, Copy)]
struct Journey {
    from: Rect,
    to: Target,
    leaves_at: f64,
    changes_pile: bool,
    turns_at: f64,
}

impl Journey {
    fn resting(to: Target) -> Self {
        Self { from: to.rect, to, leaves_at: f64::MIN, changes_pile: false, turns_at: f64::MIN }
    }

    fn flown(&self, now: f64) -> f32 {
        ((now - self.leaves_at) / FLIGHT_SECS).clamp(0.0, 1.0) as f32
    }

    fn rect(&self, now: f64) -> Rect {
        self.from.lerp_towards(&self.to.rect, cubic_out(self.flown(now)))
    }
}

pub(super) struct Motion {
    journeys: [Option<Journey>; PACK],
    area: Option<Rect>,
    /// Whether cards jump to their places in this frame.
    jump: bool,
}

impl Default for Motion {
    fn default() -> Self {
        Self { journeys: [None; PACK], area: None, jump: false }
    }
}

impl Motion {
    /// Cards keep up with a window that is being resized, rather than trail behind it.
    pub(super) fn begin_frame(&mut self, area: Rect, reduced: bool) {
        self.jump = reduced || self.area.replace(area).is_some_and(|before| before != area);
    }

    /// A card that has not been seen before comes from `stock`.
    pub(super) fn pose(&mut self, slot: Slot, target: Target, stock: Rect, now: f64) -> Pose {
        let undealt = Target { rect: stock, pile: Pile::Stock, face_up: false, delay: 0.0 };
        let journey = self.journeys[slot.index()].get_or_insert(Journey::resting(undealt));
        if self.jump || target.pile == Pile::Hand {
            *journey = Journey::resting(target);
        }
        let changes_pile = target.pile != journey.to.pile;
        let waits =
            changes_pile && (journey.to.pile == Pile::Stock || target.pile == Pile::Complete);
        let starts_at = now + if waits { target.delay } else { 0.0 };
        if target.rect != journey.to.rect {
            journey.changes_pile =
                changes_pile || (journey.changes_pile && journey.flown(now) < 1.0);
            journey.from = journey.rect(now);
            // It leaves a frame early, so that the frame which brings the input already shows it.
            journey.leaves_at = starts_at - 0.016;
        }
        if target.face_up != journey.to.face_up {
            journey.turns_at = starts_at.max(journey.leaves_at);
        }
        journey.to = target;

        let turned = ((now - journey.turns_at) / TURN_SECS).clamp(0.0, 1.0) as f32;
        let flying = journey.flown(now) < 1.0;
        Pose {
            rect: journey.rect(now).scale_from_center2(egui::vec2((2.0 * turned - 1.0).abs(), 1.0)),
            face_up: target.face_up == (turned >= 0.5),
            aloft: target.pile == Pile::Hand || (flying && journey.changes_pile),
            at_rest: !flying && turned >= 1.0,
        }
    }
}
