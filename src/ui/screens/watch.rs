//! Watch: a pattern plays as it is typed.

use crate::motion::{Dwell, Style, Tempo};
use crate::siteswap::{self, Problem, Reading, SyntaxError};
use crate::store::{Scene, Subject};
use crate::text::{Lang, tr};
use crate::ui::player::Player;
use crate::ui::show::{Act, Role};
use crate::ui::theme::{BODY, GAP, HEADING, MARGIN, SIDEBAR, bold, regular};
use crate::ui::widgets::{self, Cut, say};
use crate::ui::{Cx, cards, chrome, ladder, stage, transport};
use egui::{Id, Ui, vec2};

pub struct Watch {
    /// The text was begun on the start screen.
    keep_typing: bool,
    text: String,
    style: Style,
    player: Player,
}

impl Default for Watch {
    fn default() -> Self {
        Self { keep_typing: false, text: "531".to_owned(), style: Style::default(), player: Player::default() }
    }
}

/// Balls, period and height; or what goes wrong.
pub fn facts(lang: Lang, act: &Act) -> Vec<String> {
    match siteswap::Pattern::new(act.sequence.clone()) {
        Ok(pattern) => vec![
            lang.balls(pattern.balls()),
            tr!(lang, "period", period = pattern.period()),
            tr!(lang, "height", metres = lang.decimal(act.motion.top(), 1)),
        ],
        Err(fault) => vec![lang.fault(&fault, &act.sequence)],
    }
}

impl Watch {
    pub fn open(&mut self, text: String, scene: &Scene) {
        (self.text, self.style, self.player.viewpoint) = (text, scene.style.clone(), scene.viewpoint);
    }

    pub fn go_on_typing(&mut self, text: &str) {
        if !std::mem::replace(&mut self.keep_typing, true) {
            self.text.clear();
        }
        self.text.push_str(text);
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        chrome::heading(ui, cx, &tr!(cx.lang, "screen-watch"));
        let mut page = chrome::page(ui);
        let mut side = page.cut_left(SIDEBAR);
        side.cut_top(chrome::BAR);
        page.cut_left(MARGIN);
        let exports = side.cut_bottom(transport::HEIGHT);
        widgets::scrolling(ui, side, "watch", |ui| self.sidebar(ui, cx));
        let shown = self.player.show.acts.first().map(|act| act.sequence.to_string()).unwrap_or_default();
        let mut exports = widgets::column(ui, exports.with_min_y(exports.top() + GAP));
        transport::export_buttons(&mut exports, cx, &self.player, || Subject::Pattern(shown.clone()));

        let (controls, mut beside) = (page.cut_bottom(transport::HEIGHT), page.cut_right(chrome::CORNER));
        stage::stage(ui, cx, page, &mut self.player, false);
        if let Some(act) = self.player.show.acts.first().filter(|act| cx.look().ladder || act.clash.is_some()) {
            beside.cut_top(chrome::BAR);
            ladder::ladder(ui, cx, beside, act, self.player.beat(), self.player.viewpoint.eyes);
        }
        transport::transport(ui, cx, controls, &mut self.player, false);
        chrome::corner(ui, cx);
        cx.title = format!("{shown} – {}", cx.title);
    }

    fn sidebar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, id) = (cx.lang, Id::new("pattern"));
        if std::mem::take(&mut self.keep_typing) {
            widgets::focus_at_end(ui, id, &self.text);
        }
        widgets::type_anywhere(ui, id, &mut self.text);
        widgets::field(ui, id, &tr!(lang, "field-pattern"), &mut self.text, &tr!(lang, "hint-pattern"), HEADING);
        let reading = siteswap::read(&self.text);
        // While the text cannot be read, the last pattern plays on.
        if let Ok(reading) = &reading {
            self.player.present(vec![(Role::Alone, reading.sequence.clone())], &self.style);
        }
        let top = ui.cursor().top();
        if let Some(text) = self.findings(ui, cx, &reading) {
            self.text = text;
        }
        // The controls below keep their place while the findings come and go.
        ui.add_space((top + 190.0 - ui.cursor().top()).max(0.0));
        transport::view_options(ui, cx, &mut self.player.viewpoint);
        ui.add_space(GAP);
        self.timing(ui, lang);
    }

    /// Returns the text of an offer that was tapped.
    fn findings(&self, ui: &mut Ui, cx: &Cx, reading: &Result<Reading, SyntaxError>) -> Option<String> {
        let (lang, palette) = (cx.lang, cx.palette());
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) if error.problem == Problem::Empty => {
                return widgets::offers(ui, ["3", "441", "531", "97531"].map(String::from));
            }
            Err(error) => {
                let mend = widgets::complaint(ui, palette, &lang.syntax_error(error, &self.text));
                widgets::note(
                    ui,
                    tr!(lang, "still-showing", pattern = self.player.show.acts.first()?.sequence.to_string()),
                );
                return mend;
            }
        };
        let (sequence, act) = (&reading.sequence, self.player.show.acts.first());
        if let Some(act) = act {
            cards::act_tiles(ui, palette, act, self.player.beat(), vec2(ui.available_width(), 120.0), 70.0);
        }
        if reading.reinterpreted {
            widgets::note(ui, tr!(lang, "read-as", pattern = sequence.to_string()));
        }
        if let Err(fault) = siteswap::Pattern::new(sequence.clone()) {
            say(ui, lang.fault(&fault, sequence), regular(BODY), palette.bad);
            let order = sequence.numbers()?.in_working_order()?.to_string();
            return ui
                .add(widgets::primary(tr!(lang, "pattern-other-order", order = &order)).wrap())
                .clicked()
                .then_some(order);
        }
        say(ui, facts(lang, act?).join(" · "), bold(BODY + 1.0), palette.text);
        if sequence.has_bounces() {
            widgets::note(ui, tr!(lang, "pattern-bounce"));
        }
        if act?.motion.props_touch() {
            widgets::note(ui, tr!(lang, "props-touch"));
        }
        None
    }

    fn timing(&mut self, ui: &mut Ui, lang: Lang) {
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
}
