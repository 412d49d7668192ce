//! What happens to a player. Sound, vibration, the title and a screen reader's announcements all
//! follow from it.

use egui::{Context, Id};

use crate::sound::Sound;

/// Each text is for a screen reader.
#[derive(Clone)]
pub(crate) enum Cue {
    Move(String),
    Deal(String),
    Run(String),
    Refusal(String),
    Finish(String),
    Overtaken(String),
    /// The room has begun a race, perhaps while the player was looking elsewhere.
    RaceBegins,
    /// One of the last seconds before the start.
    Countdown,
    Go,
    /// Lets the player hear the volume.
    Sample,
    /// Something that is only spoken.
    Words(String),
}

impl Cue {
    /// The app takes it up at the end of the frame, or of its logic if the window is hidden.
    pub(crate) fn raise(self, ctx: &Context) {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Self>>(Id::NULL).push(self));
    }

    pub(crate) fn take_all(ctx: &Context) -> Vec<Self> {
        ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }

    pub(crate) fn sound(&self) -> Option<Sound> {
        Some(match self {
            Self::Move(_) => Sound::Card,
            Self::Deal(_) => Sound::Deal,
            Self::Run(_) => Sound::Run,
            Self::Refusal(_) => Sound::Refusal,
            Self::Finish(_) => Sound::Finish,
            Self::Overtaken(_) => Sound::Overtaken,
            Self::RaceBegins => Sound::Call,
            Self::Countdown | Self::Sample => Sound::Tick,
            Self::Go => Sound::Go,
            Self::Words(_) => return None,
        })
    }

    /// Milliseconds on, off, on and so forth.
    pub(crate) fn vibration(&self) -> Option<&'static [u16]> {
        match self {
            Self::Refusal(_) => Some(&[25, 50, 25]),
            Self::Run(_) | Self::Overtaken(_) => Some(&[40]),
            Self::Go => Some(&[80]),
            Self::RaceBegins | Self::Finish(_) => Some(&[80, 60, 80, 60, 160]),
            Self::Move(_) | Self::Deal(_) | Self::Countdown | Self::Sample | Self::Words(_) => None,
        }
    }

    /// What to tell someone who is in another tab or window.
    pub(crate) fn alert(&self) -> Option<&'static str> {
        matches!(self, Self::RaceBegins).then(|| t!("the-race-is-starting"))
    }

    pub(crate) fn into_speech(self) -> Option<String> {
        match self {
            Self::Move(text)
            | Self::Deal(text)
            | Self::Run(text)
            | Self::Refusal(text)
            | Self::Finish(text)
            | Self::Overtaken(text)
            | Self::Words(text) => Some(text),
            Self::Go => Some(t!("go").into()),
            // The countdown on the screen speaks for itself.
            Self::RaceBegins | Self::Countdown | Self::Sample => None,
        }
    }
}
