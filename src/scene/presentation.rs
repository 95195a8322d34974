//! What the settings in a pasted link mean, and making such a link.

use super::{Scene, Viewpoint};
use crate::motion::{Body, Dwell, Hands, Physics, Style, Tempo, Width};
use crate::patterns::{AnyPattern, ParsedPattern, jml, yes_or_no};
use crate::siteswap::link::{self, Setting};
use crate::siteswap::{Arms, Notation, PropKind, lcm, library, typed};
use crate::store::Colouring;
use crate::text::{Lang, tr};

/// Juggling Lab's ball, in centimetres.
const USUAL_DIAMETER: f64 = 10.0;

/// How a pattern's own settings want its props to look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paint {
    /// They replace ours, as red, green and blue.
    pub colours: Vec<[u8; 3]>,
    /// As a multiple of the usual.
    pub size: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    pub style: Style,
    pub colours: Option<Colouring>,
    pub paint: Paint,
    pub title: Option<String>,
    /// The moment at which to pause.
    pub beat: Option<f64>,
    pub viewpoint: Viewpoint,
    /// Settings that are unknown, or whose value we cannot follow. The user must be told.
    pub ignored: Vec<Setting>,
}

impl Presentation {
    pub fn of(piece: &ParsedPattern) -> Self {
        let mut presentation = Self::default();
        presentation.style.variation.props = piece.score.usual_props();
        for setting in &piece.settings {
            if presentation.honour(setting, &piece.score).is_none() {
                presentation.ignored.push(setting.clone());
            }
        }
        presentation
    }

    /// The same in another style. A title that stood for the old arms or props goes with them.
    pub fn restyled(self, style: Style) -> Self {
        let (old, new) = (self.style.variation, style.variation);
        let title = self.title.filter(|title| {
            let known = library::find(title).map(|(known, _)| known);
            let names_arms = known.is_some() || old.arms != Arms::Usual || self.style.hands.is_some();
            let names_props = known.is_some_and(|known| known.text.contains("prop="));
            (old.arms == new.arms || !names_arms) && (old.props == new.props || !names_props)
        });
        Self { style, title, ..self }
    }

    pub fn ignored_names(&self) -> Vec<String> {
        self.ignored.iter().map(|setting| setting.name.clone()).collect()
    }

    pub(super) fn honour(&mut self, Setting { name, value }: &Setting, score: &AnyPattern) -> Option<()> {
        let (lower, number) = (value.to_lowercase(), || value.replace(',', ".").parse::<f64>().ok());
        match (name.as_str(), lower.as_str()) {
            ("title", _) => self.title = Some(typed::printable(value).chars().take(100).collect()),
            ("prop", prop) => self.style.variation.props = PropKind::named(prop)?,
            ("propdiam", _) => {
                self.paint.size = Some(number().filter(|cm| (2.0..=30.0).contains(cm))? / USUAL_DIAMETER)
            }
            ("beat", _) => self.beat = Some(number().filter(|beat| Scene::BEATS.contains(beat))?),
            ("eyes" | "turn" | "tilt" | "zoom", _) => {
                self.viewpoint.honour(name, number()? as f32, score.jugglers())?
            }
            ("colors", "mixed") => self.colours = Some(Colouring::Ball),
            ("colors", "orbits") => self.colours = Some(Colouring::Orbit),
            ("colors", list) => (self.paint.colours, self.colours) = (colour_list(list)?, Some(Colouring::Ball)),
            ("mirrored", _) => self.style.variation.mirrored = yes_or_no(value)?,
            // A hand-built pattern has said all the rest itself.
            _ => follow(&mut self.style, name, &lower, score.cycle()?, score)?,
        }
        Some(())
    }

    /// A link that Juggling Lab opens. What it has no notation for goes as a hand-built pattern.
    pub fn juggling_lab_link(&self, piece: &ParsedPattern) -> String {
        let (pattern, mut settings) = self.written(piece);
        let is_ours = |setting: &Setting| ["jugglers", "mirrored", "twos", "jml"].contains(&setting.name.as_str());
        if let Some(xml) = settings.iter().any(is_ours).then(|| self.as_jml(piece)).flatten() {
            return link::join("", &[Setting::new("jml", jml::pack(&xml))]);
        }
        // It has no clubs, so those become balls, and no width.
        settings.retain(|setting| *setting != Setting::new("prop", "club") && setting.name != "width");
        link::join(&pattern, &settings)
    }

    /// None for what is no siteswap.
    pub fn as_jml(&self, piece: &ParsedPattern) -> Option<String> {
        const COLOURS: [&str; 8] = ["red", "blue", "yellow", "green", "magenta", "cyan", "orange", "white"];
        if let (AnyPattern::Built(built), true) = (&piece.score, self.style == Self::of(piece).style) {
            return Some(built.xml.clone());
        }
        // Balls in the place of clubs are thrown as balls.
        let mut style = self.style.clone();
        style.variation.props =
            Some(style.variation.props).filter(|&props| props != PropKind::Clubs).unwrap_or_default();
        let motion = piece.score.plan(&style)?;
        let usual = Vec::from_iter(COLOURS.into_iter().filter_map(colour));
        let palette = if self.paint.colours.is_empty() { &usual } else { &self.paint.colours };
        let number = |(prop, orbit): (usize, usize)| if self.colours == Some(Colouring::Orbit) { orbit } else { prop };
        let colours =
            motion.props(0.0).map(|prop| prop.orbit).enumerate().map(|prop| palette[number(prop) % palette.len()]);
        Some(jml::write(&motion, &self.title.clone().unwrap_or(piece.score.to_string()), &Vec::from_iter(colours)))
    }

    /// The pattern with its whole style, as it can be typed.
    pub fn text(&self, piece: &ParsedPattern) -> String {
        let (pattern, settings) = self.written(piece);
        link::typed(&pattern, &settings)
    }

    pub(super) fn written(&self, piece: &ParsedPattern) -> (String, Vec<Setting>) {
        let (pattern, notation) = piece.written(self.style.variation);
        if !matches!(piece.score, AnyPattern::Built(_)) {
            return (pattern, [notation, self.settings(piece.score.usual_props())].concat());
        }
        // Its file may have a prop and a title of its own, which a link has to overrule.
        let other = PropKind::ALL.into_iter().find(|&kind| kind != self.style.variation.props).unwrap_or_default();
        let said =
            self.settings(other).into_iter().filter(|own| ["prop", "title", "colors"].contains(&own.name.as_str()));
        (pattern, notation.into_iter().chain(said).collect())
    }

    pub(super) fn settings(&self, usual_props: PropKind) -> Vec<Setting> {
        let Style { tempo, dwell, width, variation, hands: _, body, physics, has_fixed_dwell } = &self.style;
        let hands = match variation.arms {
            Arms::Usual | Arms::Trick(_) => self.style.written_hands().map(Hands::to_string),
            Arms::Reverse => Some(Hands::REVERSE.to_owned()),
            Arms::MillsMess => Some(Hands::MILLS_MESS.to_owned()),
        };
        let prop = Some(variation.props).filter(|&props| props != usual_props).map(PropKind::name);
        let paint: String =
            self.paint.colours.iter().map(|[red, green, blue]| format!("{{{red},{green},{blue}}}")).collect();
        let colours =
            self.colours.map(|colours| if colours == Colouring::Ball { "mixed" } else { "orbits" }.to_owned());
        let rounded = |number: f64| ((number * 1e6).round() / 1e6).to_string();
        let settings = [
            ("hands", hands),
            ("body", body.clone().map(String::from)),
            ("bps", tempo.map(|tempo| tempo.beats_per_second().to_string())),
            ("dwell", (*dwell != Dwell::default()).then(|| dwell.beats().to_string())),
            ("dwellmax", has_fixed_dwell.then(|| false.to_string())),
            ("width", (*width != Width::default()).then(|| width.times().to_string())),
            ("gravity", (physics.gravity != Physics::default().gravity).then(|| rounded(100.0 * physics.gravity))),
            ("bouncefrac", (physics.keeps != Physics::default().keeps).then(|| physics.keeps.to_string())),
            ("prop", prop.map(str::to_owned)),
            ("propdiam", self.paint.size.map(|size| rounded(size * USUAL_DIAMETER))),
            ("colors", Some(paint).filter(|paint| !paint.is_empty()).or(colours)),
            ("title", self.title.clone()),
        ];
        settings.into_iter().filter_map(|(name, value)| Some(Setting::new(name, value?))).collect()
    }
}

/// The settings that shape the motion of a siteswap, whose throws repeat after `cycle` beats.
fn follow(style: &mut Style, name: &str, value: &str, cycle: usize, score: &AnyPattern) -> Option<()> {
    let number = || value.replace(',', ".").parse::<f64>().ok();
    let periods = [style.hands.as_ref().map(Hands::period), style.body.as_ref().map(Body::period)];
    let fits = |period: usize| periods.into_iter().flatten().fold(lcm(period, cycle), lcm) <= Hands::LONGEST_CYCLE;
    let has_hand_siteswap =
        matches!(score, AnyPattern::Passing(own) if matches!(own.notation, Notation::HandSiteswap { .. }));
    match (name, value) {
        ("bps", _) => style.tempo = Some(Tempo::written(number()?)?),
        ("dwell", _) => style.dwell = Dwell::written(number()?)?,
        ("dwellmax", _) if has_hand_siteswap => style.has_fixed_dwell = !yes_or_no(value)?,
        ("width", _) => style.width = Width::new(number()?)?,
        ("twos", _) => style.variation.thrown_twos = yes_or_no(value)?,
        ("gravity", _) => {
            style.physics.gravity = Some(number()? / 100.0).filter(|own| Physics::GRAVITIES.contains(own))?
        }
        ("bouncefrac", _) => style.physics.keeps = number().filter(|own| Physics::KEEPS.contains(own))?,
        // Props that land in one hand on one beat are always caught together.
        ("squeezebeats", _) => (number()? == 0.0).then_some(())?,
        // These two have a choreography of our own, which keeps the arms apart.
        ("hands", _) if Hands::is_mills_mess(value) => style.variation.arms = Arms::MillsMess,
        ("hands", Hands::REVERSE) => style.variation.arms = Arms::Reverse,
        ("hands", _) => style.hands = Some(value.parse().ok().filter(|hands: &Hands| fits(hands.period()))?),
        ("body", _) => style.body = Some(value.parse().ok().filter(|body: &Body| fits(body.period()))?),
        _ => return None,
    }
    Some(())
}

impl Lang {
    /// Names the settings of a link that have no effect.
    pub fn ignored(self, presentation: &Presentation) -> Option<String> {
        let settings: Vec<String> = presentation.ignored.iter().map(Setting::quoted).collect();
        (!settings.is_empty()).then(|| tr!(self, "settings-ignored", settings = settings.join(", ")))
    }
}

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
        channels => channels
            .split(',')
            .map(|channel| channel.trim().parse::<u8>().ok())
            .collect::<Option<Vec<u8>>>()?
            .try_into()
            .ok(),
    }
}

/// `{red}{0,128,255}`, `({red})^3{blue}`, or one bare name.
fn colour_list(list: &str) -> Option<Vec<[u8; 3]>> {
    let list = link::with_repeats_written_out(list)?;
    let colours: Vec<_> =
        list.split(['{', '}']).filter(|piece| !piece.trim().is_empty()).map(colour).collect::<Option<_>>()?;
    Some(colours).filter(|colours| !colours.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::patterns::read;

    #[test]
    fn the_text_of_a_favourite_keeps_its_style() {
        let mut presentation = Presentation::default();
        let variation = &mut presentation.style.variation;
        (variation.props, variation.arms, variation.mirrored) = (PropKind::Clubs, Arms::MillsMess, true);
        let passing = read(&presentation.text(&read("975;hss=4").unwrap())).unwrap();
        assert_eq!((passing.score.jugglers(), &Presentation::of(&passing)), (2, &presentation));
        let solo = read(&presentation.text(&read("51").unwrap())).unwrap();
        presentation.style.variation.mirrored = false;
        assert_eq!((solo.score.to_string(), Presentation::of(&solo)), ("L51".to_owned(), presentation));
    }

    #[test]
    fn each_setting_is_honoured_or_named() {
        let text = "pattern=531;dwell=1.0;bps=4;hands=((10)(32.5).)^2;prop=ring;colors=({red})^2{0,1,2};title=Tower;\
                    gravity=100;body=(0).(90,50).;bouncefrac=0.5;propdiam=15;slowdown=3";
        let presentation = Presentation::of(&read(text).unwrap());
        let Style { tempo, dwell, variation, hands, body, physics, .. } = &presentation.style;
        assert_eq!((*tempo, Some(*dwell), variation.props), (Tempo::new(4.0), Dwell::new(1.0), PropKind::Rings));
        assert_eq!((hands.as_ref().map(Hands::period), body.as_ref().map(Body::period)), (Some(2), Some(2)));
        assert_eq!((*physics, presentation.paint.size), (Physics { gravity: 1.0, keeps: 0.5 }, Some(1.5)));
        assert_eq!((presentation.paint.colours[2], presentation.title.as_deref()), ([0, 1, 2], Some("Tower")));
        assert_eq!(presentation.ignored, [Setting::new("slowdown", 3)]);

        let copied = Presentation::of(&read(&presentation.juggling_lab_link(&read("531").unwrap())).unwrap());
        assert_eq!(copied, Presentation { ignored: Vec::new(), ..presentation });
        let unusable = "3;dwell=2.9;bps=NaN;prop=square;colors={puce};hands=(1;pattern=4;body=(0,9999).;hold=true";
        assert_eq!(Presentation::of(&read(unusable).unwrap()).ignored.len(), 8);
    }
}
