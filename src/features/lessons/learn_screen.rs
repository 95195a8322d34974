//! Where learning begins: any pattern, the lessons that are under way, and what would suit next.

use super::SharedLessons;
use crate::features::trainer::DrillRequest;
use crate::lesson::{self, Lesson, LessonProgress, LessonStep, NUMBERS, Suggestion};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::text::{Complaint, Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{GAP, HEADING, LARGE, MARGIN, SIDEBAR};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, Field, FieldKind};
use crate::widgets::{cards, frame};
use crate::{stage, widgets};
use egui::{Id, Rect, Ui};

#[derive(Default)]
pub struct LearnScreen {
    text: String,
    /// Only then is a fault shown, as half-typed cards are seldom a siteswap.
    is_entered: bool,
    /// The lessons of a link or of a game.
    pub(super) handed_out: Vec<String>,
    shelves: Shelves,
    /// The text that was last read, and what is wrong with it.
    read: (String, Option<Complaint>),
    shown: Option<LessonStep>,
    playback: Playback,
}

#[derive(Default)]
struct Shelves {
    made_of: Option<(LessonProgress, Lang)>,
    handed_out: Vec<Suggestion>,
    under_way: Vec<Suggestion>,
    suggested: Vec<Suggestion>,
    learned: Vec<Suggestion>,
}

impl LearnScreen {
    /// Several are listed. A single one is here because it has no lesson, and the reason is shown.
    pub fn open(&mut self, texts: &[String]) {
        *self = match texts {
            [text] => Self { text: text.clone(), is_entered: true, ..Self::default() },
            _ => Self { handed_out: texts.iter().take(lesson::MOST).cloned().collect(), ..Self::default() },
        };
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress, shared: &SharedLessons) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-learn"));
        self.follow(progress, cx.lang);
        let mut page = frame::body(ui);
        let list = if is_compact(ui) {
            frame::under_the_thumb(ui, "learn", 0.6, |ui| self.choice(ui, cx))
        } else {
            widgets::scrolling(ui, page.cut_left(SIDEBAR), "choice", |ui| {
                self.choice(ui, cx);
                self.complaint(ui, cx);
                ui.add_space(MARGIN);
                shelf(ui, cx, None, &[first_lesson(cx.lang)]);
                other_screens(ui, cx);
            });
            let list = page.cut_right(420.0);
            self.figure(ui, cx, page.shrink2(egui::vec2(MARGIN, 0.0)));
            list
        };
        widgets::scrolling(ui, list, "lessons", |ui| {
            if !(is_compact(ui) && self.complaint(ui, cx)) {
                self.lists(ui, cx, progress, shared);
            }
        });
        cx.lessons.clone_from(&self.handed_out);
        menu::corner(ui, cx);
    }

    fn follow(&mut self, progress: &LessonProgress, lang: Lang) {
        let is_stale = self.shelves.made_of.as_ref().is_none_or(|(own, spoken)| (own, *spoken) != (progress, lang));
        if is_stale {
            let handed_out = self.handed_out.iter().filter_map(|text| Suggestion::of(text, progress, lang)).collect();
            let (under_way, suggested) = (progress.under_way(lang), progress.suggestions(lang));
            let (made_of, learned) = (Some((progress.clone(), lang)), progress.learned(lang));
            self.shelves = Shelves { made_of, handed_out, under_way, suggested, learned };
        }
        if is_stale || self.read.0 != self.text {
            let Shelves { handed_out, under_way, suggested, .. } = &self.shelves;
            let first = handed_out.iter().chain(under_way).chain(suggested).next().map_or("3", |own| &own.text);
            let read = Lesson::read(if self.text.trim().is_empty() { first } else { &self.text });
            let mut complaint = read.as_ref().err().map(|why| lang.unteachable(why, &self.text));
            if let Some(own) = complaint.as_mut().filter(|own| !own.mends.is_empty()) {
                own.message = format!("{} {}", own.message, tr!(lang, "learn-did-you-mean"));
            }
            self.read = (self.text.clone(), complaint);
            self.shown = read.ok().map(|lesson| lesson.whole().clone()).or(self.shown.take());
        }
    }

    fn choice(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, id, before) = (cx.lang, Id::new("lesson"), self.text.clone());
        widgets::type_anywhere(ui, id, &mut self.text);
        let (name, hint) = (tr!(lang, "learn-field"), tr!(lang, "learn-hint"));
        let field =
            Field::new(id, &name, &hint, FieldKind::Words).size(if is_compact(ui) { LARGE } else { HEADING - 4.0 });
        let entered = field.show(ui, cx, &mut self.text).entered;
        widgets::card_pad(ui, cx, &mut self.text);
        self.is_entered &= self.text == before;
        let start = |ui: &mut Ui| widgets::obvious(ui, tr!(lang, "learn-start"));
        let has_text = !self.text.trim().is_empty();
        if (ui.add_enabled_ui(has_text, start).inner || entered) && has_text {
            // It comes back if it has no lesson.
            let (linked, text) = (lesson::named_in(&self.text), std::mem::take(&mut self.text));
            cx.send(Navigation::Learn(if linked.is_empty() { vec![text] } else { linked }));
        }
    }

    /// Whether there is one.
    fn complaint(&mut self, ui: &mut Ui, cx: &Cx) -> bool {
        let Some(complaint) = self.read.1.as_ref().filter(|_| self.is_entered) else { return false };
        if let Some(mend) = widgets::complaint(ui, cx.palette(), complaint) {
            self.text = mend;
        }
        true
    }

    fn figure(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let Some(step) = &self.shown else { return };
        self.playback.audio = None;
        self.playback.present_pattern(&step.piece, &step.shown.style, &step.shown.paint);
        let numbers = rect.cut_bottom(56.0);
        rect.cut_bottom(GAP);
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
        for act in &self.playback.show.acts {
            let ui = &mut widgets::centred(ui, numbers);
            cards::act_tiles(ui, cx.palette(), act, self.playback.beat(cx), numbers.size(), 42.0);
        }
    }

    fn lists(&self, ui: &mut Ui, cx: &mut Cx, progress: &LessonProgress, shared: &SharedLessons) {
        let (lang, is_compact) = (cx.lang, is_compact(ui));
        shelf(ui, cx, Some(tr!(lang, "learn-take-home")), &self.shelves.handed_out);
        if !self.shelves.handed_out.is_empty() {
            let mut opens = false;
            widgets::cells(ui, 2, |ui, size| {
                opens = widgets::toggle(ui, size, &tr!(lang, "learn-share-all"), false).clicked();
                let drills = widgets::toggle(ui, size, &tr!(lang, "learn-drill"), false).clicked();
                cx.send_all(drills.then(|| DrillRequest::These(self.handed_out.clone())));
            });
            super::share::dialog(ui, cx, shared, opens, &self.handed_out);
        }
        // On a phone the first lesson leads until it has been taken, and is last from then on.
        let first = |is_known: bool| {
            Vec::from_iter((is_compact && progress.knows(NUMBERS) == is_known).then(|| first_lesson(lang)))
        };
        shelf(ui, cx, None, &first(false));
        if is_compact {
            other_screens(ui, cx);
        }
        shelf(ui, cx, Some(tr!(lang, "learn-under-way")), &self.shelves.under_way);
        shelf(ui, cx, Some(tr!(lang, "learn-suggested")), &self.shelves.suggested);
        shelf(ui, cx, Some(tr!(lang, "learn-learned")), &self.shelves.learned);
        shelf(ui, cx, None, &first(true));
    }
}

fn first_lesson(lang: Lang) -> Suggestion {
    Suggestion { text: NUMBERS.to_owned(), name: tr!(lang, "lesson-numbers"), reason: tr!(lang, "learn-about-numbers") }
}

fn other_screens(ui: &mut Ui, cx: &mut Cx) {
    let screens = [(Screen::Library, tr!(cx.lang, "screen-finder")), (Screen::Trainer, tr!(cx.lang, "screen-trainer"))];
    widgets::cells(ui, screens.len(), |ui, size| {
        let tapped = screens.into_iter().filter(|(_, name)| widgets::toggle(ui, size, name, false).clicked());
        cx.send_all(tapped.map(|(screen, _)| Navigation::Go(screen)));
    });
}

fn shelf(ui: &mut Ui, cx: &mut Cx, heading: Option<String>, lessons: &[Suggestion]) {
    heading.filter(|_| !lessons.is_empty()).map(|heading| widgets::caption(ui, heading));
    for Suggestion { text, name, reason } in lessons {
        if widgets::entry(ui, cx.palette(), [name, reason], false) {
            cx.send(Navigation::Learn(vec![text.clone()]));
        }
    }
}
