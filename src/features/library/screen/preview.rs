//! The preview in which the figure juggles the selected entry of a list.

use crate::patterns::{self, ParsedPattern};
use crate::scene::{Presentation, Scene};
use crate::shell::navigation::Navigation;
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy, facts};
use crate::store::lists::ListEntry;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, SMALL, THUMB, TOUCH, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, Cut, cards, say};
use egui::{Key, Rect, Ui, vec2};

#[derive(Default)]
pub struct EntryPreview {
    /// The last entry is kept, as a whole file takes too long to parse in every frame.
    cached: Option<ParsedEntry>,
    playback: Playback,
}

struct ParsedEntry {
    text: String,
    /// `None` if the entry cannot be shown.
    pattern: Option<(ParsedPattern, Presentation)>,
}

impl ParsedEntry {
    fn of(entry: &ListEntry) -> Self {
        let parsed = if entry.has_another_notation() {
            None
        } else {
            patterns::read(&entry.text).ok()
        };
        let pattern = parsed.map(|parsed| {
            let presentation = Presentation::of(&parsed);
            (parsed, presentation)
        });
        Self {
            text: entry.text.clone(),
            pattern,
        }
    }
}

impl EntryPreview {
    /// Draws the preview and its buttons. Returns true if the user wants to drill the whole list.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, entry: &ListEntry) -> bool {
        let lang = cx.lang;
        if self
            .cached
            .as_ref()
            .is_some_and(|cached| cached.text != entry.text)
        {
            self.cached = None;
        }
        let cached = self.cached.get_or_insert_with(|| ParsedEntry::of(entry));
        let Some((parsed, presentation)) = &cached.pattern else {
            widgets::scrolling(ui, rect, "about", |ui| draw_heading(ui, cx, entry, None));
            return false;
        };
        self.playback
            .present_pattern(parsed, &presentation.style, &presentation.paint);
        let (mut buttons, open_label) = if is_compact(ui) {
            let mut beside = rect.cut_left(0.45 * rect.width());
            let buttons = widgets::row(ui, beside.cut_bottom(THUMB).with_max_x(rect.right()));
            rect.cut_bottom(THUMB + 4.0);
            widgets::scrolling(ui, beside, "about", |ui| {
                draw_heading(ui, cx, entry, Some(presentation));
                draw_facts(ui, cx, &self.playback);
            });
            (buttons, tr!(lang, "open"))
        } else {
            let buttons = widgets::row_from_right(ui, rect.cut_bottom(TOUCH));
            let heading_bottom = widgets::at_the_top(ui, rect, "about", |ui| {
                draw_heading(ui, cx, entry, Some(presentation))
            });
            rect.min.y = heading_bottom + GAP;
            draw_facts(
                &mut widgets::column(ui, rect.cut_left(rect.width() * 0.3)),
                cx,
                &self.playback,
            );
            (buttons, tr!(lang, "open-in-watch"))
        };
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
        if widgets::command(&mut buttons, open_label, Key::Enter) {
            cx.send(Navigation::Open(Scene::of_pattern(&entry.titled()).into()));
        }
        if entry.balls.is_some() && buttons.button(tr!(lang, "learn-it")).clicked() {
            cx.send(Navigation::Learn(vec![entry.titled()]));
        }
        let is_plain_siteswap = parsed
            .pattern
            .solo()
            .is_some_and(|sequence| sequence.numbers().is_some());
        is_plain_siteswap && buttons.button(tr!(lang, "drill-these")).clicked()
    }
}

/// Draws the entry's name, and says why it cannot be shown or which of its settings are ignored.
fn draw_heading(ui: &mut Ui, cx: &Cx, entry: &ListEntry, presentation: Option<&Presentation>) {
    let palette = cx.palette();
    let (max_size, font) = if is_compact(ui) {
        (LARGE - 2.0, regular(SMALL))
    } else {
        (HEADING, regular(BODY))
    };
    let size = widgets::fitted(ui, &entry.name, bold(max_size), ui.available_width())
        .size
        .max(BODY);
    say(ui, &entry.name, bold(size), palette.text);
    if let Some(reason) = cx.lang.unshowable(entry) {
        say(ui, reason, font.clone(), palette.bad);
    }
    if let Some(ignored) = presentation.and_then(|presentation| cx.lang.ignored(presentation)) {
        say(ui, ignored, font, palette.highlight);
    }
}

/// Draws the pattern's throws as tiles, and the facts about it if it can be juggled.
fn draw_facts(ui: &mut Ui, cx: &Cx, playback: &Playback) {
    let Some(act) = playback.show.acts.first() else {
        return;
    };
    let (height, max_tile_width) = if is_compact(ui) {
        (70.0, 28.0)
    } else {
        (200.0, 52.0)
    };
    let room = vec2(ui.available_width(), height);
    cards::act_tiles(
        ui,
        cx.palette(),
        act,
        playback.beat(cx),
        room,
        max_tile_width,
    );
    if act.clash.is_some() {
        return;
    }
    let lines = facts::of_act(cx.lang, act);
    if is_compact(ui) {
        widgets::note(ui, lines.join("\n"));
    } else {
        for line in lines {
            ui.label(line);
        }
    }
}
