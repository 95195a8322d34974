//! Playing sounds, on a thread of its own. Without a device, or when it goes, there is silence and no complaint.

use crate::shell::sound::PlaySound;
use crate::sound::{RATE, Sound};
use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};
use std::collections::HashMap;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// After so much silence the device is let go. So it rests, and a projector's speakers are found once they are there.
const IDLE: Duration = Duration::from_secs(20);

/// Each sound that is playing, with how many of its samples are done: below zero while it waits.
type Voices = Arc<Mutex<Vec<(Arc<[f32]>, f64)>>>;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        |mut sounded: MessageReader<PlaySound>, mut speaker: Local<Option<SyncSender<PlaySound>>>| {
            for &sound in sounded.read() {
                let speaker = speaker.get_or_insert_with(|| {
                    let (sender, sounds) = sync_channel(8);
                    std::thread::spawn(move || serve(&sounds));
                    sender
                });
                // A late sound is worse than none.
                let _ = speaker.try_send(sound);
            }
        },
    );
}

fn serve(sounds: &Receiver<PlaySound>) {
    let mut made: HashMap<Sound, Arc<[f32]>> = HashMap::new();
    while let Ok(first) = sounds.recv() {
        let (voices, opened) = (Voices::default(), Instant::now());
        let stream = open(&voices);
        for PlaySound { sound, delay } in
            std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(IDLE).ok()))
        {
            let Ok(mut voices) = voices.lock() else { break };
            // They pile up when a device has stopped taking them.
            if (stream.is_none() && opened.elapsed() > IDLE) || voices.len() > 24 {
                break;
            }
            if stream.is_some() {
                voices.push((
                    made.entry(sound).or_insert_with(|| sound.samples().into()).clone(),
                    -delay * f64::from(RATE),
                ));
            }
        }
    }
}

fn open(voices: &Voices) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let stream = match config.sample_format() {
        SampleFormat::I16 => mixing::<i16>(&device, config.into(), voices.clone()),
        SampleFormat::I32 => mixing::<i32>(&device, config.into(), voices.clone()),
        _ => mixing::<f32>(&device, config.into(), voices.clone()),
    }?;
    stream.play().ok().map(|()| stream)
}

fn mixing<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    voices: Voices,
) -> Option<cpal::Stream> {
    let (channels, step) = (usize::from(config.channels).max(1), f64::from(RATE) / f64::from(config.sample_rate.0));
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let Ok(mut voices) = voices.lock() else { return };
        for frame in output.chunks_mut(channels) {
            let mut sum = 0.0;
            voices.retain_mut(|(samples, done)| {
                let Some(&[this, next]) = samples.get(*done as usize..*done as usize + 2) else { return false };
                sum += if *done < 0.0 { 0.0 } else { this.lerp(next, done.fract() as f32) };
                *done += step;
                true
            });
            frame.fill(T::from_sample(sum.clamp(-1.0, 1.0)));
        }
    };
    device.build_output_stream(&config, fill, |_| {}, None).ok()
}
