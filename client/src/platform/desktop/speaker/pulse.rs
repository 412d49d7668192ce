//! Through the socket of `PulseAudio`, which `PipeWire` serves too. Each sound is a stream.

use std::{
    io::{Cursor, Read},
    sync::mpsc::Receiver,
};

use pulseaudio::{
    AsPlaybackSource, Client, ClientError,
    protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec, stream::BufferAttr},
};
use tokio::runtime::Handle;

use crate::sound::Sound;

const RATE: u32 = 48_000;
/// 40 ms. The server's own choice is two seconds, and the sound would be that late.
const BUFFER_BYTES: u32 = RATE * 4 / 25;

pub(super) fn play_all(queue: &Receiver<(Sound, f32)>) {
    let mut client = None;
    for (sound, volume) in queue {
        client = client.or_else(|| Client::from_env(c"Spider Race").ok());
        client.take_if(|client| start(client, &sound.samples(RATE, volume)).is_err());
    }
}

fn start(client: &Client, samples: &[f32]) -> Result<(), ClientError> {
    let mut bytes = Cursor::new(Vec::from_iter(samples.iter().flat_map(|it| it.to_le_bytes())));
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    let mut params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        ..PlaybackStreamParams::default()
    };
    params.flags.adjust_latency = true;
    let opening = client.create_playback_stream(params, source.as_playback_source());
    let stream = Handle::current().block_on(opening)?;
    tokio::spawn(async move { _ = stream.play_all().await });
    Ok(())
}
