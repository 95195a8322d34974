//! The camera's position, and the settings that describe it in a link.

use crate::siteswap::link::Setting;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Whether the camera looks out of a juggler's eyes. Then yaw and pitch have no effect.
    pub eyes: bool,
    /// The juggler out of whose eyes the camera looks, counted from 0.
    pub juggler: usize,
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            eyes: false,
            juggler: 0,
            yaw: 0.0,
            pitch: 0.0,
            zoom: 1.0,
        }
    }
}

impl Viewpoint {
    pub const ZOOMS: RangeInclusive<f32> = 0.5..=3.5;
    /// The range of the pitch, in radians.
    pub const PITCHES: RangeInclusive<f32> = -0.15..=1.2;

    /// Returns the viewpoint's settings for a link, with angles in whole degrees. The view from the
    /// front needs none.
    pub(super) fn settings(&self) -> Vec<Setting> {
        let degrees = |radians: f32| radians.to_degrees().round() as i32;
        let (turn, tilt) = (degrees(self.yaw).rem_euclid(360), degrees(self.pitch));
        let zoom = (self.zoom * 100.0).round() / 100.0;
        let settings = [
            self.eyes.then(|| Setting::new("eyes", self.juggler + 1)),
            (turn != 0).then(|| Setting::new("turn", turn)),
            (tilt != 0).then(|| Setting::new("tilt", tilt)),
            (zoom != 1.0).then(|| Setting::new("zoom", zoom)),
        ];
        settings.into_iter().flatten().collect()
    }

    /// Applies one of the viewpoint's settings from a link. Returns `None` if its value is out of
    /// range.
    pub(super) fn apply_setting(&mut self, name: &str, number: f32, jugglers: usize) -> Option<()> {
        let [lowest, highest] = [*Self::PITCHES.start(), *Self::PITCHES.end()];
        match name {
            "eyes" if number.fract() == 0.0 && (1.0..=jugglers as f32).contains(&number) => {
                self.eyes = true;
                self.juggler = number as usize - 1;
            }
            "turn" if (-360.0..=360.0).contains(&number) => self.yaw = number.to_radians(),
            "tilt"
                if (lowest.to_degrees().round()..=highest.to_degrees().round())
                    .contains(&number) =>
            {
                self.pitch = number.to_radians().clamp(lowest, highest);
            }
            "zoom" if Self::ZOOMS.contains(&number) => self.zoom = number,
            _ => return None,
        }
        Some(())
    }
}
