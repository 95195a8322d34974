//! Playing sounds, on a thread of its own. Without an audio device, or when that goes away, there
//! is silence and no error.

use crate::shell::sound::PlaySound;
use crate::sound::{RATE, Sound};
use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};
use std::collections::HashMap;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// After this much silence the device is closed. That lets it rest, and a projector's speakers are
/// found once they are there.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);
/// Sounds beyond this many in the queue are dropped, as a late sound is worse than none.
const QUEUE_LENGTH: usize = 8;
/// Voices pile up when a device has stopped playing them. Beyond this many, it is opened anew.
const MAX_VOICES: usize = 24;

/// A sound that is playing.
struct Voice {
    samples: Arc<[f32]>,
    /// How many samples have been played. It is below zero while the sound waits for its delay.
    position: f64,
}

type Voices = Arc<Mutex<Vec<Voice>>>;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, queue_sounds);
}

/// Hands the sounds to the audio thread, which is started for the first one.
fn queue_sounds(
    mut requests: MessageReader<PlaySound>,
    mut queue: Local<Option<SyncSender<PlaySound>>>,
) {
    for &sound in requests.read() {
        let queue = queue.get_or_insert_with(|| {
            let (sender, sounds) = sync_channel(QUEUE_LENGTH);
            std::thread::spawn(move || run_audio_thread(&sounds));
            sender
        });
        let _ = queue.try_send(sound);
    }
}

/// Opens the device when a sound comes, and keeps it open for as long as more follow.
fn run_audio_thread(sounds: &Receiver<PlaySound>) {
    let mut cache: HashMap<Sound, Arc<[f32]>> = HashMap::new();
    while let Ok(first) = sounds.recv() {
        let voices = Voices::default();
        let opened_at = Instant::now();
        let stream = open_stream(&voices);
        let following = std::iter::from_fn(|| sounds.recv_timeout(IDLE_TIMEOUT).ok());
        for PlaySound { sound, delay } in std::iter::once(first).chain(following) {
            let Ok(mut voices) = voices.lock() else { break };
            let is_time_to_retry = stream.is_none() && opened_at.elapsed() > IDLE_TIMEOUT;
            if is_time_to_retry || voices.len() > MAX_VOICES {
                break;
            }
            if stream.is_some() {
                let samples = cache
                    .entry(sound)
                    .or_insert_with(|| sound.samples().into())
                    .clone();
                voices.push(Voice {
                    samples,
                    position: -delay * f64::from(RATE),
                });
            }
        }
    }
}

fn open_stream(voices: &Voices) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let stream = match config.sample_format() {
        SampleFormat::I16 => build_mixer::<i16>(&device, config.into(), voices.clone()),
        SampleFormat::I32 => build_mixer::<i32>(&device, config.into(), voices.clone()),
        _ => build_mixer::<f32>(&device, config.into(), voices.clone()),
    }?;
    stream.play().ok()?;
    Some(stream)
}

/// Builds a stream that adds up the voices, resampled to the device's rate, and removes those that
/// have ended.
fn build_mixer<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    voices: Voices,
) -> Option<cpal::Stream> {
    let channels = usize::from(config.channels).max(1);
    let step = f64::from(RATE) / f64::from(config.sample_rate.0);
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let Ok(mut voices) = voices.lock() else {
            return;
        };
        for frame in output.chunks_mut(channels) {
            let mut sum = 0.0;
            voices.retain_mut(|voice| {
                let index = voice.position as usize;
                let Some(&[this, next]) = voice.samples.get(index..index + 2) else {
                    return false;
                };
                sum += if voice.position < 0.0 {
                    0.0
                } else {
                    this.lerp(next, voice.position.fract() as f32)
                };
                voice.position += step;
                true
            });
            frame.fill(T::from_sample(sum.clamp(-1.0, 1.0)));
        }
    };
    device.build_output_stream(&config, fill, |_| {}, None).ok()
}
