//! The generator's form. It searches on a thread of its own, and results come in as they are found.

use crate::siteswap::Numbers;
use crate::siteswap::generator::Query;
use crate::store::lists::Entry;
use crate::text::tr;
use crate::ui::Cx;
use crate::ui::theme::{BODY, TOUCH};
use crate::ui::widgets;
use egui::{Id, Ui};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// More cannot be scrolled through; `generate` has no such limit.
const MOST_LISTED: usize = 100_000;

#[derive(Default)]
struct Shared {
    /// The rows one after another.
    values: Mutex<Vec<u16>>,
    stop: AtomicBool,
    complete: AtomicBool,
}

struct Run {
    query: Query,
    shared: Arc<Shared>,
}

impl Run {
    fn start(query: Query) -> Self {
        let run = Self { query: query.clone(), shared: Arc::default() };
        let shared = run.shared.clone();
        std::thread::spawn(move || {
            let ended = query.generate(&mut |row| {
                let mut values = shared.values.lock().unwrap_or_else(PoisonError::into_inner);
                values.extend(row.unwrap_or_default());
                let enough = values.len() >= MOST_LISTED * query.period || shared.stop.load(Ordering::Relaxed);
                if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            shared.complete.store(ended.is_continue(), Ordering::Relaxed);
            shared.stop.store(true, Ordering::Release);
        });
        run
    }

    fn values(&self) -> std::sync::MutexGuard<'_, Vec<u16>> {
        self.shared.values.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.shared.stop.store(true, Ordering::Relaxed);
    }
}

pub struct Generator {
    query: Query,
    with: String,
    without: String,
    run: Option<Run>,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            query: Query { balls: 3, max_throw: 7, period: 4, ..Query::default() },
            with: String::new(),
            without: String::new(),
            run: None,
        }
    }
}

impl Generator {
    pub fn count(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.values().len() / run.query.period)
    }

    pub fn entry(&self, row: usize) -> Entry {
        let numbers =
            self.run.iter().flat_map(|run| run.values()[row * run.query.period..][..run.query.period].to_vec());
        Entry::new("", &Numbers::from_iter(numbers).to_string())
    }

    /// Every change of the form starts a new search.
    pub fn draw(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, query) = (cx.lang, &mut self.query);
        ui.columns(3, |columns| {
            let fields = [
                (tr!(lang, "generator-balls"), &mut query.balls, Query::BALLS),
                (tr!(lang, "generator-max-throw"), &mut query.max_throw, Query::MAX_THROW),
                (tr!(lang, "generator-period"), &mut query.period, Query::PERIOD),
            ];
            for (ui, (name, value, range)) in columns.iter_mut().zip(fields) {
                widgets::caption(ui, &name);
                ui.horizontal(|ui| widgets::stepper(ui, &name, value, range));
            }
        });
        ui.columns_const(|[left, right]| {
            widgets::field(left, Id::new("with"), &tr!(lang, "generator-with"), &mut self.with, "5, 41", BODY);
            widgets::field(right, Id::new("without"), &tr!(lang, "generator-without"), &mut self.without, "0, 2", BODY);
        });
        widgets::switches(
            ui,
            [
                (&mut query.ground_state, tr!(lang, "generator-ground")),
                (&mut query.prime, tr!(lang, "generator-prime")),
            ],
        );
        match lang.runs(&self.with).and_then(|with| Ok((with, lang.runs(&self.without)?))) {
            Ok(runs) => (query.with, query.without) = runs,
            Err(complaint) => drop(widgets::complaint(ui, cx.palette(), &complaint)),
        }
        self.run.take_if(|run| run.query != *query);
        let shared = self.run.get_or_insert_with(|| Run::start(query.clone())).shared.clone();

        let (stopped, count) = (shared.stop.load(Ordering::Acquire), self.count());
        ui.horizontal(|ui| {
            ui.set_min_height(TOUCH);
            if shared.complete.load(Ordering::Relaxed) {
                ui.label(tr!(lang, "generator-found", count = count));
            } else if !stopped {
                ui.ctx().request_repaint();
                shared.stop.fetch_or(ui.button(tr!(lang, "cancel")).clicked(), Ordering::Relaxed);
                ui.label(tr!(lang, "generator-searching", count = count));
            } else if count >= MOST_LISTED {
                ui.label(tr!(lang, "generator-full", count = count));
            } else {
                self.run.take_if(|_| ui.button(tr!(lang, "generator-again")).clicked());
                ui.label(tr!(lang, "generator-cancelled", count = count));
            }
        });
    }
}
