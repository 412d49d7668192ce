//! Through the system's own mixer. The device is held only while sounds keep coming, so that the
//! next ones follow a change to headphones.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, mpsc::Receiver},
    time::Duration,
};

use cpal::{
    OutputCallbackInfo, Stream,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use crate::sound::Sound;

const HOLD: Duration = Duration::from_secs(10);

/// The samples that have yet to be played.
type Waiting = Arc<Mutex<VecDeque<f32>>>;

pub(super) fn play_all(queue: &Receiver<(Sound, f32)>) {
    for first in queue {
        let waiting = Waiting::default();
        let Some((_stream, rate)) = open(waiting.clone()) else { continue };
        let rest = std::iter::from_fn(|| queue.recv_timeout(HOLD).ok());
        for (sound, volume) in [first].into_iter().chain(rest) {
            let samples = sound.samples(rate, volume);
            let Ok(mut waiting) = waiting.lock() else { break };
            let length = waiting.len().max(samples.len());
            waiting.resize(length, 0.0);
            waiting.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
        }
    }
}

fn open(waiting: Waiting) -> Option<(Stream, u32)> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let fill = move |buffer: &mut [f32], _: &OutputCallbackInfo| {
        let Ok(mut waiting) = waiting.lock() else { return };
        buffer
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(waiting.pop_front().unwrap_or(0.0)));
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok().map(|()| (stream, rate))
}
