//! The generator's form, and the status of its search.

use crate::features::library::SearchRequest;
use crate::siteswap::generator::{GeneratorQuery, PatternKind, RandomSample};
use crate::siteswap::listing::{Listing, Status};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::THUMB;
use crate::widgets::window::is_compact;
use crate::widgets::{self, Field, FieldKind, frame};
use egui::{Id, Ui, vec2};

/// How many patterns a random sample has.
const SAMPLE_SIZE: u16 = 8;
/// With fewer balls than this, choosing four-handed patterns also sets numbers that suit them.
const MIN_FOUR_HANDED_BALLS: usize = 5;

pub struct GeneratorForm {
    query: GeneratorQuery,
    /// The typed runs of throws that every pattern must have.
    with: String,
    /// The typed runs of throws that no pattern may have.
    without: String,
}

impl Default for GeneratorForm {
    fn default() -> Self {
        Self {
            query: GeneratorQuery {
                balls: 3,
                max_throw: 7,
                period: 4,
                ..GeneratorQuery::default()
            },
            with: String::new(),
            without: String::new(),
        }
    }
}

fn new_sample(cx: &Cx) -> RandomSample {
    RandomSample {
        seed: rand::RngExt::random(&mut cx.random()),
        count: SAMPLE_SIZE,
    }
}

impl GeneratorForm {
    /// Draws the form and the status of `listing`. Every change of the form starts a new search.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, listing: Option<&Listing>) {
        let lang = cx.lang;
        if is_compact(ui) {
            let GeneratorQuery {
                balls,
                max_throw,
                period,
                ..
            } = self.query;
            let summary = tr!(
                lang,
                "generator-summary",
                balls = lang.balls(balls),
                throw = max_throw,
                period = period
            );
            let opens = widgets::wide_button(ui, &summary).clicked();
            frame::pop_up(ui, "generator", 460.0, opens, |ui| {
                self.draw_fields(ui, cx);
                ui.add_sized(vec2(ui.available_width(), THUMB), widgets::primary("OK"))
                    .clicked()
            });
        } else {
            self.draw_fields(ui, cx);
        }
        match listing {
            Some(listing) if listing.query == self.query => self.draw_status(ui, cx, listing),
            _ => cx.send(SearchRequest::Start(self.query.clone())),
        }
    }

    fn draw_status(&mut self, ui: &mut Ui, cx: &mut Cx, listing: &Listing) {
        let lang = cx.lang;
        let count = listing.count();
        let (text, button) = match listing.status {
            Status::Complete if self.query.has_odd_synchronous_period() => {
                (tr!(lang, "generator-even"), None)
            }
            Status::Complete if self.query.random.is_some() => {
                if ui
                    .horizontal(|ui| {
                        widgets::chip(ui, &tr!(lang, "generator-others"), false).clicked()
                    })
                    .inner
                {
                    self.query.random = Some(new_sample(cx));
                }
                if count == 0 {
                    widgets::note(ui, tr!(lang, "generator-none-drawn"));
                }
                return;
            }
            Status::Complete => (tr!(lang, "generator-found", count = count), None),
            Status::Full => (tr!(lang, "generator-full", count = count), None),
            Status::Searching => (
                tr!(
                    lang,
                    "generator-searching",
                    count = count,
                    percent = (100.0 * listing.progress()).floor()
                ),
                Some((tr!(lang, "cancel"), SearchRequest::Cancel)),
            ),
            Status::Cancelled => (
                tr!(lang, "generator-cancelled", count = count),
                Some((
                    tr!(lang, "generator-again"),
                    SearchRequest::Start(self.query.clone()),
                )),
            ),
        };
        cx.is_moving |= listing.status == Status::Searching;
        if button.is_none() && is_compact(ui) {
            widgets::note(ui, text);
            return;
        }
        ui.horizontal(|ui| {
            if let Some((label, request)) = button
                && ui.button(&label).clicked()
            {
                cx.send(request);
            }
            ui.add(egui::Label::new(text).wrap());
        });
    }

    fn draw_fields(&mut self, ui: &mut Ui, cx: &Cx) {
        let lang = cx.lang;
        let query = &mut self.query;
        let kinds = [
            (PatternKind::Vanilla, tr!(lang, "generator-vanilla")),
            (PatternKind::Synchronous, tr!(lang, "generator-synchronous")),
            (PatternKind::Multiplex, tr!(lang, "generator-multiplex")),
            (PatternKind::FourHanded, tr!(lang, "generator-four-handed")),
        ];
        for row in kinds.chunks(if is_compact(ui) { 2 } else { 4 }) {
            if widgets::choice(ui, &mut query.kind, row.to_vec()) {
                fit_numbers_to_kind(query);
            }
        }
        let periods = query.periods();
        query.period = query.period.min(*periods.end());
        let fields = [
            (
                tr!(lang, "generator-balls"),
                &mut query.balls,
                GeneratorQuery::BALLS,
            ),
            (
                tr!(lang, "generator-max-throw"),
                &mut query.max_throw,
                GeneratorQuery::MAX_THROW,
            ),
            (tr!(lang, "generator-period"), &mut query.period, periods),
        ];
        if is_compact(ui) {
            for (name, value, range) in fields {
                widgets::counter(ui, &name, value, range);
            }
        } else {
            ui.columns(3, |columns| {
                for (ui, (name, value, range)) in columns.iter_mut().zip(fields) {
                    widgets::caption(ui, &name);
                    ui.horizontal(|ui| widgets::stepper(ui, &name, value, range));
                }
            });
        }
        ui.columns_const(|[left, right]| {
            let name = tr!(lang, "generator-with");
            Field::new(Id::new("with"), &name, "5, 41", FieldKind::Numbers).show(
                left,
                cx,
                &mut self.with,
            );
            let name = tr!(lang, "generator-without");
            Field::new(Id::new("without"), &name, "0, 2", FieldKind::Numbers).show(
                right,
                cx,
                &mut self.without,
            );
        });
        let mut is_random = query.random.is_some();
        widgets::switches(
            ui,
            [
                (&mut query.ground_state, tr!(lang, "generator-ground")),
                (&mut query.prime, tr!(lang, "generator-prime")),
                (&mut is_random, tr!(lang, "generator-random")),
            ],
        );
        if !is_random {
            query.random = None;
        } else if query.random.is_none() {
            query.random = Some(new_sample(cx));
        }
        match (lang.runs(&self.with), lang.runs(&self.without)) {
            (Ok(with), Ok(without)) => {
                query.with = with;
                query.without = without;
            }
            (Err(error), _) | (_, Err(error)) => {
                widgets::input_error(ui, cx.palette(), &error);
            }
        }
    }
}

/// Adjusts the numbers after a change of the kind of pattern, if the old ones would find nothing.
fn fit_numbers_to_kind(query: &mut GeneratorQuery) {
    if query.has_odd_synchronous_period() {
        query.period += 1;
    }
    if query.kind == PatternKind::FourHanded && query.balls < MIN_FOUR_HANDED_BALLS {
        query.balls = 6;
        query.max_throw = 9;
        query.period = 5;
    }
}
