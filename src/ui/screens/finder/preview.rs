//! The chosen entry, juggled.

use crate::scene::{Presentation, Scene};
use crate::siteswap;
use crate::store::lists::{Entry, Unshowable};
use crate::text::tr;
use crate::ui::form::is_compact;
use crate::ui::intents::Navigation;
use crate::ui::playback::Playback;
use crate::ui::show::Role;
use crate::ui::theme::{BODY, GAP, HEADING, LARGE, SMALL, THUMB, TOUCH, bold, regular};
use crate::ui::widgets::{Cut, say};
use crate::ui::{Cx, cards, stage, widgets};
use egui::{Key, Rect, Ui, vec2};

pub fn preview(ui: &mut Ui, cx: &mut Cx, mut rect: Rect, entry: &Entry, playback: &mut Playback) {
    let (lang, palette, is_compact) = (cx.lang, cx.palette(), is_compact(ui));
    let reading =
        siteswap::read(&entry.text).ok().filter(|_| matches!(entry.balls, Ok(_) | Err(Unshowable::Invalid(_))));
    let presentation = reading.as_ref().map(Presentation::of).unwrap_or_default();
    let about = |ui: &mut Ui| {
        let (largest, text) = if is_compact { (LARGE - 2.0, regular(SMALL)) } else { (HEADING, regular(BODY)) };
        let size = widgets::fitted(ui, &entry.name, bold(largest), ui.available_width()).size.max(BODY);
        say(ui, &entry.name, bold(size), palette.text);
        entry.balls.as_ref().err().map(|why| say(ui, lang.unshowable(why, &entry.text), text.clone(), palette.bad));
        let notes = [entry.base_only.then(|| tr!(lang, "base-pattern-only")), lang.ignored(&presentation)];
        notes.into_iter().flatten().for_each(|note| drop(say(ui, note, text.clone(), palette.highlight)));
    };
    let Some(reading) = reading else { return widgets::scrolling(ui, rect, "about", about) };
    playback.present(vec![(Role::Alone, reading.sequence)], &presentation.style);
    playback.paint(&presentation.paint);
    let facts = |ui: &mut Ui| {
        let Some(act) = playback.show.acts.first() else { return };
        let room = vec2(ui.available_width(), if is_compact { 70.0 } else { 200.0 });
        cards::act_tiles(ui, palette, act, playback.beat(), room, if is_compact { 28.0 } else { 52.0 });
        match crate::ui::screens::facts(lang, act) {
            _ if act.clash.is_some() => {}
            facts if is_compact => drop(widgets::note(ui, facts.join("\n"))),
            facts => facts.into_iter().for_each(|fact| drop(ui.label(fact))),
        }
    };
    let (mut bottom, label) = if is_compact {
        let mut beside = rect.cut_left(0.45 * rect.width());
        let bottom = widgets::row(ui, beside.cut_bottom(THUMB));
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
    stage::stage(ui, cx, rect, playback, stage::Secrecy::Open);
    if widgets::command(&mut bottom, label, Key::Enter) {
        cx.ask(Navigation::Open(Scene::of_pattern(&entry.text).into()));
    }
}
