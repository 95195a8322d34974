//! The stage beside the table. It shows a trick, the figure's performance for a player, or a lay
//! that has been played.

use crate::contest::Contest;
use crate::features::game::status::GameStatus;
use crate::motion::{Ending, Style};
use crate::performance::clock::ClockCommand;
use crate::rummy::game::{Event, LayRecord, Phase, PublicView, Seat};
use crate::shell::navigation::Navigation;
use crate::siteswap::{Trick, Variation};
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::stage::{Secrecy, controls, lay_view};
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, SMALL, THUMB, bold, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{Cut, say};
use crate::{stage, widgets};
use egui::{Key, Rect, Ui, vec2};

/// How long the figure stays on stage after its drop has ended.
const SECONDS_AFTER_A_DROP: f64 = 3.5;
/// How many rounds of the winning lay the figure juggles before it celebrates.
const ROUNDS_BEFORE_CELEBRATING: f64 = 3.0;
/// On a phone, a stage lower than this has no room for a header of the full height.
const MIN_HEIGHT_FOR_FULL_HEADER: f32 = 280.0;

/// Decides what is on the stage beside the table, and draws it.
#[derive(Default)]
pub struct TableStage {
    /// The event in which the lay on stage was played.
    lay: Option<Event>,
    /// The game's latest lay as of the last frame, which is kept to notice a new one.
    latest_lay: Option<Event>,
    /// The stage belongs to a replay, in which no turn can be corrected.
    pub is_replay: bool,
    /// The figure is juggling for a player, and its pattern is still secret.
    has_live_performance: bool,
    /// A person or the figure is juggling a lay or showing a trick.
    is_performing: bool,
    /// The figure has dropped, and stays on stage to show the drop.
    has_dropped: bool,
    trick: Option<TrickOnStage>,
    /// The game's latest trick as of the last frame, which is kept to notice a new one.
    latest_trick: Option<TrickOnStage>,
    /// This playback shows a lay that has been played.
    lay_playback: Playback,
    /// This playback shows a player's figure while it waits, juggles or does a trick.
    player_playback: Playback,
}

#[derive(Clone, Copy, PartialEq)]
struct TrickOnStage {
    seat: Seat,
    trick: Trick,
    /// The trick's name is no longer a secret.
    is_named: bool,
}

/// The default style, with this variation of the throws.
pub fn style_of(variation: Variation) -> Style {
    Style {
        variation,
        ..Style::default()
    }
}

impl TableStage {
    /// Draws the button that opens a contest, and returns its width. It is about a lay that was
    /// tapped, and otherwise about the latest turn.
    fn draw_contest_button(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect, view: &PublicView) -> f32 {
        let Some(latest) = Contest::latest(view) else {
            return 0.0;
        };
        let tapped = self
            .lay
            .as_ref()
            .filter(|_| self.lay != self.latest_lay || self.is_performing)
            .and_then(Event::lay);
        let mut buttons = widgets::row_from_right(ui, rect);
        if widgets::command(&mut buttons, tr!(cx.lang, "contest"), Key::C) {
            let replay = self.is_replay.then(|| view.clone().into());
            cx.send(Navigation::Contest(
                tapped.map_or(latest.turn, |record| record.turn),
                replay,
            ));
        }
        buttons.min_rect().width()
    }

    /// Updates the stage to match the game. Every new lay replaces the one on stage. `trick` is a
    /// trick that the figure is showing, and that has yet to be named.
    pub fn follow(
        &mut self,
        cx: &Cx,
        view: &PublicView,
        status: &GameStatus,
        trick: Option<Trick>,
    ) {
        if view.latest_lay() != self.latest_lay.as_ref() {
            self.lay = None;
            self.latest_lay = view.latest_lay().cloned();
            self.show_latest_lay();
        }
        self.has_live_performance = status.live.is_some();
        // While someone juggles, an old lay on stage would be taken for theirs, so it is removed.
        // A tap on it brings it back.
        let is_performing = matches!(view.table.phase, Phase::Performing { .. } | Phase::Trick(_));
        if self.is_performing != is_performing {
            self.is_performing = is_performing;
            self.lay = None;
            if !is_performing {
                self.show_latest_lay();
            }
        }
        self.has_dropped = self.player_playback.has_joined()
            && matches!(view.last_step.first(), Some(Event::Dropped(_)))
            && self.player_playback.seconds_after_the_end(cx) < SECONDS_AFTER_A_DROP;
        let latest_trick = match trick {
            Some(trick) => Some(TrickOnStage {
                seat: view.table.turn,
                trick,
                is_named: false,
            }),
            None => view.latest_trick().map(|(seat, trick)| TrickOnStage {
                seat,
                trick,
                is_named: true,
            }),
        };
        if self.latest_trick != latest_trick {
            self.latest_trick = latest_trick;
            self.trick = latest_trick;
        }
        if let Some(TrickOnStage { seat, trick, .. }) = self.trick {
            self.player_playback.figure = Some(cx.settings.cast.seat(&view.table, seat));
            self.player_playback.show_trick(trick);
            return;
        }
        match &status.live {
            Some(live) => self.player_playback.join(live),
            None if self.has_dropped => self.player_playback.send(ClockCommand::End(Ending::Drop)),
            None => self
                .player_playback
                .wait(view.table.phase == Phase::Choosing),
        }
        let table = &view.table;
        let figures = &cx.settings.cast;
        if !self.has_dropped {
            self.player_playback.figure = Some(figures.seat(table, table.turn));
        }
        if let Some(record) = self.lay.as_ref().and_then(Event::lay) {
            self.lay_playback.figure = Some(figures.seat(table, record.seat));
            let has_won = table
                .winners()
                .is_some_and(|winners| winners.contains(&record.seat))
                && self.lay == self.latest_lay;
            let celebration_beat = ROUNDS_BEFORE_CELEBRATING * record.thrown.len() as f64;
            if has_won
                && !self.lay_playback.clock(cx).paused
                && self.lay_playback.beat(cx) > celebration_beat
            {
                self.lay_playback
                    .send(ClockCommand::EndAndStartAgain(Ending::Celebrate));
            }
        }
    }

    fn show_latest_lay(&mut self) {
        if let Some(event) = self.latest_lay.clone() {
            self.show(event);
        }
    }

    /// Puts the lay of this event on stage. It replaces a trick only if that has been named.
    pub fn show(&mut self, event: Event) {
        if let Some(record) = event.lay() {
            self.lay_playback.present(
                JudgedLay::new(record.lay.clone()).parts(),
                &style_of(record.modification.shown),
            );
        }
        self.lay = Some(event);
        self.trick.take_if(|trick| trick.is_named);
    }

    pub fn is_showing(&self, record: &LayRecord) -> bool {
        !self.has_live_performance && self.lay.as_ref().and_then(Event::lay) == Some(record)
    }

    /// Returns the index of the card that the figure is throwing, if this lay is on stage.
    pub fn lit_card(&self, cx: &Cx, record: &LayRecord) -> Option<usize> {
        if self.is_showing(record) {
            self.lay_playback.highlighted_beat(cx)
        } else {
            None
        }
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        view: &PublicView,
        status: &GameStatus,
    ) {
        let lang = cx.lang;
        let palette = cx.palette();
        if let Some(TrickOnStage {
            seat,
            trick,
            is_named,
        }) = self.trick
        {
            let title = if is_named {
                format!("{}: {}", name_of(&view.table, seat), lang.name_of(&trick))
            } else {
                tr!(lang, "which-trick")
            };
            let header = rect.cut_top(if is_compact(ui) {
                LARGE + 6.0
            } else {
                control_height(ui)
            });
            let font = widgets::fitted(
                ui,
                &title,
                bold(if is_compact(ui) { BODY } else { LARGE }),
                header.width(),
            );
            ui.painter().text(
                header.left_center(),
                egui::Align2::LEFT_CENTER,
                title,
                font,
                palette.highlight,
            );
            if !is_named {
                draw_progress_bar(ui, cx, rect.cut_top(6.0), status.progress);
                rect.cut_top(4.0);
            }
            stage::draw(ui, cx, rect, &mut self.player_playback, Secrecy::Coloured);
            return;
        }
        let shows_a_lay = self.lay.is_some() && !self.has_live_performance && !self.has_dropped;
        // On a phone the figure needs all the height, and the prompt says what is going on.
        let has_header = shows_a_lay || !is_compact(ui);
        let mut header = rect.cut_top(if has_header { control_height(ui) } else { 0.0 });
        if has_header && !shows_a_lay {
            header.cut_right(self.draw_contest_button(ui, cx, header, view));
        }
        let event = self.lay.as_ref();
        match event.zip(event.and_then(Event::lay)) {
            Some((event, record)) if shows_a_lay => {
                // On a small stage the button overlaps a corner, and so is drawn after the figures.
                // A second figure needs that corner, and the menu has the button too.
                let button = header;
                let is_small = is_compact(ui) && rect.height() < MIN_HEIGHT_FOR_FULL_HEADER;
                if is_small {
                    header.set_height(LARGE);
                    rect.min.y = header.bottom();
                }
                lay_view::figures(ui, cx, rect, &mut self.lay_playback);
                if !is_small || self.is_replay || self.lay_playback.show.acts.len() < 2 {
                    header.cut_right(self.draw_contest_button(ui, cx, button, view));
                }

                let mut parts = vec![name_of(&view.table, record.seat)];
                if matches!(event, Event::WentBack(..)) {
                    parts.push(tr!(lang, "went-back"));
                }
                parts.extend(lang.modification(&record.modification));
                let text = if self.is_performing {
                    tr!(lang, "earlier-lay", lay = parts.join(", "))
                } else {
                    parts.join(", ")
                };
                let galley = widgets::one_line(
                    ui,
                    &text,
                    bold(if is_compact(ui) {
                        SMALL + 1.0
                    } else {
                        BODY + 1.0
                    }),
                    palette.muted,
                    header.width() - 8.0,
                );
                ui.painter().galley(
                    header.left_center() - vec2(0.0, galley.size().y / 2.0),
                    galley,
                    palette.muted,
                );
            }
            _ if self.has_live_performance => {
                if has_header && view.table.humans().any(|seat| seat != view.table.turn) {
                    say(
                        &mut widgets::row(ui, header),
                        tr!(lang, "which-pattern"),
                        bold(LARGE),
                        palette.highlight,
                    );
                }
                draw_progress_bar(ui, cx, rect.cut_top(6.0), status.progress);
                rect.cut_top(4.0);
                if is_compact(ui) {
                    controls::corner_buttons(ui, cx, rect, &mut self.player_playback);
                    rect = rect.shrink2(vec2(THUMB + 8.0, 0.0));
                } else {
                    controls::transport_below(ui, cx, &mut rect, &mut self.player_playback, true);
                }
                stage::draw(ui, cx, rect, &mut self.player_playback, Secrecy::Hidden);
            }
            _ => {
                if has_header && !self.has_dropped {
                    say(
                        &mut widgets::row(ui, header),
                        tr!(lang, "warming-up"),
                        regular(BODY),
                        palette.muted,
                    );
                }
                stage::draw(ui, cx, rect, &mut self.player_playback, Secrecy::Hidden);
            }
        }
    }
}

/// Draws how far the performance has got. The bar has no marks, as they would give the period away.
fn draw_progress_bar(ui: &mut Ui, cx: &Cx, rect: Rect, share: f32) {
    let response = ui.interact(rect, ui.id().with("progress"), egui::Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::ProgressIndicator,
            true,
            tr!(cx.lang, "performance-progress"),
        )
    });
    ui.painter().rect_filled(rect, 3.0, cx.palette().raised);
    ui.painter().rect_filled(
        rect.with_max_x(rect.lerp_inside([share, 0.0]).x),
        3.0,
        cx.palette().highlight,
    );
}
