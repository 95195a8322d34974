//! The generator's form, and how far its search has come.

use crate::features::library::SearchRequest;
use crate::siteswap::generator::{PatternKind, Query, RandomSample};
use crate::siteswap::listing::{Listing, Status};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::frame;
use crate::widgets::theme::THUMB;
use crate::widgets::window::is_compact;
use crate::widgets::{Field, FieldKind};
use egui::{Id, Ui, vec2};

pub struct Generator {
    query: Query,
    with: String,
    without: String,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            query: Query { balls: 3, max_throw: 7, period: 4, ..Query::default() },
            with: String::new(),
            without: String::new(),
        }
    }
}

fn drawn(cx: &Cx) -> RandomSample {
    RandomSample { seed: rand::RngExt::random(&mut cx.random()), count: 8 }
}

impl Generator {
    /// Every change of the form starts a new search.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, listing: Option<&Listing>) {
        let lang = cx.lang;
        if is_compact(ui) {
            let Query { balls, max_throw, period, .. } = self.query;
            let summary = tr!(lang, "generator-summary", balls = lang.balls(balls), throw = max_throw, period = period);
            let opens = widgets::wide_button(ui, &summary).clicked();
            frame::pop_up(ui, "generator", 460.0, opens, |ui| {
                self.form(ui, cx);
                ui.add_sized(vec2(ui.available_width(), THUMB), widgets::primary("OK")).clicked()
            });
        } else {
            self.form(ui, cx);
        }
        let Some(listing) = listing.filter(|listing| listing.query == self.query) else {
            return cx.send(SearchRequest::Start(self.query.clone()));
        };
        let count = listing.count();
        let (text, button) = match listing.status {
            Status::Complete if self.query.has_half_a_pair() => (tr!(lang, "generator-even"), None),
            Status::Complete if self.query.random.is_some() => {
                if ui.horizontal(|ui| widgets::chip(ui, &tr!(lang, "generator-others"), false).clicked()).inner {
                    self.query.random = Some(drawn(cx));
                }
                return if count == 0 {
                    drop(widgets::note(ui, tr!(lang, "generator-none-drawn")))
                };
            }
            Status::Complete => (tr!(lang, "generator-found", count = count), None),
            Status::Full => (tr!(lang, "generator-full", count = count), None),
            Status::Searching => (
                tr!(lang, "generator-searching", count = count, percent = (100.0 * listing.progress()).floor()),
                Some((tr!(lang, "cancel"), SearchRequest::Cancel)),
            ),
            Status::Cancelled => (
                tr!(lang, "generator-cancelled", count = count),
                Some((tr!(lang, "generator-again"), SearchRequest::Start(self.query.clone()))),
            ),
        };
        cx.is_moving |= listing.status == Status::Searching;
        match button {
            None if is_compact(ui) => drop(widgets::note(ui, text)),
            button => drop(ui.horizontal(|ui| {
                cx.send_all(button.filter(|(label, _)| ui.button(label).clicked()).map(|(_, request)| request));
                ui.add(egui::Label::new(text).wrap());
            })),
        }
    }

    fn form(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, query) = (cx.lang, &mut self.query);
        let kinds = [
            (PatternKind::Vanilla, tr!(lang, "generator-vanilla")),
            (PatternKind::Synchronous, tr!(lang, "generator-synchronous")),
            (PatternKind::Multiplex, tr!(lang, "generator-multiplex")),
            (PatternKind::FourHanded, tr!(lang, "generator-four-handed")),
        ];
        for row in kinds.chunks(if is_compact(ui) { 2 } else { 4 }) {
            if widgets::choice(ui, &mut query.kind, row.to_vec()) {
                // Nobody wants the nothing that the other kind's numbers would find.
                query.period += usize::from(query.has_half_a_pair());
                if query.kind == PatternKind::FourHanded && query.balls < 5 {
                    (query.balls, query.max_throw, query.period) = (6, 9, 5);
                }
            }
        }
        let (periods, mut is_random) = (query.periods(), query.random.is_some());
        query.period = query.period.min(*periods.end());
        let fields = [
            (tr!(lang, "generator-balls"), &mut query.balls, Query::BALLS),
            (tr!(lang, "generator-max-throw"), &mut query.max_throw, Query::MAX_THROW),
            (tr!(lang, "generator-period"), &mut query.period, periods),
        ];
        if is_compact(ui) {
            fields.into_iter().for_each(|(name, value, range)| _ = widgets::counter(ui, &name, value, range));
        } else {
            ui.columns(3, |columns| {
                for (ui, (name, value, range)) in columns.iter_mut().zip(fields) {
                    widgets::caption(ui, &name);
                    ui.horizontal(|ui| widgets::stepper(ui, &name, value, range));
                }
            });
        }
        ui.columns_const(|[left, right]| {
            Field::new(Id::new("with"), &tr!(lang, "generator-with"), "5, 41", FieldKind::Numbers).show(
                left,
                cx,
                &mut self.with,
            );
            Field::new(Id::new("without"), &tr!(lang, "generator-without"), "0, 2", FieldKind::Numbers).show(
                right,
                cx,
                &mut self.without,
            );
        });
        widgets::switches(
            ui,
            [
                (&mut query.ground_state, tr!(lang, "generator-ground")),
                (&mut query.prime, tr!(lang, "generator-prime")),
                (&mut is_random, tr!(lang, "generator-random")),
            ],
        );
        query.random = is_random.then(|| query.random.unwrap_or_else(|| drawn(cx)));
        match lang.runs(&self.with).and_then(|with| Ok((with, lang.runs(&self.without)?))) {
            Ok(runs) => (query.with, query.without) = runs,
            Err(complaint) => drop(widgets::complaint(ui, cx.palette(), &complaint)),
        }
    }
}
