//! Watch: a pattern plays as it is typed.

mod study;

use crate::motion::{Dwell, Style, Tempo};
use crate::rummy::game::Modification;
use crate::siteswap::{self, Pattern, Problem, PropKind, Reading, SyntaxError, link};
use crate::store::lists::{Entry, Favourites};
use crate::store::{Format, Presentation, Scene, Subject};
use crate::text::{Lang, tr};
use crate::ui::player::Player;
use crate::ui::show::{Act, Role};
use crate::ui::theme::{BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, TOUCH, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, Intent, Notice, cards, chrome, ladder, stage, transport};
use egui::{Id, Ui, vec2};
use study::Study;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    View,
    Style,
    Learn,
}

pub struct Watch {
    text: String,
    /// The last text that could be read, which is what plays.
    shown: String,
    /// What that text's own settings ask for.
    pasted: Presentation,
    /// The text that was last looked at, and how it reads.
    read: (String, Result<Reading, SyntaxError>),
    study: Study,
    style: Style,
    /// Patterns that were left by tapping a relative, to go back to.
    trail: Vec<String>,
    tab: Tab,
    /// The text was begun on the start screen.
    keep_typing: bool,
    player: Player,
}

impl Default for Watch {
    fn default() -> Self {
        let mut watch = Self {
            text: "531".to_owned(),
            shown: String::new(),
            pasted: Presentation::default(),
            read: (String::new(), siteswap::read("")),
            study: Study::default(),
            style: Style::default(),
            trail: Vec::new(),
            tab: Tab::View,
            keep_typing: false,
            player: Player::default(),
        };
        watch.follow_text();
        watch
    }
}

/// Balls, period and height; or what goes wrong.
pub fn facts(lang: Lang, act: &Act) -> Vec<String> {
    match Pattern::new(act.sequence.clone()) {
        Ok(pattern) => vec![
            lang.props(pattern.balls(), act.motion.prop_kind()),
            tr!(lang, "period", period = pattern.period()),
            tr!(lang, "height", metres = lang.decimal(act.motion.top(), 1)),
        ],
        Err(fault) => vec![lang.fault(&fault, &act.sequence)],
    }
}

impl Watch {
    pub fn open(&mut self, text: String, scene: &Scene) {
        self.text = text;
        self.follow_text();
        (self.style, self.player.viewpoint) = (scene.style.clone(), scene.viewpoint);
        self.trail.clear();
    }

    pub fn go_on_typing(&mut self, text: &str) {
        if !std::mem::replace(&mut self.keep_typing, true) {
            self.text.clear();
        }
        self.text.push_str(text);
    }

    /// While the text cannot be read, the last pattern plays on.
    fn follow_text(&mut self) {
        if self.read.0 == self.text {
            return;
        }
        self.read = (self.text.clone(), siteswap::read(&self.text));
        let Ok(reading) = &self.read.1 else { return };
        let pasted = Presentation::of(reading);
        // A space within the text was no wish to pause.
        self.player.paused &= self.shown == self.text.trim();
        // A link's style comes and goes with the link; what the user set stays otherwise.
        if pasted.style != self.pasted.style {
            self.style = pasted.style.clone();
        }
        (self.shown, self.pasted, self.study) = (self.text.trim().to_owned(), pasted, Study::of(&reading.sequence));
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, favourites: &mut Favourites) {
        chrome::heading(ui, cx, &tr!(cx.lang, "screen-watch"));
        let mut page = chrome::page(ui);
        let mut side = page.cut_left(SIDEBAR);
        side.cut_top(chrome::BAR);
        page.cut_left(MARGIN);
        let actions = side.cut_bottom(TOUCH);
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "watch", |ui| self.sidebar(ui, cx));
        self.actions(&mut widgets::column(ui, actions), cx, favourites);

        let (controls, mut beside) = (page.cut_bottom(transport::HEIGHT), page.cut_right(chrome::CORNER));
        stage::stage(ui, cx, page, &mut self.player, stage::Secrecy::Open);
        if let Some(act) = self.player.show.acts.first().filter(|act| cx.look().ladder || act.clash.is_some()) {
            beside.cut_top(chrome::BAR);
            ladder::ladder(ui, cx, beside, act, self.player.beat(), self.player.viewpoint.eyes);
        }
        transport::transport(ui, cx, controls, &mut self.player, false);
        chrome::corner(ui, cx);
        cx.title = format!("{} – {}", self.study.sequence, cx.title);
    }

    fn sidebar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, id) = (cx.lang, Id::new("pattern"));
        if std::mem::take(&mut self.keep_typing) {
            widgets::focus_at_end(ui, id, &self.text);
        }
        widgets::type_anywhere(ui, id, &mut self.text);
        // A whole link that is pasted into the field replaces what is there.
        if ui.input(|input| {
            input.events.iter().any(|event| matches!(event, egui::Event::Paste(text) if link::has_settings(text)))
        }) {
            self.text.clear();
        }
        if widgets::field(ui, id, &tr!(lang, "field-pattern"), &mut self.text, &tr!(lang, "hint-pattern"), HEADING)
            .changed()
        {
            self.trail.clear();
        }
        self.follow_text();
        cx.settings.look.colours = self.pasted.colours.take().unwrap_or(cx.look().colours);
        self.player.present(vec![(Role::Alone, self.study.sequence.clone())], &self.style);
        self.player.paint(&self.pasted.paint);

        let top = ui.cursor().top();
        if let Some(text) = self.findings(ui, cx) {
            self.text = text;
        }
        // The controls below keep their place while the findings come and go.
        ui.add_space((top + 172.0 - ui.cursor().top()).max(0.0));
        widgets::tabs(
            ui,
            cx.palette(),
            &mut self.tab,
            [
                (Tab::View, tr!(lang, "tab-view")),
                (Tab::Style, tr!(lang, "tab-style")),
                (Tab::Learn, tr!(lang, "tab-learn")),
            ],
        );
        match self.tab {
            Tab::View => transport::view_options(ui, cx, &mut self.player.viewpoint),
            Tab::Style => self.style_options(ui, lang),
            Tab::Learn => widgets::scrolling(ui, ui.available_rect_before_wrap(), "learn", |ui| self.learn(ui, cx)),
        }
    }

    fn learn(&mut self, ui: &mut Ui, cx: &Cx) {
        if let Some(before) = self
            .trail
            .last()
            .filter(|before| widgets::chip(ui, &format!("← {}", link::split(before).0), false).clicked())
        {
            self.text = before.clone();
            self.trail.pop();
        }
        let lit = self.player.lit();
        if let Some(relative) = self.study.draw(ui, cx, lit, self.style.variation) {
            self.trail.push(std::mem::replace(&mut self.text, relative));
        }
    }

    /// Returns the text of an offer that was tapped.
    fn findings(&self, ui: &mut Ui, cx: &Cx) -> Option<String> {
        let (lang, palette) = (cx.lang, cx.palette());
        let reading = match &self.read.1 {
            Ok(reading) => reading,
            Err(error) if error.problem == Problem::Empty => {
                return widgets::offers(ui, ["3", "441", "531", "97531"].map(String::from));
            }
            Err(error) => {
                let mend = widgets::complaint(ui, palette, &lang.syntax_error(error, &self.text));
                widgets::note(ui, tr!(lang, "still-showing", pattern = self.study.sequence.to_string()));
                return mend;
            }
        };
        let (sequence, act) = (&reading.sequence, self.player.show.acts.first());
        self.pasted.title.as_ref().map(|title| say(ui, title, bold(LARGE), palette.text));
        if let Some(act) = act {
            cards::act_tiles(ui, palette, act, self.player.beat(), vec2(ui.available_width(), 100.0), 62.0);
        }
        let mut tapped = None;
        match &self.study.fault {
            None => _ = say(ui, facts(lang, act?).join(" · "), bold(BODY + 1.0), palette.text),
            Some(fault) => {
                say(ui, lang.fault(fault, sequence), regular(BODY), palette.bad);
                let offer = |order: &String| {
                    ui.add(widgets::primary(tr!(lang, "pattern-other-order", order = order)).wrap()).clicked()
                };
                tapped = self.study.other_order.clone().filter(offer);
            }
        }
        lang.ignored(&self.pasted).map(|ignored| say(ui, ignored, regular(BODY - 1.0), palette.highlight));
        let notes = [
            reading.reinterpreted.then(|| tr!(lang, "read-as", pattern = sequence.to_string())),
            sequence.has_bounces().then(|| tr!(lang, "pattern-bounce")),
            act.is_some_and(|act| act.clash.is_none() && act.motion.props_touch()).then(|| tr!(lang, "props-touch")),
        ];
        notes.into_iter().flatten().for_each(|note| drop(widgets::note(ui, note)));
        tapped.or(widgets::offers(ui, self.study.completions.iter().filter(|_| reading.settings.is_empty()).cloned()))
    }

    fn style_options(&mut self, ui: &mut Ui, lang: Lang) {
        transport::variation_options(ui, lang, &mut self.style.variation);
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let mut tempo = 1.0 / self.player.show.beat_seconds();
        let name = tr!(lang, "tempo", beats = lang.decimal(tempo, 1));
        widgets::caption(ui, &name);
        ui.horizontal(|ui| {
            if widgets::slider(ui, ui.available_width() - 70.0, &name, &mut tempo, Tempo::RANGE, 0.1).changed() {
                self.style.tempo = Tempo::new(tenths(tempo));
            }
            if widgets::toggle(ui, vec2(60.0, 30.0), &tr!(lang, "automatic"), self.style.tempo.is_none()).clicked() {
                self.style.tempo = None;
            }
        });
        let mut dwell = self.style.dwell.beats();
        let name = tr!(lang, "dwell", beats = lang.decimal(dwell, 1));
        widgets::caption(ui, &name);
        if widgets::slider(ui, ui.available_width() - 70.0, &name, &mut dwell, Dwell::RANGE, 0.1).changed() {
            self.style.dwell = Dwell::new(tenths(dwell)).unwrap_or_default();
        }
    }

    /// Export, copy as a link, and keep as a favourite.
    fn actions(&self, ui: &mut Ui, cx: &mut Cx, favourites: &mut Favourites) {
        let lang = cx.lang;
        widgets::cells(ui, 4, |ui, size| {
            for (format, about) in [(Format::Png, tr!(lang, "export-png")), (Format::Gif, tr!(lang, "export-gif"))] {
                if widgets::toggle(ui, size, &format!("↓ {}", format.ending().to_uppercase()), false)
                    .on_hover_text(about)
                    .clicked()
                {
                    cx.intents.push(Intent::Export(
                        self.player.scene(Subject::Pattern(self.shown.clone()), cx.look()),
                        format,
                    ));
                }
            }
            if widgets::toggle(ui, size, &tr!(lang, "link"), false).on_hover_text(tr!(lang, "about-link")).clicked() {
                let link =
                    Presentation { style: self.style.clone(), colours: Some(cx.look().colours), ..self.pasted.clone() }
                        .link(&self.study.sequence);
                let clubs = (self.style.variation.props == PropKind::Clubs).then(|| tr!(lang, "link-without-clubs"));
                cx.intents.push(Intent::Notify(Notice::Done(format!(
                    "{} {}",
                    tr!(lang, "link-copied"),
                    clubs.unwrap_or_default()
                ))));
                ui.ctx().copy_text(link);
            }
            let styled = Presentation { style: self.style.clone(), ..self.pasted.clone() }.text(&self.study.sequence);
            if widgets::star(ui, size, lang, favourites.has(&styled)) {
                let how = lang.modification(&Modification { shown: self.style.variation, other: String::new() });
                let name = [self.pasted.title.clone().unwrap_or_else(|| self.study.sequence.to_string())]
                    .into_iter()
                    .chain(how);
                favourites.toggle(&Entry::new(&Vec::from_iter(name).join(" "), &styled));
            }
        });
    }
}
