//! The game's sounds, made of two voices: a soft bell, and the flick of a card.

use std::f32::consts::TAU;

/// In order of importance. Of those that come in one frame, only the last is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    Card,
    Deal,
    Tick,
    Overtaken,
    Refusal,
    Run,
    Go,
    Call,
    Finish,
}

/// A voice has faded to a thousandth at its end, where it is cut off.
const FADE: f32 = 6.9;
/// A sudden start would click.
const ATTACK_SECS: f32 = 0.004;

impl Sound {
    /// One channel, at `rate` samples a second. `volume` is from 0 to 1.
    pub(crate) fn samples(self, rate: u32, volume: f32) -> Vec<f32> {
        // Loudness follows the square more nearly than the amplitude.
        let mut mix = Mix { samples: Vec::new(), rate: rate as f32, gain: volume * volume };
        match self {
            Self::Card => mix.flick(0.0, 0.5),
            Self::Deal => (0..10_u8).for_each(|card| mix.flick(0.032 * f32::from(card), 0.3)),
            Self::Tick => mix.tune(&[-2], 0.0, 0.25),
            Self::Overtaken => mix.tune(&[-2, -5], 0.13, 0.4),
            Self::Refusal => mix.tune(&[-12, -14], 0.09, 0.2),
            Self::Run => mix.tune(&[3, 7, 10, 15], 0.07, 0.6),
            Self::Go => mix.tune(&[10], 0.0, 0.8),
            Self::Call => mix.tune(&[3, 10, 7, 15], 0.14, 0.7),
            Self::Finish => mix.tune(&[3, 7, 10, 15, 10, 15, 19], 0.11, 1.2),
        }
        mix.samples
    }
}

struct Mix {
    samples: Vec<f32>,
    rate: f32,
    gain: f32,
}

impl Mix {
    /// Notes are in semitones above the A of 440 Hz.
    fn tune(&mut self, notes: &[i8], every_secs: f32, ring_secs: f32) {
        for (index, &note) in notes.iter().enumerate() {
            let pitch = 440.0 * (f32::from(note) / 12.0).exp2();
            let bell = |secs: f32| {
                let phase = TAU * pitch * secs;
                0.24 * phase.sin() + 0.06 * (2.0 * phase).sin() * (-secs * 14.0).exp()
            };
            self.add(every_secs * index as f32, ring_secs, bell);
        }
    }

    /// Dull noise over a low knock.
    fn flick(&mut self, at_secs: f32, strength: f32) {
        let (mut seed, mut dull) = (at_secs.to_bits() | 1, 0.0);
        let smoothing = (TAU * 1800.0 / self.rate).min(1.0);
        self.add(at_secs, 0.09, |secs| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            dull += (seed.cast_signed() as f32 / i32::MAX as f32 - dull) * smoothing;
            strength * (dull + 0.4 * (TAU * 190.0 * secs).sin())
        });
    }

    fn add(&mut self, at_secs: f32, length_secs: f32, mut wave: impl FnMut(f32) -> f32) {
        let [start, length] = [at_secs, length_secs].map(|secs| (secs * self.rate) as usize);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        for (index, sample) in self.samples[start..start + length].iter_mut().enumerate() {
            let secs = index as f32 / self.rate;
            let envelope = (secs / ATTACK_SECS).min(1.0) * (-FADE * secs / length_secs).exp();
            *sample += self.gain * envelope * wave(secs);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_short_and_audible_and_neither_clips_nor_clicks() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
        for sound in [Card, Deal, Tick, Overtaken, Refusal, Run, Go, Call, Finish] {
            for rate in [24_000, 48_000] {
                let samples = sound.samples(rate, 1.0);
                assert!(samples.len() < 2 * rate as usize, "{sound:?}");
                assert!((0.1..0.7).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
                assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.002, "{sound:?}");
                assert!(peak(&sound.samples(rate, 0.5)) < 0.3 * peak(&samples), "{sound:?}");
            }
        }
    }
}
