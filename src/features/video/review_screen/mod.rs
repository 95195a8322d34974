//! Review a clip: the real juggle beside the figure, and what the video referee makes of it.

pub mod choosing;
pub mod lining_up;
pub mod timeline;

use super::VideoRequest;
use super::clip_figure::ClipFigure;
use super::clip_view::{ClipAnalysis, ClipView};
use super::footage::footage;
use crate::review::{Claim, ClaimError};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::{ACCENT, BODY, GAP, HEADING, LARGE, MARGIN, SIDEBAR, SMALL, TOUCH, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{Cut, Field, FieldKind, say};
use egui::{Id, Rect, Ui};
use lining_up::LiningUp;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Result,
    Claims,
    LineUp,
}

#[derive(Default)]
pub struct ReviewScreen {
    /// Of the viewing that all of this is about.
    number: usize,
    tab: Tab,
    claims: [String; 2],
    lining_up: LiningUp,
    clip_figure: ClipFigure,
    path: String,
    is_deleting: bool,
}

impl ReviewScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
        if self.number != viewing.number {
            let claims = [0, 1]
                .map(|place| viewing.claims.get(place).map(|claim| claim.sequence().to_string()).unwrap_or_default());
            // A file that cannot be read leads back to its path, where a slip can be mended.
            *self = Self { number: viewing.number, claims, path: std::mem::take(&mut self.path), ..Self::default() };
        }
        menu::heading(ui, cx, &tr!(cx.lang, "screen-review"));
        if is_compact(ui) {
            self.compact(ui, cx, viewing)
        } else {
            self.wide(ui, cx, viewing)
        }
        cx.announcement = viewing.headline(cx.lang, cx.palette()).0;
        cx.title = format!("{} – {}", cx.announcement, cx.title);
        menu::corner(ui, cx);
    }

    fn wide(&mut self, ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
        let mut page = frame::body(ui);
        let mut side = page.cut_left(SIDEBAR);
        page.cut_left(MARGIN);
        commands(&mut widgets::column(ui, side.cut_bottom(TOUCH)), cx, viewing);
        side.cut_bottom(GAP);
        widgets::scrolling(ui, side, "review", |ui| {
            // The fields stand first, so that they do not move while the answer changes.
            self.claims(ui, cx, viewing);
            ui.add_space(GAP);
            result(ui, cx, viewing);
            ui.add_space(GAP);
            self.lining_up.draw(ui, cx, viewing);
        });
        timeline::draw(&mut widgets::column(ui, page.cut_bottom(TOUCH)), cx, viewing);
        page.cut_bottom(GAP);
        self.pictures(ui, cx, page, viewing);
    }

    fn compact(&mut self, ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
        let lang = cx.lang;
        if widgets::stray_typing(ui).is_some() {
            self.tab = Tab::Claims;
        }
        let picture = frame::under_the_thumb(ui, "review", 0.55, |ui| {
            timeline::draw(ui, cx, viewing);
            match self.tab {
                Tab::Result => result(ui, cx, viewing),
                Tab::Claims => {
                    headline(ui, cx, viewing);
                    self.claims(ui, cx, viewing);
                    commands(ui, cx, viewing);
                }
                Tab::LineUp => self.lining_up.draw(ui, cx, viewing),
            }
            let tabs = [
                (Tab::Result, tr!(lang, "review-tab-result")),
                (Tab::Claims, tr!(lang, "review-tab-claims")),
                (Tab::LineUp, tr!(lang, "review-tab-line-up")),
            ];
            widgets::tabs(ui, cx.palette(), &mut self.tab, tabs);
        });
        self.pictures(ui, cx, picture, viewing);
    }

    fn pictures(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, viewing: &ClipView) {
        let (figures, is_compact) = (viewing.shown().len(), is_compact(ui));
        if figures > 0 {
            let beside = rect.cut_right(rect.width() * if figures > 1 { 0.54 } else { 0.42 });
            rect.cut_right(GAP / 2.0);
            self.clip_figure.draw(ui, cx, beside, viewing, if is_compact { 30.0 } else { 52.0 });
        }
        footage(ui, cx, rect, viewing, if is_compact { SMALL } else { LARGE });
    }

    fn claims(&mut self, ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
        let (lang, ids) = (cx.lang, [Id::new("claim"), Id::new("second claim")]);
        widgets::type_anywhere(ui, ids[0], &mut self.claims[0]);
        let (names, hint) = ([tr!(lang, "review-claim"), tr!(lang, "review-second-claim")], tr!(lang, "optional"));
        let has_changed = ui.columns(2, |columns| {
            [0, 1].map(|place| {
                let field = Field {
                    limit: 200,
                    ..Field::new(ids[place], &names[place], &hint, FieldKind::Numbers).size(LARGE)
                };
                field.show(&mut columns[place], cx, &mut self.claims[place]).changed
            })
        });
        let (mut claims, mut is_mended) = (Vec::new(), false);
        for text in self.claims.iter_mut().filter(|text| !text.trim().is_empty()) {
            match Claim::read(text) {
                Ok(claim) => claims.push(claim),
                // A game may hold a longer lay, of which the result speaks.
                Err(ClaimError::TooLong) if !viewing.claims.is_empty() => {}
                Err(error) => {
                    if let Some(mend) = widgets::complaint(ui, cx.palette(), &lang.claim_error(&error, text)) {
                        claims.extend(Claim::read(&mend));
                        (*text, is_mended) = (mend, true);
                    }
                }
            }
        }
        cx.send_all((has_changed.contains(&true) || is_mended).then_some(VideoRequest::Claim(claims)));
    }
}

fn headline(ui: &mut Ui, cx: &Cx, viewing: &ClipView) {
    let (text, colour) = viewing.headline(cx.lang, cx.palette());
    let font = bold(if is_compact(ui) { LARGE } else { HEADING + 6.0 });
    let font = widgets::fitted(ui, &text, font, ui.available_width() - 2.0);
    say(ui, text, font, colour);
}

fn result(ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
    let (lang, size) = (cx.lang, if is_compact(ui) { SMALL + 1.0 } else { BODY });
    if !is_compact(ui) {
        ui.label(widgets::one_line(ui, &viewing.title, regular(SMALL), cx.palette().muted, ui.available_width()));
    }
    headline(ui, cx, viewing);
    if let ClipAnalysis::Under(share) = viewing.study {
        ui.add(egui::ProgressBar::new(share).fill(ACCENT).desired_height(GAP));
    }
    let particulars = viewing.particulars(lang);
    (!particulars.is_empty()).then(|| say(ui, particulars.join(" "), regular(size), cx.palette().text));
    let Some(advice) = viewing.advice() else { return };
    let telling = advice.parting.as_ref().and_then(|parting| parting.seconds);
    let breaks = advice.finding.read.iter().flat_map(|read| read.runs.breaks.iter().take(6));
    // A break is played from a little before it, and the throw stands still at its top.
    let jumps = telling.map(|seconds| (tr!(lang, "review-show-parting"), seconds, true)).into_iter();
    let jumps = Vec::from_iter(jumps.chain(breaks.map(|&at| (format!("▶ {}", lang.clip_time(at)), at - 1.5, false))));
    let tapped = widgets::offers(ui, jumps.iter().map(|(text, ..)| text.clone()));
    if let Some(&(_, seconds, pauses)) = jumps.iter().find(|(text, ..)| Some(text) == tapped.as_ref()) {
        cx.send_all([VideoRequest::Seek(seconds), VideoRequest::Pause(pauses)]);
    }
    if let Some(turn) = viewing.turn.filter(|_| viewing.is_contested) {
        (!is_compact(ui)).then(|| widgets::note(ui, tr!(lang, "review-table-decides")));
        let corrects = widgets::chip(ui, &tr!(lang, "correct-turn", turn = turn), false).clicked();
        cx.send_all(corrects.then_some(Navigation::Correct(turn, None)));
    }
}

fn commands(ui: &mut Ui, cx: &mut Cx, viewing: &ClipView) {
    let lang = cx.lang;
    let count = 1 + usize::from(viewing.is_a_take) + usize::from(viewing.is_contested);
    widgets::cells(ui, count, |ui, size| {
        let mut is_tapped = |text: String| widgets::toggle(ui, size, &text, false).clicked();
        if is_tapped(tr!(lang, "review-other-clip")) {
            cx.send(VideoRequest::Close);
        }
        if viewing.is_a_take && is_tapped(tr!(lang, "review-keep")) {
            cx.send(VideoRequest::Keep);
        }
        if viewing.is_contested && is_tapped(tr!(lang, "review-the-cards")) {
            cx.send(Navigation::Go(Screen::Judge));
        }
    });
}
