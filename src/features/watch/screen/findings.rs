//! The findings on the typed text: which pattern it is, or what is wrong with it, and other texts
//! that the user may have meant.

use super::WatchScreen;
use crate::patterns::PatternError;
use crate::performance::act::Act;
use crate::scene::Scene;
use crate::siteswap::{Fault, Problem};
use crate::stage::facts;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, SMALL, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, cards, say};
use egui::{Ui, vec2};

/// These patterns are offered while the field is empty.
const EXAMPLES: [&str; 4] = ["3", "441", "531", "97531"];
/// In the compact layout, the facts stand beside the tiles if there are at most this many throws.
const MAX_THROWS_BESIDE_FACTS: usize = 5;

impl WatchScreen {
    pub(super) fn draw_findings(&mut self, ui: &mut Ui, cx: &Cx) {
        let tapped = match &self.error {
            Some(error) => self.draw_error(ui, cx, error),
            None => self.draw_description(ui, cx),
        };
        if let Some(text) = tapped {
            self.show_tapped_text(text);
        }
        if self.error.is_none() && !is_compact(ui) {
            self.draw_entries(ui, cx);
        }
    }

    /// Draws a chip for each pattern of a routine. The present one is lit, and a tap goes to another.
    fn draw_entries(&mut self, ui: &mut Ui, cx: &Cx) {
        let show = self.playback.show.clone();
        let Some((act, routine)) = show
            .acts
            .first()
            .and_then(|act| Some((act, act.pattern.routine()?)))
        else {
            return;
        };
        let current = act.current_entry(self.playback.beat(cx));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for (index, entry) in routine.entries.iter().enumerate() {
                if widgets::chip(ui, &entry.name, current == Some(index)).clicked() {
                    self.playback
                        .send(crate::performance::clock::ClockCommand::Seek(
                            entry.start as f64 * act.motion.tick(),
                        ));
                }
            }
        });
    }

    /// Says why the text cannot be parsed. Returns the text of a suggestion that was tapped.
    fn draw_error(&self, ui: &mut Ui, cx: &Cx, error: &PatternError) -> Option<String> {
        let lang = cx.lang;
        let palette = cx.palette();
        if matches!(error, PatternError::Unreadable(syntax) if syntax.problem == Problem::Empty) {
            return widgets::suggestions(ui, EXAMPLES.map(String::from));
        }
        if let Some(Err(message)) = Scene::of_lay_link(&self.text, lang) {
            say(ui, message, regular(BODY), palette.bad);
            return None;
        }
        let corrected = widgets::input_error(ui, palette, &lang.pattern_error(error, &self.text));
        let other_reading = self.draw_other_reading(ui, cx);
        widgets::note(
            ui,
            tr!(lang, "still-showing", pattern = self.pattern_name(lang)),
        );
        corrected.or(other_reading)
    }

    /// Describes the parsed pattern. Returns the text of a suggestion that was tapped.
    fn draw_description(&self, ui: &mut Ui, cx: &Cx) -> Option<String> {
        let lang = cx.lang;
        let palette = cx.palette();
        let act = self.playback.show.acts.first();
        if let Some(title) = self.presentation().title {
            say(ui, title, bold(LARGE), palette.text);
        }
        if let Some(act) = act {
            self.draw_tiles_and_facts(ui, cx, act);
        }
        let mut tapped = None;
        if let Some(fault) = &self.analysis.fault {
            tapped = self.draw_fault(ui, cx, fault);
        }
        tapped = self.draw_other_reading(ui, cx).or(tapped);

        if let Some(ignored) = lang.ignored(&self.requested) {
            say(ui, ignored, regular(BODY - 1.0), palette.highlight);
        }
        if self.parsed.reinterpreted {
            widgets::note(ui, lang.read_as(&self.parsed.pattern));
        }
        if act.is_some_and(|act| act.clash.is_none() && act.motion.props_touch()) {
            widgets::note(ui, tr!(lang, "props-touch"));
        }
        let completions = if self.has_room_for_completions(ui) {
            self.analysis.completions.clone()
        } else {
            Vec::new()
        };
        let completion = widgets::suggestions(ui, completions);
        tapped.or(completion)
    }

    fn has_room_for_completions(&self, ui: &Ui) -> bool {
        let is_plain_solo = self.parsed.settings.is_empty()
            && self.parsed.pattern.solo().is_some()
            && self.other_reading.is_none()
            && self.tab != super::WatchTab::Edit;
        let needs_completing = self.analysis.fault.is_some() && self.analysis.other_order.is_none();
        is_plain_solo && (!is_compact(ui) || needs_completing)
    }

    fn draw_tiles_and_facts(&self, ui: &mut Ui, cx: &Cx, act: &Act) {
        let palette = cx.palette();
        let is_compact = is_compact(ui);
        let (height, max_tile_width) = if is_compact {
            (70.0, 28.0)
        } else {
            (100.0, 62.0)
        };
        let numbers = self
            .parsed
            .pattern
            .solo()
            .and_then(|sequence| sequence.numbers());
        let is_short = numbers.is_some_and(|numbers| numbers.len() <= MAX_THROWS_BESIDE_FACTS);
        let shares_a_row = is_compact && ui.available_width() > 200.0 && is_short;
        let content = |ui: &mut Ui| {
            let room = vec2(ui.available_width(), height);
            cards::act_tiles(
                ui,
                palette,
                act,
                self.playback.beat(cx),
                room,
                max_tile_width,
            );
            if self.analysis.fault.is_none() {
                let font = bold(if is_compact { SMALL } else { BODY + 1.0 });
                say(
                    ui,
                    facts::of_act(cx.lang, act).join(" · "),
                    font,
                    palette.text,
                );
            }
        };
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = max_tile_width;
            if shares_a_row {
                ui.horizontal(content);
            } else {
                content(ui);
            }
        });
    }

    /// Says why the pattern cannot be juggled. Returns its throws in a valid order, if the button
    /// for that was tapped.
    fn draw_fault(&self, ui: &mut Ui, cx: &Cx, fault: &Fault) -> Option<String> {
        let lang = cx.lang;
        let font = regular(if is_compact(ui) { SMALL + 1.0 } else { BODY });
        say(
            ui,
            lang.fault(fault, &self.analysis.sequence),
            font,
            cx.palette().bad,
        );
        if let Some(flaw) = &self.prechac_flaw {
            widgets::note(ui, tr!(lang, "flaw-as-prechac", flaw = lang.flaw(flaw)));
        }
        let order = self.analysis.other_order.as_ref()?;
        let button = widgets::primary(tr!(lang, "pattern-other-order", order = order)).wrap();
        ui.add(button).clicked().then(|| order.clone())
    }

    /// Offers to read the text as passing instead of solo, or the other way round. Returns the text
    /// for that reading if it was tapped.
    fn draw_other_reading(&self, ui: &mut Ui, cx: &Cx) -> Option<String> {
        let (text, jugglers) = self.other_reading.as_ref()?;
        let label = if *jugglers > 1 {
            tr!(cx.lang, "as-passing", jugglers = *jugglers)
        } else {
            tr!(cx.lang, "as-solo")
        };
        let chip = ui.horizontal(|ui| widgets::chip(ui, &label, false)).inner;
        chip.clicked().then(|| text.clone())
    }
}
