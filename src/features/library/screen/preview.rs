//! The chosen entry, juggled.

use crate::patterns;
use crate::patterns::ParsedPattern;
use crate::scene::{Presentation, Scene};
use crate::shell::navigation::Navigation;
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::store::lists::ListEntry;
use crate::text::tr;
use crate::widgets::cards;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, SMALL, THUMB, TOUCH, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, say};
use crate::{stage, widgets};
use egui::{Key, Rect, Ui, vec2};

#[derive(Default)]
pub struct Preview {
    /// The entry's text and what it says, as a file takes too long to read in every frame.
    read: Option<(String, Option<(ParsedPattern, Presentation)>)>,
    playback: Playback,
}

/// True if the whole list is to be drilled.
pub fn preview(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    entry: &ListEntry,
    Preview { read, playback }: &mut Preview,
) -> bool {
    let (lang, palette, is_compact) = (cx.lang, cx.palette(), is_compact(ui));
    read.take_if(|(text, _)| *text != entry.text);
    let (_, read) = read.get_or_insert_with(|| {
        let piece = patterns::read(&entry.text).ok().filter(|_| !entry.has_another_notation());
        (entry.text.clone(), piece.map(|piece| (piece.clone(), Presentation::of(&piece))))
    });
    let about = |ui: &mut Ui| {
        let (largest, text) = if is_compact { (LARGE - 2.0, regular(SMALL)) } else { (HEADING, regular(BODY)) };
        let size = widgets::fitted(ui, &entry.name, bold(largest), ui.available_width()).size.max(BODY);
        say(ui, &entry.name, bold(size), palette.text);
        lang.unshowable(entry).map(|why| say(ui, why, text.clone(), palette.bad));
        read.as_ref()
            .and_then(|(_, presentation)| lang.ignored(presentation))
            .map(|note| say(ui, note, text, palette.highlight));
    };
    let Some((piece, presentation)) = &*read else {
        widgets::scrolling(ui, rect, "about", about);
        return false;
    };
    playback.present_pattern(piece, &presentation.style, &presentation.paint);
    let facts = |ui: &mut Ui| {
        let Some(act) = playback.show.acts.first() else { return };
        let room = vec2(ui.available_width(), if is_compact { 70.0 } else { 200.0 });
        cards::act_tiles(ui, palette, act, playback.beat(cx), room, if is_compact { 28.0 } else { 52.0 });
        match crate::stage::facts::of_act(lang, act) {
            _ if act.clash.is_some() => {}
            facts if is_compact => drop(widgets::note(ui, facts.join("\n"))),
            facts => facts.into_iter().for_each(|fact| drop(ui.label(fact))),
        }
    };
    let (mut bottom, label) = if is_compact {
        let mut beside = rect.cut_left(0.45 * rect.width());
        let bottom = widgets::row(ui, beside.cut_bottom(THUMB).with_max_x(rect.right()));
        rect.cut_bottom(THUMB + 4.0);
        widgets::scrolling(ui, beside, "about", |ui| {
            about(ui);
            facts(ui);
        });
        (bottom, tr!(lang, "open"))
    } else {
        let bottom = widgets::row_from_right(ui, rect.cut_bottom(TOUCH));
        rect.min.y = widgets::at_the_top(ui, rect, "about", about) + GAP;
        facts(&mut widgets::column(ui, rect.cut_left(rect.width() * 0.3)));
        (bottom, tr!(lang, "open-in-watch"))
    };
    stage::draw(ui, cx, rect, playback, Secrecy::Open);
    if widgets::command(&mut bottom, label, Key::Enter) {
        cx.send(Navigation::Open(Scene::of_pattern(&entry.titled()).into()));
    }
    if entry.balls.is_some() && bottom.button(tr!(lang, "learn-it")).clicked() {
        cx.send(Navigation::Learn(vec![entry.titled()]));
    }
    bottom.button(tr!(lang, "drill-these")).clicked()
}
