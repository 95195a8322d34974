//! The Practice screen, on which runs are typed, and each pattern has its record and its plot.

use crate::lesson::practice::{PracticeLog, Run};
use crate::shell::canvas::Canvas;
use crate::shell::files::FileToSave;
use crate::shell::menu;
use crate::shell::preferences::Preferences;
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::{self, Stored};
use crate::text::{InputError, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, GAP, LARGE, MARGIN, RADIUS, SMALL, bold, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Cut, Field, FieldKind, frame, say};
use bevy::prelude::{App, Message, MessageReader, MessageWriter, Res, ResMut, Update};
use chrono::NaiveDate;
use egui::{Align2, Id, Sense, Shape, Ui, vec2};
use rand::RngExt;

/// Only this many of a pattern's latest runs are listed. The plot and the CSV file have them all.
const MOST_LISTED: usize = 30;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum PracticeRequest {
    Add(Run),
    Delete(u32),
    SaveCsv,
}

#[derive(Default)]
pub struct PracticeScreen {
    line: String,
    error: Option<InputError>,
    /// The key of the pattern whose runs are shown. Without one, it is the one that was practised
    /// last.
    chosen: Option<String>,
    /// The runs that have been deleted, for undo.
    deleted: Vec<Run>,
}

pub fn today() -> NaiveDate {
    chrono::Local::now().date_naive()
}

pub fn plugin(app: &mut App) {
    stored::keep::<PracticeLog>(app);
    app.add_message::<PracticeRequest>()
        .init_resource::<ScreenState<PracticeScreen>>()
        .add_systems(Update, handle_requests);
    add_screen(app, Screen::Practice, draw_screen);
}

fn draw_screen(
    mut canvas: Canvas,
    mut screen: ResMut<ScreenState<PracticeScreen>>,
    log: Res<Stored<PracticeLog>>,
) {
    canvas.screen(|ui, cx| screen.draw(ui, cx, &log));
}

fn handle_requests(
    mut requests: MessageReader<PracticeRequest>,
    mut log: ResMut<Stored<PracticeLog>>,
    preferences: Res<Preferences>,
    mut files: MessageWriter<FileToSave>,
) {
    let lang = preferences.lang();
    for request in requests.read() {
        match request {
            PracticeRequest::Add(run) => log.add(run.clone()),
            PracticeRequest::Delete(id) => log.delete(*id),
            PracticeRequest::SaveCsv => {
                _ = files.write(FileToSave::data(
                    &format!("{}.csv", tr!(lang, "practice-file")),
                    log.csv(lang),
                ))
            }
        }
    }
}

impl PracticeScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, log: &PracticeLog) {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-practice"));
        let records = log.records();
        let chosen = records
            .iter()
            .find(|record| Some(&record.key) == self.chosen.as_ref())
            .or(records.first())
            .copied();
        let mut page = frame::body(ui);
        if is_compact(ui) {
            widgets::scrolling(ui, page, "practice", |ui| {
                self.draw_input(ui, cx);
                self.draw_records(ui, cx, log, &records, chosen);
            });
        } else {
            widgets::scrolling(ui, page.cut_left(420.0), "records", |ui| {
                self.draw_input(ui, cx);
                self.draw_records(ui, cx, log, &records, chosen);
            });
            page.cut_left(2.0 * MARGIN);
            if let Some(record) = chosen {
                widgets::scrolling(ui, page, "runs", |ui| self.draw_runs(ui, cx, log, record));
            }
        }
        menu::corner(ui, cx);
    }

    fn draw_input(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, id) = (cx.lang, Id::new("run"));
        widgets::type_anywhere(ui, id, &mut self.line);
        let typing = Field::new(
            id,
            &tr!(lang, "practice-field"),
            "20 4b 534",
            FieldKind::Words,
        )
        .size(LARGE)
        .show(ui, cx, &mut self.line);
        if typing.changed {
            self.error = None;
        }
        let is_typed = !self.line.trim().is_empty();
        let is_tapped = ui
            .add_enabled_ui(is_typed, |ui| {
                widgets::wide_button(ui, &tr!(lang, "practice-add")).clicked()
            })
            .inner;
        if is_typed && (is_tapped || typing.entered) {
            match Run::read(&self.line, today(), cx.random().random()) {
                Ok(run) => {
                    self.chosen = Some(run.key.clone());
                    self.line.clear();
                    cx.send(PracticeRequest::Add(run));
                }
                Err(error) => self.error = Some(lang.run_error(&error)),
            }
        }
        if let Some(error) = &self.error {
            widgets::input_error(ui, cx.palette(), error);
        }
        if !self.deleted.is_empty()
            && widgets::wide_button(ui, &tr!(lang, "undo-deleting")).clicked()
        {
            cx.send_all(self.deleted.pop().map(PracticeRequest::Add));
        }
    }

    /// On a phone, the chosen pattern's runs come right below its record.
    fn draw_records(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        log: &PracticeLog,
        records: &[&Run],
        chosen: Option<&Run>,
    ) {
        let lang = cx.lang;
        if records.is_empty() {
            widgets::note(ui, tr!(lang, "practice-about"));
            return;
        }
        for &record in records {
            let about = tr!(
                lang,
                "practice-record",
                catches = tr!(lang, "lesson-catches", count = record.catches),
                date = record.date.to_string()
            );
            let is_chosen = chosen == Some(record);
            if widgets::entry(ui, cx.palette(), [&record.pattern, &about], is_chosen) {
                self.chosen = Some(record.key.clone());
            }
            if is_chosen && is_compact(ui) {
                self.draw_runs(ui, cx, log, record);
            }
        }
        if widgets::wide_button(ui, &tr!(lang, "practice-csv")).clicked() {
            cx.send(PracticeRequest::SaveCsv);
        }
    }

    fn draw_runs(&mut self, ui: &mut Ui, cx: &mut Cx, log: &PracticeLog, record: &Run) {
        let lang = cx.lang;
        let runs = log.runs_of(&record.key);
        draw_plot(ui, cx, &runs, record);
        for run in runs.into_iter().rev().take(MOST_LISTED) {
            let line = format!(
                "{}  ·  {}  ·  {}",
                run.date,
                tr!(lang, "lesson-catches", count = run.catches),
                lang.run_source(run)
            );
            let (mut rect, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), control_height(ui)),
                Sense::hover(),
            );
            let button = rect.cut_right(rect.height() + GAP);
            if icons::button(
                &mut widgets::row(ui, button),
                Icon::Cross,
                &tr!(lang, "delete-entry", name = &line),
            )
            .clicked()
            {
                self.deleted.push(run.clone());
                cx.send(PracticeRequest::Delete(run.id));
            }
            let (font, colour) = if run == record {
                (bold(BODY - 1.0), cx.palette().highlight)
            } else {
                (regular(BODY - 1.0), cx.palette().text)
            };
            say(&mut widgets::row(ui, rect), line, font, colour);
        }
    }
}

/// Plots each run as a dot over its day, and the record so far as a line. `runs` are in the order
/// of their dates.
fn draw_plot(ui: &mut Ui, cx: &Cx, runs: &[&Run], record: &Run) {
    let (Some(first), Some(last)) = (runs.first(), runs.last()) else {
        return;
    };
    let palette = cx.palette();
    let (rect, _) = ui.allocate_exact_size(
        vec2(
            ui.available_width(),
            if is_compact(ui) { 150.0 } else { 260.0 },
        ),
        Sense::hover(),
    );
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, palette.surface);
    let mut area = rect.shrink2(vec2(MARGIN, 14.0));
    let dates = area.cut_bottom(20.0);
    let counts = area.cut_left(
        painter
            .layout_no_wrap(record.catches.to_string(), regular(SMALL), palette.muted)
            .size()
            .x
            + GAP,
    );
    let label =
        |at, align, text: String| painter.text(at, align, text, regular(SMALL), palette.muted);
    for (y, count) in [(area.top(), record.catches), (area.bottom(), 0)] {
        painter.hline(area.x_range(), y, (1.0, palette.line));
        label(
            egui::pos2(counts.right() - GAP, y),
            Align2::RIGHT_CENTER,
            count.to_string(),
        );
    }
    let days = (last.date - first.date).num_days() as f32;
    if days > 0.0 {
        label(
            dates.left_bottom(),
            Align2::LEFT_BOTTOM,
            first.date.to_string(),
        );
        label(
            dates.right_bottom(),
            Align2::RIGHT_BOTTOM,
            last.date.to_string(),
        );
    } else {
        label(
            dates.center_bottom(),
            Align2::CENTER_BOTTOM,
            first.date.to_string(),
        );
    }
    let place = |date: NaiveDate, catches: usize| {
        let across = if days > 0.0 {
            (date - first.date).num_days() as f32 / days
        } else {
            0.5
        };
        area.lerp_inside([across, 1.0 - catches as f32 / record.catches.max(1) as f32])
    };
    let mut best = 0;
    let mut line = Vec::new();
    for day in runs.chunk_by(|a, b| a.date == b.date) {
        best = day.iter().map(|run| run.catches).fold(best, usize::max);
        line.push(place(day[0].date, best));
    }
    painter.add(Shape::line(line, (2.0, palette.highlight)));
    for &run in runs {
        painter.circle_filled(
            place(run.date, run.catches),
            if run == record { 6.0 } else { 4.0 },
            if run == record {
                palette.highlight
            } else {
                palette.text
            },
        );
    }
}
