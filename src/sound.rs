//! The program's sound effects, synthesised from sine waves and noise.

use std::f32::consts::TAU;

/// The sample rate in hertz. All sounds have one channel.
pub const RATE: u32 = 48_000;

const MIDDLE_C_HERTZ: f32 = 261.63;
/// A note is the sum of this many harmonics, including the fundamental.
const HARMONICS: i32 = 5;
/// A note fades in over this many seconds.
const NOTE_ATTACK: f32 = 0.004;
/// A note ends after this multiple of its decay time.
const DECAYS_PER_NOTE: f32 = 6.0;

/// The noise at the start of a sound fades in over this many seconds.
const NOISE_ATTACK: f32 = 0.002;
/// The noise fades to about a third in this many seconds.
const NOISE_DECAY: f32 = 0.012;
/// The coefficient of the low-pass filter that muffles the noise.
const NOISE_SMOOTHING: f32 = 0.2;
const NOISE_GAIN: f32 = 3.0;
/// The noise comes from a linear congruential generator with these parameters.
const LCG_MULTIPLIER: u32 = 1_664_525;
const LCG_INCREMENT: u32 = 1_013_904_223;

/// Catches are this much louder in the sound track of a loop.
const LOOP_GAIN: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Catch,
    Drop,
    /// The juggler has done this many quarters of the rounds: one, two or three.
    Count(u8),
    /// One of the quiz's last seconds passes.
    Tick,
    /// The metronome clicks. The flag is true on the first beat of a round.
    Beat(bool),
    Wrong,
    Right,
    /// The card at this place in a lay turns over. Each sounds a little higher than the one before.
    Card(u8),
    Win,
}

/// One note, with its times in seconds.
struct Note {
    start: f32,
    hertz: f32,
    loudness: f32,
    /// The time in which the note fades to about a third.
    decay: f32,
    /// How loud each overtone is, as a share of the one below.
    brightness: f32,
}

/// Makes a note whose pitch is `step` semitones above middle C.
fn note(start: f32, step: f32, loudness: f32, decay: f32, brightness: f32) -> Note {
    Note {
        start,
        hertz: MIDDLE_C_HERTZ * (step / 12.0).exp2(),
        loudness,
        decay,
        brightness,
    }
}

impl Sound {
    /// Returns the sound's notes, and the loudness of the burst of noise that it begins with.
    fn notes_and_noise(self) -> (Vec<Note>, f32) {
        /// The major pentatonic scale, in semitones.
        const PENTATONIC: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
        match self {
            Self::Catch => (vec![note(0.0, -5.0, 0.16, 0.018, 0.35)], 0.14),
            Self::Drop => (
                vec![
                    note(0.0, -14.0, 0.4, 0.05, 0.5),
                    note(0.22, -3.0, 0.14, 0.12, 0.6),
                    note(0.44, -7.0, 0.14, 0.22, 0.6),
                ],
                0.3,
            ),
            Self::Count(quarter) => (
                vec![note(0.0, 10.0 + 3.0 * f32::from(quarter), 0.22, 0.12, 0.2)],
                0.0,
            ),
            Self::Tick => (vec![note(0.0, 21.0, 0.18, 0.02, 0.3)], 0.05),
            Self::Beat(is_first) => (
                vec![note(
                    0.0,
                    if is_first { 31.0 } else { 24.0 },
                    0.42,
                    0.014,
                    0.3,
                )],
                0.08,
            ),
            Self::Wrong => (
                vec![
                    note(0.0, -8.0, 0.2, 0.09, 0.72),
                    note(0.16, -12.0, 0.2, 0.16, 0.72),
                ],
                0.0,
            ),
            Self::Right => {
                let arpeggio = [(0.0, 7.0), (0.08, 12.0), (0.16, 16.0)]
                    .map(|(start, step)| note(start, step, 0.19, 0.2, 0.25));
                (arpeggio.into(), 0.0)
            }
            Self::Card(place) => {
                let step = 7.0 + PENTATONIC[usize::from(place).min(PENTATONIC.len() - 1)];
                (vec![note(0.01, step, 0.18, 0.09, 0.2)], 0.2)
            }
            Self::Win => {
                let run = [
                    (0.0, -5.0),
                    (0.14, 0.0),
                    (0.28, 4.0),
                    (0.42, 7.0),
                    (0.7, 4.0),
                ]
                .map(|(start, step)| note(start, step, 0.15, 0.13, 0.62));
                let chord =
                    [-12.0, 0.0, 4.0, 7.0, 12.0].map(|step| note(0.84, step, 0.09, 0.45, 0.55));
                (run.into_iter().chain(chord).collect(), 0.0)
            }
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let (notes, noise_loudness) = self.notes_and_noise();
        let seconds = notes
            .iter()
            .map(|note| note.start + note.duration())
            .fold(0.0, f32::max);
        let mut random = 1_u32;
        let mut muffled = 0.0;
        let sample = |index: u32| {
            let time = index as f32 / RATE as f32;
            random = random
                .wrapping_mul(LCG_MULTIPLIER)
                .wrapping_add(LCG_INCREMENT);
            let white_noise = random as i32 as f32 / i32::MAX as f32;
            muffled += NOISE_SMOOTHING * (white_noise - muffled);
            let attack = (time / NOISE_ATTACK).min(1.0);
            let noise =
                NOISE_GAIN * noise_loudness * muffled * attack * (-time / NOISE_DECAY).exp();
            noise
                + notes
                    .iter()
                    .map(|note| note.at(time - note.start))
                    .sum::<f32>()
        };
        (0..(seconds * RATE as f32) as u32).map(sample).collect()
    }
}

impl Note {
    fn duration(&self) -> f32 {
        DECAYS_PER_NOTE * self.decay
    }

    /// Returns the note's sample at `time` seconds after its start.
    fn at(&self, time: f32) -> f32 {
        if !(0.0..self.duration()).contains(&time) {
            return 0.0;
        }
        let overtones = (1..=HARMONICS).map(|number| {
            self.brightness.powi(number - 1) * (TAU * self.hertz * number as f32 * time).sin()
        });
        self.loudness
            * (time / NOTE_ATTACK).min(1.0)
            * (-time / self.decay).exp()
            * overtones.sum::<f32>()
    }
}

/// Returns the sound track of a loop that is `seconds` long, with a catch at each time in
/// `catches`. A catch that rings on beyond the end wraps around to the start.
pub fn looped(catches: &[f64], seconds: f64) -> Vec<f32> {
    let catch = Sound::Catch.samples();
    let length = ((seconds * f64::from(RATE)).round() as usize).max(1);
    let mut track = vec![0.0; length];
    for start in catches
        .iter()
        .map(|second| (second * f64::from(RATE)) as usize)
    {
        for (index, sample) in (start..).zip(&catch) {
            track[index % length] += LOOP_GAIN * sample;
        }
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_heard_and_neither_clips_nor_clicks() {
        use Sound::*;
        for sound in [
            Catch,
            Drop,
            Count(3),
            Tick,
            Beat(true),
            Wrong,
            Right,
            Card(200),
            Win,
        ] {
            let samples = sound.samples();
            let peak = samples
                .iter()
                .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.95).contains(&peak), "{sound:?}: {peak}");
            assert!(
                samples[0].abs() < 0.003 && samples[samples.len() - 1].abs() < 0.003,
                "{sound:?}"
            );
        }
    }

    #[test]
    fn a_catch_at_the_end_of_a_loop_goes_on_at_its_start() {
        let (late, early) = (looped(&[0.99], 1.0), looped(&[0.0], 1.0));
        assert_eq!((late.len(), &late[..500]), (48_000, &early[480..980]));
    }
}
