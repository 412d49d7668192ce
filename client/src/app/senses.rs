//! Turns cues into sound, vibration, a call to another window, and speech.

use egui::{Context, Id};

use crate::{cue::Cue, platform::Platform, store::Prefs, widgets};

#[derive(Default)]
pub(super) struct Senses {
    /// What a screen reader is to say, once a frame has been drawn.
    unspoken: Vec<String>,
    /// What it was last given. The count makes the same words news again.
    spoken: (u64, String),
    /// Whether this frame has no accessibility tree.
    is_resting: bool,
}

/// A hidden window may be told much. Only this many of the latest are spoken.
const MOST_UNSPOKEN: usize = 16;

impl Senses {
    pub(super) fn take_cues(&mut self, ctx: &Context, platform: &mut Platform, prefs: &Prefs) {
        let cues = Cue::take_all(ctx);
        if let Some(sound) = cues.iter().filter_map(Cue::sound).max().filter(|_| !prefs.muted) {
            platform.play(sound, prefs.volume.min(100) as f32 / 100.0);
        }
        if let Some(pattern) = cues.iter().find_map(Cue::vibration).filter(|_| prefs.vibrates) {
            platform.vibrate(pattern);
        }
        if let Some(text) = cues.iter().find_map(Cue::alert) {
            platform.call(ctx, text, prefs.notifies);
        }
        self.unspoken.extend(cues.into_iter().filter_map(Cue::into_speech));
        self.unspoken.drain(..self.unspoken.len().saturating_sub(MOST_UNSPOKEN));
    }

    /// Adds a node to the accessibility tree that has words, and no place on the screen.
    pub(super) fn speak(&mut self, ctx: &Context) {
        let (count, words) = &mut self.spoken;
        if !self.unspoken.is_empty() && !self.is_resting {
            (*count, *words) = (*count + 1, std::mem::take(&mut self.unspoken).join(". "));
        }
        widgets::aside(ctx, Id::unique(("speech", *count)), words);
    }

    /// A page builds the tree whether or not anyone reads it, and that is a fifth of a frame. It can
    /// wait for the end of a drag, when frames matter most.
    pub(super) fn rest_while_dragging(&mut self, ctx: &Context) {
        let is_dragging =
            ctx.input(|it| it.pointer.any_down() && it.pointer.is_decidedly_dragging());
        match (std::mem::replace(&mut self.is_resting, is_dragging), is_dragging) {
            (false, true) => ctx.disable_accesskit(),
            (true, false) => {
                ctx.enable_accesskit();
                ctx.request_repaint();
            }
            _ => {}
        }
    }
}
