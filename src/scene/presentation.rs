//! What the settings in a pasted link mean, and making such a link.

use super::Scene;
use crate::motion::{Dwell, Hands, Style, Tempo, Width};
use crate::siteswap::link::{self, Setting};
use crate::siteswap::{Arms, PropKind, Reading, Sequence, lcm, typed};
use crate::store::Colouring;
use crate::text::{Lang, tr};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    pub style: Style,
    pub colours: Option<Colouring>,
    /// Colours that replace ours, as red, green and blue.
    pub paint: Vec<[u8; 3]>,
    pub title: Option<String>,
    /// The moment at which to pause.
    pub beat: Option<f64>,
    /// Settings that are unknown, or whose value we cannot follow. The user must be told.
    pub ignored: Vec<Setting>,
}

impl Presentation {
    pub fn of(reading: &Reading) -> Self {
        let mut presentation = Self::default();
        for setting in &reading.settings {
            if presentation.honour(setting, &reading.sequence).is_none() {
                presentation.ignored.push(setting.clone());
            }
        }
        presentation
    }

    pub(super) fn honour(&mut self, Setting { name, value }: &Setting, sequence: &Sequence) -> Option<()> {
        let number = || value.replace(',', ".").parse().ok();
        match (name.as_str(), value.to_lowercase().as_str()) {
            ("bps", _) => self.style.tempo = Some(Tempo::new(number()?)?),
            ("dwell", _) => self.style.dwell = Dwell::new(number()?)?,
            ("width", _) => self.style.width = Width::new(number()?)?,
            ("title", _) => self.title = Some(typed::printable(value).chars().take(100).collect()),
            ("prop", prop) => {
                let is_named = |kind: &PropKind| kind.name() == prop.strip_suffix('s').unwrap_or(prop);
                self.style.variation.props = PropKind::ALL.into_iter().find(is_named)?;
            }
            ("beat", _) => self.beat = Some(number().filter(|beat| Scene::BEATS.contains(beat))?),
            ("colors", "mixed") => self.colours = Some(Colouring::Ball),
            ("colors", "orbits") => self.colours = Some(Colouring::Orbit),
            ("colors", list) => (self.paint, self.colours) = (colour_list(list)?, Some(Colouring::Ball)),
            // These two have a choreography of our own, which keeps the arms apart.
            ("hands", Hands::MILLS_MESS) => self.style.variation.arms = Arms::MillsMess,
            ("hands", Hands::REVERSE) => self.style.variation.arms = Arms::Reverse,
            ("hands", _) => {
                let fits = |hands: &Hands| lcm(hands.period(), sequence.cycle()) <= Hands::LONGEST_CYCLE;
                self.style.hands = Some(value.parse().ok().filter(fits)?);
            }
            _ => return None,
        }
        Some(())
    }

    /// A link that Juggling Lab opens. It has no clubs, so those become balls, and no width.
    pub fn juggling_lab_link(&self, sequence: &Sequence) -> String {
        let mut settings = self.settings();
        settings.retain(|setting| *setting != Setting::new("prop", "club") && setting.name != "width");
        link::join(&sequence.varied(self.style.variation).to_string(), &settings)
    }

    /// The pattern with its whole style, as it can be typed.
    pub fn text(&self, sequence: &Sequence) -> String {
        link::typed(&sequence.varied(self.style.variation).to_string(), &self.settings())
    }

    pub(super) fn settings(&self) -> Vec<Setting> {
        let Style { tempo, dwell, width, variation, hands } = &self.style;
        let hands = match variation.arms {
            Arms::Usual => hands.as_ref().map(Hands::to_string),
            Arms::Reverse => Some(Hands::REVERSE.to_owned()),
            Arms::MillsMess => Some(Hands::MILLS_MESS.to_owned()),
        };
        let prop = Some(variation.props).filter(|&props| props != PropKind::Balls).map(PropKind::name);
        let paint: String = self.paint.iter().map(|[red, green, blue]| format!("{{{red},{green},{blue}}}")).collect();
        let colours =
            self.colours.map(|colours| if colours == Colouring::Ball { "mixed" } else { "orbits" }.to_owned());
        let settings = [
            ("hands", hands),
            ("bps", tempo.map(|tempo| tempo.beats_per_second().to_string())),
            ("dwell", (*dwell != Dwell::default()).then(|| dwell.beats().to_string())),
            ("width", (*width != Width::default()).then(|| width.times().to_string())),
            ("prop", prop.map(str::to_owned)),
            ("colors", Some(paint).filter(|paint| !paint.is_empty()).or(colours)),
            ("title", self.title.clone()),
        ];
        settings.into_iter().filter_map(|(name, value)| Some(Setting::new(name, value?))).collect()
    }
}

impl Lang {
    /// Names the settings of a link that have no effect.
    pub fn ignored(self, presentation: &Presentation) -> Option<String> {
        let settings: Vec<String> = presentation.ignored.iter().map(Setting::quoted).collect();
        (!settings.is_empty()).then(|| tr!(self, "settings-ignored", settings = settings.join(", ")))
    }
}

/// `{red}{0,128,255}`, or one bare name.
fn colour_list(list: &str) -> Option<Vec<[u8; 3]>> {
    let colour = |text: &str| match text.trim() {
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
        channels => channels
            .split(',')
            .map(|channel| channel.trim().parse::<u8>().ok())
            .collect::<Option<Vec<u8>>>()?
            .try_into()
            .ok(),
    };
    let colours: Vec<_> =
        list.split(['{', '}']).filter(|piece| !piece.trim().is_empty()).map(colour).collect::<Option<_>>()?;
    Some(colours).filter(|colours| !colours.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::siteswap::read;

    #[test]
    fn the_text_of_a_favourite_keeps_its_style() {
        let mut presentation = Presentation::default();
        let variation = &mut presentation.style.variation;
        (variation.props, variation.arms, variation.mirrored) = (PropKind::Clubs, Arms::MillsMess, true);
        let reading = read(&presentation.text(&read("51").unwrap().sequence)).unwrap();
        presentation.style.variation.mirrored = false;
        assert_eq!((reading.sequence.to_string(), Presentation::of(&reading)), ("L51".to_owned(), presentation));
    }

    #[test]
    fn each_setting_is_honoured_or_named() {
        let text = "pattern=531;dwell=1.0;bps=4;hands=(10)(32.5).;prop=ring;colors={red}{0,1,2};title=Tower;gravity=100;slowdown=3";
        let presentation = Presentation::of(&read(text).unwrap());
        let Style { tempo, dwell, variation, hands, .. } = &presentation.style;
        assert_eq!(
            (*tempo, Some(*dwell), variation.props, hands.is_some()),
            (Tempo::new(4.0), Dwell::new(1.0), PropKind::Rings, true)
        );
        assert_eq!((presentation.paint[1], presentation.title.as_deref()), ([0, 1, 2], Some("Tower")));
        assert_eq!(presentation.ignored, [Setting::new("gravity", 100), Setting::new("slowdown", 3)]);

        let copied = Presentation::of(&read(&presentation.juggling_lab_link(&read("531").unwrap().sequence)).unwrap());
        assert_eq!(copied, Presentation { ignored: Vec::new(), ..presentation });
        assert_eq!(
            Presentation::of(&read("3;dwell=1.9;bps=NaN;prop=image;colors={puce};hands=(1;pattern=4").unwrap())
                .ignored
                .len(),
            6
        );
    }
}
