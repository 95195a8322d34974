//! Every sound, worked out from sines and noise.

use std::f32::consts::TAU;

/// Samples in a second, of one channel.
pub const RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Catch,
    Drop,
    /// One, two or three quarters of the rounds.
    Count(u8),
    /// The quiz's last seconds.
    Tick,
    /// The metronome, and whether a round begins.
    Beat(bool),
    Wrong,
    Right,
    /// A card turns over. Each is a little higher than the last.
    Card(u8),
    Win,
}

/// One note, with its times in seconds.
struct Note {
    start: f32,
    hertz: f32,
    loudness: f32,
    /// In which it fades to about a third.
    decay: f32,
    /// How loud each overtone is, as a share of the one below.
    brightness: f32,
}

/// `step` is in semitones above middle C.
fn note(start: f32, step: f32, loudness: f32, decay: f32, brightness: f32) -> Note {
    Note { start, hertz: 261.63 * (step / 12.0).exp2(), loudness, decay, brightness }
}

impl Sound {
    /// With the loudness of the puff of noise that it begins with.
    fn score(self) -> (Vec<Note>, f32) {
        const MAJOR: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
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
            Self::Count(quarter) => (vec![note(0.0, 10.0 + 3.0 * f32::from(quarter), 0.22, 0.12, 0.2)], 0.0),
            Self::Tick => (vec![note(0.0, 21.0, 0.18, 0.02, 0.3)], 0.05),
            Self::Beat(is_first) => (vec![note(0.0, if is_first { 31.0 } else { 24.0 }, 0.42, 0.014, 0.3)], 0.08),
            Self::Wrong => (vec![note(0.0, -8.0, 0.2, 0.09, 0.72), note(0.16, -12.0, 0.2, 0.16, 0.72)], 0.0),
            Self::Right => (
                [7.0, 12.0, 16.0]
                    .into_iter()
                    .zip([0.0, 0.08, 0.16])
                    .map(|(step, start)| note(start, step, 0.19, 0.2, 0.25))
                    .collect(),
                0.0,
            ),
            Self::Card(place) => {
                (vec![note(0.01, 7.0 + MAJOR[usize::from(place).min(MAJOR.len() - 1)], 0.18, 0.09, 0.2)], 0.2)
            }
            Self::Win => {
                let run = [(0.0, -5.0), (0.14, 0.0), (0.28, 4.0), (0.42, 7.0), (0.7, 4.0)]
                    .map(|(start, step)| note(start, step, 0.15, 0.13, 0.62));
                (
                    run.into_iter()
                        .chain([-12.0, 0.0, 4.0, 7.0, 12.0].map(|step| note(0.84, step, 0.09, 0.45, 0.55)))
                        .collect(),
                    0.0,
                )
            }
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let (notes, puff) = self.score();
        let seconds = notes.iter().map(|note| note.start + 6.0 * note.decay).fold(0.0, f32::max);
        let (mut noise, mut muffled) = (1_u32, 0.0);
        let sample = |index: u32| {
            let time = index as f32 / RATE as f32;
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            muffled += 0.2 * (noise as i32 as f32 / i32::MAX as f32 - muffled);
            let onset = (time / 0.002).min(1.0);
            3.0 * puff * muffled * onset * (-time / 0.012).exp()
                + notes.iter().map(|note| note.at(time - note.start)).sum::<f32>()
        };
        (0..(seconds * RATE as f32) as u32).map(sample).collect()
    }
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        if !(0.0..6.0 * self.decay).contains(&time) {
            return 0.0;
        }
        let overtones =
            (1..=5).map(|number| self.brightness.powi(number - 1) * (TAU * self.hertz * number as f32 * time).sin());
        self.loudness * (time / 0.004).min(1.0) * (-time / self.decay).exp() * overtones.sum::<f32>()
    }
}

/// The catches of a loop, at these seconds. One that sounds on beyond the end is heard at the start.
pub fn looped(catches: &[f64], seconds: f64) -> Vec<f32> {
    let (catch, length) = (Sound::Catch.samples(), ((seconds * f64::from(RATE)).round() as usize).max(1));
    let mut track = vec![0.0; length];
    for start in catches.iter().map(|second| (second * f64::from(RATE)) as usize) {
        (start..).zip(&catch).for_each(|(index, sample)| track[index % length] += 2.0 * sample);
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_heard_and_neither_clips_nor_clicks() {
        use Sound::*;
        for sound in [Catch, Drop, Count(3), Tick, Beat(true), Wrong, Right, Card(200), Win] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.95).contains(&peak), "{sound:?}: {peak}");
            assert!(samples[0].abs() < 0.003 && samples[samples.len() - 1].abs() < 0.003, "{sound:?}");
        }
    }

    #[test]
    fn a_catch_at_the_end_of_a_loop_goes_on_at_its_start() {
        let (late, early) = (looped(&[0.99], 1.0), looped(&[0.0], 1.0));
        assert_eq!((late.len(), &late[..500]), (48_000, &early[480..980]));
    }
}
