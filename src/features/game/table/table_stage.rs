//! The stage beside the table: the figure's own performance, or else a lay that has been shown.

use crate::features::game::status::GameStatus;
use crate::motion::{Ending, Style};
use crate::performance::clock::ClockCommand;
use crate::rummy::game::{Contest, Event, LayRecord, Phase, PublicView, Seat};
use crate::scene::{Scene, Subject};
use crate::shell::navigation::Navigation;
use crate::siteswap::{Trick, Variation};
use crate::stage::Secrecy;
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::stage::{controls, lay_view};
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, SMALL, THUMB, bold, regular};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Cut, say};
use crate::{stage, widgets};
use egui::{Key, Rect, Ui, vec2};

#[derive(Default)]
pub struct TableStage {
    /// The event in which the lay was shown.
    lay: Option<Event>,
    latest: Option<Event>,
    /// Nothing in it can be corrected.
    pub is_replay: bool,
    secret: bool,
    performing: bool,
    /// The figure has dropped, and is still on stage for that.
    has_dropped: bool,
    /// The trick on stage, with who shows it and whether its name is out.
    trick: Option<(Seat, Trick, bool)>,
    latest_trick: Option<(Seat, Trick, bool)>,
    playback: Playback,
    performer: Playback,
}

pub fn style_of(variation: Variation) -> Style {
    Style { variation, ..Style::default() }
}

/// Opens Judge on a lay of the game.
pub fn contest(cx: &mut Cx, view: &PublicView, event: &Event, may_correct: bool) {
    let Some(record) = event.lay() else { return };
    cx.send(Navigation::Contest(
        Scene::of(Subject::Lay(record.form()), style_of(record.modification.shown)).into(),
        Contest::of(event, view).map(Box::new),
        may_correct.then_some(record.turn),
    ));
}

impl TableStage {
    /// Every new lay takes the stage.
    pub fn follow(&mut self, cx: &Cx, view: &PublicView, status: &GameStatus, trick: Option<Trick>) {
        if view.latest_lay() != self.latest.as_ref() {
            (self.lay, self.latest) = (None, view.latest_lay().cloned());
            self.latest.clone().into_iter().for_each(|latest| self.show(latest));
        }
        self.secret = status.live.is_some();
        // While someone juggles, an old lay on stage would be taken for theirs. It can be tapped again.
        let performing = matches!(view.table.phase, Phase::Performing { .. } | Phase::Trick(_));
        if std::mem::replace(&mut self.performing, performing) != performing {
            self.lay = None;
            self.latest.clone().filter(|_| !performing).into_iter().for_each(|latest| self.show(latest));
        }
        self.has_dropped = self.performer.has_joined()
            && matches!(view.last_step.first(), Some(Event::Dropped(_)))
            && self.performer.seconds_after_the_end(cx) < 3.5;
        let trick = trick
            .map(|trick| (view.table.turn, trick, false))
            .or(view.latest_trick().map(|(seat, trick)| (seat, trick, true)));
        if std::mem::replace(&mut self.latest_trick, trick) != trick {
            self.trick = trick;
        }
        if let Some((seat, trick, _)) = self.trick {
            self.performer.figure = Some(cx.settings.cast.seat(&view.table, seat));
            return self.performer.show_trick(trick);
        }
        match &status.live {
            Some(live) => self.performer.join(live),
            None if self.has_dropped => self.performer.send(ClockCommand::End(Ending::Drop)),
            None => self.performer.wait(view.table.phase == Phase::Choosing),
        }
        let (table, cast) = (&view.table, &cx.settings.cast);
        if !self.has_dropped {
            self.performer.figure = Some(cast.seat(table, table.turn));
        }
        if let Some(record) = self.lay.as_ref().and_then(Event::lay) {
            self.playback.figure = Some(cast.seat(table, record.seat));
            let has_won =
                table.winners().is_some_and(|winners| winners.contains(&record.seat)) && self.lay == self.latest;
            if has_won && !self.playback.clock(cx).paused && self.playback.beat(cx) > 3.0 * record.thrown.len() as f64 {
                self.playback.send(ClockCommand::EndAndStartAgain(Ending::Celebrate));
            }
        }
    }

    pub fn show(&mut self, event: Event) {
        if let Some(record) = event.lay() {
            self.playback
                .present(JudgedLay::new(record.lay.clone(), None).parts(), &style_of(record.modification.shown));
        }
        self.lay = Some(event);
        self.trick.take_if(|(.., is_named)| *is_named);
    }

    pub fn is_showing(&self, record: &LayRecord) -> bool {
        !self.secret && self.lay.as_ref().and_then(Event::lay) == Some(record)
    }

    /// The card of this lay that the figure is throwing.
    pub fn lit_card(&self, cx: &Cx, record: &LayRecord) -> Option<usize> {
        self.playback.lit(cx).filter(|_| self.is_showing(record))
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, view: &PublicView, status: &GameStatus) {
        let (lang, palette) = (cx.lang, cx.palette());
        if let Some((seat, trick, is_named)) = self.trick {
            let title = if is_named {
                format!("{}: {}", name_of(&view.table, seat), lang.name_of(&trick))
            } else {
                tr!(lang, "which-trick")
            };
            let header = rect.cut_top(if is_compact(ui) { LARGE + 6.0 } else { touch(ui) });
            let font = widgets::fitted(ui, &title, bold(if is_compact(ui) { BODY } else { LARGE }), header.width());
            ui.painter().text(header.left_center(), egui::Align2::LEFT_CENTER, title, font, palette.highlight);
            if !is_named {
                progress(ui, cx, rect.cut_top(6.0), status.progress);
                rect.cut_top(4.0);
            }
            return stage::draw(ui, cx, rect, &mut self.performer, Secrecy::Coloured);
        }
        let shows_a_lay = self.lay.is_some() && !self.secret && !self.has_dropped;
        // On a phone the figure needs all the height, and the prompt says what is going on.
        let has_header = shows_a_lay || !is_compact(ui);
        let mut header = rect.cut_top(if has_header { touch(ui) } else { 0.0 });
        match self.lay.as_ref().zip(self.lay.as_ref().and_then(Event::lay)).filter(|_| shows_a_lay) {
            Some((event, record)) => {
                // On a small stage the button lies over a corner, and so is drawn after it.
                let button = header;
                if is_compact(ui) && rect.height() < 280.0 {
                    header.set_height(LARGE);
                    rect.min.y = header.bottom();
                }
                lay_view::figures(ui, cx, rect, &mut self.playback);
                let mut buttons = widgets::row_from_right(ui, button);
                if widgets::command(&mut buttons, tr!(lang, "contest"), Key::C) {
                    contest(cx, view, event, !self.is_replay);
                }
                header.cut_right(buttons.min_rect().width());

                let mut parts = vec![name_of(&view.table, record.seat)];
                parts.extend(matches!(event, Event::WentBack(..)).then(|| tr!(lang, "went-back")));
                parts.extend(lang.modification(&record.modification));
                let text =
                    if self.performing { tr!(lang, "earlier-lay", lay = parts.join(", ")) } else { parts.join(", ") };
                let galley = widgets::one_line(
                    ui,
                    &text,
                    bold(if is_compact(ui) { SMALL + 1.0 } else { BODY + 1.0 }),
                    palette.muted,
                    header.width() - 8.0,
                );
                ui.painter().galley(
                    header.left_center() - egui::vec2(0.0, galley.size().y / 2.0),
                    galley,
                    palette.muted,
                );
            }
            None if self.secret => {
                if has_header && view.table.humans().any(|seat| seat != view.table.turn) {
                    say(&mut widgets::row(ui, header), tr!(lang, "which-pattern"), bold(LARGE), palette.highlight);
                }
                progress(ui, cx, rect.cut_top(6.0), status.progress);
                rect.cut_top(4.0);
                if is_compact(ui) {
                    controls::beside(ui, cx, rect, &mut self.performer);
                    rect = rect.shrink2(vec2(THUMB + 8.0, 0.0));
                } else {
                    controls::below(ui, cx, &mut rect, &mut self.performer, true);
                }
                stage::draw(ui, cx, rect, &mut self.performer, Secrecy::Hidden);
            }
            None => {
                if has_header && !self.has_dropped {
                    say(&mut widgets::row(ui, header), tr!(lang, "warming-up"), regular(BODY), palette.muted);
                }
                stage::draw(ui, cx, rect, &mut self.performer, Secrecy::Hidden);
            }
        }
    }
}

/// It has no marks, which would tell the period.
fn progress(ui: &mut Ui, cx: &Cx, rect: Rect, share: f32) {
    let response = ui.interact(rect, ui.id().with("progress"), egui::Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::ProgressIndicator, true, tr!(cx.lang, "performance-progress"))
    });
    ui.painter().rect_filled(rect, 3.0, cx.palette().raised);
    ui.painter().rect_filled(rect.with_max_x(rect.lerp_inside([share, 0.0]).x), 3.0, cx.palette().highlight);
}
