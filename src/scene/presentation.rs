//! Interpreting the settings of a pattern or of a pasted link, and writing them out again.

use super::{Scene, Viewpoint};
use crate::motion::{CM_PER_METRE, Dwell, Hands, Physics, Style};
use crate::patterns::motion_settings::{apply_motion_setting, parse_decimal};
use crate::patterns::{AnyPattern, ParsedPattern, jml};
use crate::siteswap::link::{self, Setting};
use crate::siteswap::{Arms, PropKind, library, typed};
use crate::store::Colouring;
use crate::text::{Lang, tr};
use std::ops::RangeInclusive;

/// The diameter of Juggling Lab's ball, in centimetres.
const USUAL_DIAMETER: f64 = 10.0;
/// The diameters that a setting may ask for, in centimetres.
const DIAMETERS: RangeInclusive<f64> = 2.0..=30.0;
/// A title is cut off after this many characters.
const LONGEST_TITLE: usize = 100;

/// The colours and the size that a pattern's own settings ask for its props.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PropAppearance {
    /// The RGB colours that replace our own, if there are any.
    pub colours: Vec<[u8; 3]>,
    /// The props' size, as a multiple of the usual one.
    pub size: Option<f64>,
}

/// How a pattern is to be shown, according to the settings that are written with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    pub style: Style,
    pub colours: Option<Colouring>,
    pub paint: PropAppearance,
    pub title: Option<String>,
    /// The moment at which to pause.
    pub beat: Option<f64>,
    pub viewpoint: Viewpoint,
    /// Settings that are unknown, or whose value we cannot follow. The user must be told.
    pub ignored: Vec<Setting>,
}

impl Presentation {
    pub fn of(parsed: &ParsedPattern) -> Self {
        let mut presentation = Self::default();
        presentation.style.variation.props = parsed.pattern.usual_props();
        for setting in &parsed.settings {
            if presentation
                .apply_setting(setting, &parsed.pattern)
                .is_none()
            {
                presentation.ignored.push(setting.clone());
            }
        }
        presentation
    }

    /// Changes the style. A title that stood for the old arms or props is dropped with them.
    pub fn restyled(self, style: Style) -> Self {
        let (old, new) = (self.style.variation, style.variation);
        let title = self.title.filter(|title| {
            let known = library::find(title).map(|(known, _)| known);
            let names_arms =
                known.is_some() || old.arms != Arms::Usual || self.style.hands.is_some();
            let names_props = known.is_some_and(|known| known.text.contains("prop="));
            let has_other_edits =
                known.is_some() && !self.style.edits.have_the_throws_of(&style.edits);
            !has_other_edits
                && (old.arms == new.arms || !names_arms)
                && (old.props == new.props || !names_props)
        });
        Self {
            style,
            title,
            ..self
        }
    }

    pub fn ignored_names(&self) -> Vec<String> {
        self.ignored
            .iter()
            .map(|setting| setting.name.clone())
            .collect()
    }

    /// Applies one setting of `pattern`. Returns `None` if the setting is unknown or its value
    /// cannot be used.
    pub(super) fn apply_setting(
        &mut self,
        Setting { name, value }: &Setting,
        pattern: &AnyPattern,
    ) -> Option<()> {
        let lower = value.to_lowercase();
        let number = || parse_decimal(value);
        match (name.as_str(), lower.as_str()) {
            ("title", _) => {
                self.title = Some(
                    typed::printable(value)
                        .chars()
                        .take(LONGEST_TITLE)
                        .collect(),
                )
            }
            ("prop", prop) => self.style.variation.props = PropKind::named(prop)?,
            ("propdiam", _) => {
                self.paint.size =
                    Some(number().filter(|cm| DIAMETERS.contains(cm))? / USUAL_DIAMETER)
            }
            ("beat", _) => self.beat = Some(number().filter(|beat| Scene::BEATS.contains(beat))?),
            ("eyes" | "turn" | "tilt" | "zoom", _) => {
                self.viewpoint
                    .apply_setting(name, number()? as f32, pattern.jugglers())?
            }
            ("colors", "mixed") => self.colours = Some(Colouring::Ball),
            ("colors", "orbits") => self.colours = Some(Colouring::Orbit),
            ("colors", list) => {
                self.paint.colours = colour_list(list)?;
                self.colours = Some(Colouring::Ball);
            }
            ("camangle", _) => self.viewpoint.apply_camera_angle(value)?,
            ("hidejugglers", _) => self.viewpoint.hide_jugglers(value)?,
            _ => apply_motion_setting(&mut self.style, name, value, pattern)?,
        }
        Some(())
    }

    /// Makes a link that Juggling Lab opens. What that program has no notation for is sent as a
    /// hand-built pattern.
    pub fn juggling_lab_link(&self, parsed: &ParsedPattern) -> String {
        let (pattern, mut settings) = self.pattern_and_settings(parsed);
        let is_ours = |setting: &Setting| {
            ["jugglers", "mirrored", "twos", "jml", "edits", "routine"]
                .contains(&setting.name.as_str())
        };
        let view = self.viewpoint.juggling_lab_settings();
        if settings.iter().any(is_ours)
            && let Some(xml) = self.as_jml(parsed)
        {
            return link::join(
                "",
                &[vec![Setting::new("jml", jml::pack(&xml))], view].concat(),
            );
        }
        // Juggling Lab has no setting for the width, and no clubs, so those become balls.
        settings
            .retain(|setting| *setting != Setting::new("prop", "club") && setting.name != "width");
        if let Some(hands) = self.style.written_hands()
            && let Some(setting) = settings.iter_mut().find(|setting| setting.name == "hands")
        {
            setting.value = hands.with_palms_up().to_string();
        }
        link::join(&pattern, &[settings, view].concat())
    }

    /// Writes the pattern as a Juggling Lab file. Returns `None` if it is not a valid siteswap.
    pub fn as_jml(&self, parsed: &ParsedPattern) -> Option<String> {
        const COLOURS: [&str; 8] = [
            "red", "blue", "yellow", "green", "magenta", "cyan", "orange", "white",
        ];
        if let AnyPattern::Built(built) = &parsed.pattern
            && self.style.edits.is_empty()
            && self.style == Self::of(parsed).style
            && self.title == built.title
        {
            return Some(built.xml.clone());
        }
        // Clubs become balls in the file, so the motion is planned for balls.
        let mut style = self.style.clone();
        if style.variation.props == PropKind::Clubs {
            style.variation.props = PropKind::Balls;
        }
        let motion = parsed.pattern.plan(&style)?;
        let usual = Vec::from_iter(COLOURS.into_iter().filter_map(colour));
        let palette = if self.paint.colours.is_empty() {
            &usual
        } else {
            &self.paint.colours
        };
        let colours = motion.props(0.0).enumerate().map(|(index, prop)| {
            let number = if self.colours == Some(Colouring::Orbit) {
                prop.orbit
            } else {
                index
            };
            palette[number % palette.len()]
        });
        let title = self.title.clone().unwrap_or(parsed.pattern.to_string());
        Some(jml::write(&motion, &title, &Vec::from_iter(colours)))
    }

    /// Returns the pattern with its whole style, as a text that can be typed.
    pub fn text(&self, parsed: &ParsedPattern) -> String {
        let (pattern, settings) = self.pattern_and_settings(parsed);
        link::typed(&pattern, &settings)
    }

    /// Returns the pattern's text, and the settings that give it this presentation.
    pub(super) fn pattern_and_settings(&self, parsed: &ParsedPattern) -> (String, Vec<Setting>) {
        let (pattern, notation) = parsed.written(self.style.variation);
        if parsed.pattern.solo().is_some() {
            // A solo text is written as its mirror image, so the edits change hands with it.
            let mut as_written = self.clone();
            as_written.style.edits = self.style.edits.mirrored_if(self.style.variation.mirrored);
            return (pattern, as_written.settings(parsed.pattern.usual_props()));
        }
        if !matches!(parsed.pattern, AnyPattern::Built(_)) {
            return (
                pattern,
                [notation, self.settings(parsed.pattern.usual_props())].concat(),
            );
        }
        // A hand-built pattern's file may have a prop and a title of its own, which a link has to
        // overrule. Naming another kind as the usual one makes sure that `prop` is written.
        let other = PropKind::ALL
            .into_iter()
            .find(|&kind| kind != self.style.variation.props)
            .unwrap_or_default();
        let overruling = self.settings(other).into_iter().filter(|setting| {
            ["prop", "title", "colors", "edits"].contains(&setting.name.as_str())
        });
        (pattern, notation.into_iter().chain(overruling).collect())
    }

    /// Returns a setting for everything that differs from the defaults and from `usual_props`.
    pub(super) fn settings(&self, usual_props: PropKind) -> Vec<Setting> {
        let Style {
            tempo,
            dwell,
            width,
            variation,
            hands: _,
            body,
            physics,
            has_fixed_dwell,
            edits,
            draft_width: _,
        } = &self.style;
        let hands = match variation.arms {
            Arms::Usual | Arms::Trick(_) => self.style.written_hands().map(Hands::to_string),
            Arms::Reverse => Some(Hands::REVERSE.to_owned()),
            Arms::MillsMess => Some(Hands::MILLS_MESS.to_owned()),
        };
        let prop = (variation.props != usual_props).then(|| variation.props.name());
        let paint: String = self
            .paint
            .colours
            .iter()
            .map(|[red, green, blue]| format!("{{{red},{green},{blue}}}"))
            .collect();
        let colours = self.colours.map(|colours| {
            if colours == Colouring::Ball {
                "mixed"
            } else {
                "orbits"
            }
            .to_owned()
        });
        let rounded = |number: f64| ((number * 1e6).round() / 1e6).to_string();
        let settings = [
            ("hands", hands),
            ("body", body.clone().map(String::from)),
            ("edits", (!edits.is_empty()).then(|| edits.to_string())),
            (
                "bps",
                tempo.map(|tempo| tempo.beats_per_second().to_string()),
            ),
            (
                "dwell",
                (*dwell != Dwell::default()).then(|| dwell.beats().to_string()),
            ),
            ("dwellmax", has_fixed_dwell.then(|| false.to_string())),
            ("width", width.map(|width| width.times().to_string())),
            (
                "gravity",
                (physics.gravity != Physics::default().gravity)
                    .then(|| rounded(CM_PER_METRE * physics.gravity)),
            ),
            (
                "bouncefrac",
                (physics.keeps != Physics::default().keeps).then(|| physics.keeps.to_string()),
            ),
            ("prop", prop.map(str::to_owned)),
            (
                "propdiam",
                self.paint.size.map(|size| rounded(size * USUAL_DIAMETER)),
            ),
            (
                "colors",
                if paint.is_empty() {
                    colours
                } else {
                    Some(paint)
                },
            ),
            ("title", self.title.clone()),
        ];
        settings
            .into_iter()
            .filter_map(|(name, value)| Some(Setting::new(name, value?)))
            .collect()
    }
}

impl Lang {
    /// Names the settings of a link that have no effect.
    pub fn ignored(self, presentation: &Presentation) -> Option<String> {
        let settings: Vec<String> = presentation.ignored.iter().map(Setting::quoted).collect();
        (!settings.is_empty())
            .then(|| tr!(self, "settings-ignored", settings = settings.join(", ")))
    }
}

/// Parses a colour's name, or its channels as in `0,128,255`.
fn colour(text: &str) -> Option<[u8; 3]> {
    match text.trim() {
        "red" => Some([240, 50, 50]),
        "green" => Some([60, 200, 80]),
        "blue" => Some([60, 110, 255]),
        "yellow" => Some([250, 230, 60]),
        "orange" => Some([255, 160, 30]),
        "pink" => Some([255, 165, 195]),
        "cyan" => Some([60, 225, 235]),
        "magenta" => Some([230, 70, 225]),
        "white" => Some([245, 245, 245]),
        "gray" | "grey" => Some([140, 140, 140]),
        "black" => Some([50, 50, 55]),
        numbers => {
            let channels: Option<Vec<u8>> = numbers
                .split(',')
                .map(|channel| channel.trim().parse::<u8>().ok())
                .collect();
            channels?.try_into().ok()
        }
    }
}

/// Parses a list of colours: `{red}{0,128,255}`, `({red})^3{blue}`, or one bare name.
fn colour_list(list: &str) -> Option<Vec<[u8; 3]>> {
    let list = link::with_repeats_written_out(list)?;
    let colours: Vec<_> = list
        .split(['{', '}'])
        .filter(|item| !item.trim().is_empty())
        .map(colour)
        .collect::<Option<_>>()?;
    (!colours.is_empty()).then_some(colours)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::{BodyPositions, Tempo};
    use crate::patterns::read;

    #[test]
    fn the_text_of_a_favourite_keeps_its_style() {
        let mut presentation = Presentation::default();
        let variation = &mut presentation.style.variation;
        (variation.props, variation.arms, variation.mirrored) =
            (PropKind::Clubs, Arms::MillsMess, true);
        let passing = read(&presentation.text(&read("975;hss=4").unwrap())).unwrap();
        assert_eq!(
            (passing.pattern.jugglers(), &Presentation::of(&passing)),
            (2, &presentation)
        );
        let solo = read(&presentation.text(&read("51").unwrap())).unwrap();
        presentation.style.variation.mirrored = false;
        assert_eq!(
            (solo.pattern.to_string(), Presentation::of(&solo)),
            ("L51".to_owned(), presentation)
        );
    }

    #[test]
    fn each_setting_is_honoured_or_named() {
        let text = "pattern=531;dwell=1.0;bps=4;hands=((10)(32.5).)^2;prop=ring;colors=({red})^2{0,1,2};title=Tower;\
                    gravity=100;body=(0).(90,50).;bouncefrac=0.5;propdiam=15;slowdown=3";
        let presentation = Presentation::of(&read(text).unwrap());
        let Style {
            tempo,
            dwell,
            variation,
            hands,
            body,
            physics,
            ..
        } = &presentation.style;
        assert_eq!(
            (*tempo, Some(*dwell), variation.props),
            (Tempo::new(4.0), Dwell::new(1.0), PropKind::Rings)
        );
        assert_eq!(
            (
                hands.as_ref().map(Hands::period),
                body.as_ref().map(BodyPositions::period)
            ),
            (Some(2), Some(2))
        );
        assert_eq!(
            (*physics, presentation.paint.size),
            (
                Physics {
                    gravity: 1.0,
                    keeps: 0.5
                },
                Some(1.5)
            )
        );
        assert_eq!(
            (presentation.paint.colours[2], presentation.title.as_deref()),
            ([0, 1, 2], Some("Tower"))
        );
        assert_eq!(presentation.ignored, [Setting::new("slowdown", 3)]);

        let copied = Presentation::of(
            &read(&presentation.juggling_lab_link(&read("531").unwrap())).unwrap(),
        );
        assert_eq!(
            copied,
            Presentation {
                ignored: Vec::new(),
                ..presentation
            }
        );
        let unusable = "3;dwell=2.9;bps=NaN;prop=square;colors={puce};hands=(1;pattern=4;body=(0,9999).;hold=true";
        assert_eq!(Presentation::of(&read(unusable).unwrap()).ignored.len(), 8);
    }
}
