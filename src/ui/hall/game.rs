//! A game on the big screen: the seats, the performance with its guesses, and the reveal.

use super::lettering::{Turning, write};
use super::melds::{self, Melds};
use super::{figures, show};
use crate::rummy::game::{Count, Event, Guessing, Phase, PublicView, Table};
use crate::siteswap::{Numbers, Sequence, Variation};
use crate::text::{name_of, tr};
use crate::ui::Cx;
use crate::ui::cards::{self, TALL};
use crate::ui::judged::Judged;
use crate::ui::player::Player;
use crate::ui::show::Role;
use crate::ui::stage::{self, Secrecy};
use crate::ui::table::style_of;
use crate::ui::theme::{ACCENT, GAP, HALL_LEAST, INK, RADIUS, bold, regular};
use crate::ui::widgets::Cut;
use egui::{Align2, Rect, Stroke, Ui, vec2};

/// Two rows of numbers at their full size, under their caption.
const REVEAL_HEIGHT: f32 = 246.0 + CAPTION;
/// Two lines of the least type.
const CAPTION: f32 = 47.0;

#[derive(Default)]
pub struct Broadcast {
    /// The latest lay that was turned over, and when.
    revealed: Option<(Event, f64)>,
    lay: Player,
    performer: Player,
}

impl Broadcast {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        [mut text, stage]: [Rect; 2],
        view: &PublicView,
        on_stage: Option<&(Numbers, Variation)>,
    ) {
        let (table, lang, palette, now) = (&view.table, cx.lang, cx.palette(), ui.input(|input| input.time));
        self.follow(view, now);
        seats(ui, cx, &mut text, table);
        footer(ui, cx, text.cut_bottom(34.0), table);
        let least_above = REVEAL_HEIGHT + 76.0;
        let melds = Melds::fit(&table.melds, vec2(text.width(), (text.height() - least_above - 24.0).min(190.0)));
        melds.paint(ui.painter(), text.cut_bottom(melds.height() + 6.0));
        let spare = (text.height() - least_above).clamp(0.0, 70.0);
        let size = if table.winners().is_some() { 64.0 } else { 40.0 };
        let headline = text.cut_top(50.0 + 0.65 * spare);
        write(ui, headline, &lang.announcement(view), bold(size), palette.highlight, Align2::LEFT_CENTER);

        let news = text.cut_top(26.0 + 0.35 * spare);
        let is_said_below = view.last_step.iter().any(|event| matches!(event, Event::Laid(_)));
        if let Some(score) = lang.score(table).filter(|_| table.winners().is_some()) {
            write(ui, news, &score, bold(30.0), palette.text, Align2::LEFT_TOP);
        } else if !is_said_below && !matches!(table.phase, Phase::Performing { .. }) {
            write(ui, news, &lang.news(view), regular(22.0), palette.muted, Align2::LEFT_TOP);
        }
        match (&table.phase, on_stage) {
            (Phase::Performing(guessing), None) => {
                guesses(ui, cx, text, table, guessing);
                round_counter(ui, cx, stage, table.rules.rounds);
            }
            (Phase::Performing(guessing), Some((thrown, variation))) => {
                let rounds = lang.count(cx.venue.count, table);
                write(ui, news, &rounds, bold(30.0), palette.text, Align2::LEFT_TOP);
                guesses(ui, cx, text, table, guessing);
                self.performer.present(vec![(Role::Alone, Sequence::from(thrown))], &style_of(*variation));
                figures(ui, cx, stage, &mut self.performer, Secrecy::Hidden);
            }
            // An old lay on stage would be taken for the player's.
            (Phase::Trick | Phase::Showing { .. }, _) => {
                write(ui, stage, "?", bold(300.0), palette.line, Align2::CENTER_CENTER);
            }
            _ if self.revealed.is_some() => {
                figures(ui, cx, stage, &mut self.lay, Secrecy::Open);
                self.reveal(ui, cx, text, view, now);
            }
            _ => {
                show::invitation(ui, cx, text.shrink2(vec2(0.0, GAP)));
                self.performer
                    .present(vec![(Role::Alone, Sequence::from(&Numbers::from_iter([3])))], &Default::default());
                figures(ui, cx, stage, &mut self.performer, Secrecy::Coloured);
            }
        }
    }

    fn follow(&mut self, view: &PublicView, now: f64) {
        if view.latest_lay() != self.revealed.as_ref().map(|(event, _)| event) {
            self.revealed = view.latest_lay().map(|event| (event.clone(), now));
            if let Some(record) = view.latest_lay().and_then(Event::lay) {
                self.lay.present(Judged::new(record.lay.clone(), None).parts(), &style_of(record.modification.shown));
            }
        }
    }

    fn reveal(&self, ui: &Ui, cx: &Cx, mut rect: Rect, view: &PublicView, now: f64) {
        let Some((event, since)) = &self.revealed else { return };
        let (Some(record), lang, palette) = (event.lay(), cx.lang, cx.palette()) else { return };
        let name = name_of(&view.table, record.seat);
        let (caption, colour) = match (event, record.recogniser) {
            (Event::WentBack(..), _) => (tr!(lang, "reveal-went-back", name = name), palette.bad),
            (_, Some(seat)) => {
                (tr!(lang, "reveal-recognised", name = name, recogniser = name_of(&view.table, seat)), palette.good)
            }
            (_, None) => (tr!(lang, "reveal-unrecognised", name = name), palette.text),
        };
        let caption = [caption].into_iter().chain(lang.modification(&record.modification)).collect::<Vec<_>>();
        let height = (rect.height() - REVEAL_HEIGHT).clamp(0.0, 12.0) + CAPTION;
        write(ui, rect.cut_top(height), &caption.join(" · "), bold(28.0), colour, Align2::LEFT_CENTER);
        let turning = Turning { cards: &record.lay.cards, seconds: (now - since) as f32 };
        show::laid_and_thrown(ui, cx, rect, [&record.lay.laid(), &record.thrown], turning, self.lay.lit());
    }
}

fn seats(ui: &Ui, cx: &Cx, page: &mut Rect, table: &Table) {
    let (present, palette) = (Vec::from_iter(table.present()), cx.palette());
    for pair in present.chunks(2) {
        let row = page.cut_top(if present.len() > 4 { 41.0 } else { 52.0 });
        for (&seat, cell) in pair.iter().zip(stage::columns(row.with_max_x(row.right() + GAP), 2)) {
            let cell = Rect::from_min_max(cell.min, cell.max - vec2(GAP, 4.0));
            let (fill, colour) = if table.is_lit(seat) { (ACCENT, INK) } else { (palette.surface, palette.text) };
            ui.painter().rect_filled(cell, RADIUS, fill);
            let mut inside = cell.shrink2(vec2(GAP, 0.0));
            let count = write(ui, inside, &table.cards_of(seat).to_string(), bold(36.0), colour, Align2::RIGHT_CENTER);
            let back = Rect::from_center_size(count.left_center() - vec2(13.0, 0.0), vec2(1.0, TALL) * 17.0);
            cards::paint_back(ui.painter(), back);
            inside.max.x = back.left() - 6.0;
            // One line, however high the seat is.
            let line = Rect::from_center_size(inside.center(), vec2(inside.width(), 36.0));
            write(ui, line, &name_of(table, seat), bold(28.0), colour, Align2::LEFT_CENTER);
        }
    }
}

fn footer(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table) {
    let (lang, palette) = (cx.lang, cx.palette());
    if let Some(invitation) = &cx.venue.invitation {
        let address = write(ui, rect, &invitation.short(), bold(HALL_LEAST), palette.text, Align2::RIGHT_CENTER);
        rect.max.x = address.left() - GAP;
    }
    let discards = table.top_discard.map(|_| format!(" · {}", tr!(lang, "discards"))).unwrap_or_default();
    let piles = format!("{} {}{discards}", tr!(lang, "stock"), table.stock);
    let piles = write(ui, rect, &piles, regular(22.0), palette.muted, Align2::LEFT_CENTER);
    if let Some(card) = table.top_discard {
        melds::small_card(ui.painter(), egui::pos2(piles.right() + GAP, rect.top() + 2.0), melds::LEAST_CARD, card);
    }
}

/// The latest first, and as many as there is room for.
fn guesses(ui: &Ui, cx: &Cx, mut rect: Rect, table: &Table, guessing: &Guessing) {
    let (palette, wrong) = (cx.palette(), &guessing.guesses);
    if let Some(clues) = cx.lang.clues(table) {
        write(ui, rect.cut_top(70.0), &clues, bold(28.0), palette.good, Align2::LEFT_CENTER);
    }
    if wrong.is_empty() {
        write(ui, rect, &tr!(cx.lang, "which-pattern"), bold(72.0), palette.text, Align2::LEFT_CENTER);
    }
    for (age, (seat, guess)) in wrong.iter().rev().enumerate() {
        let height = if age == 0 { 134.0 } else { 58.0 };
        if rect.height() < height {
            break;
        }
        let mut row = rect.cut_top(height);
        let room = row.with_max_x(row.right() - 130.0);
        let guess = write(ui, room, &guess.to_string(), bold(height), palette.text, Align2::LEFT_CENTER);
        if guessing.lay_known {
            ui.painter()
                .line_segment([guess.left_bottom(), guess.right_top()], Stroke::new(height / 22.0, palette.bad));
        }
        row.min.x = guess.right() + 2.0 * GAP;
        write(ui, row, &name_of(table, *seat), regular(30.0), palette.muted, Align2::LEFT_CENTER);
    }
}

/// A ring that fills while a player juggles.
fn round_counter(ui: &Ui, cx: &Cx, rect: Rect, rounds: usize) {
    const STEPS: usize = 100;
    let (radius, done, palette) = (0.42 * rect.size().min_elem(), cx.venue.count.number(), cx.palette());
    // Throws fill it once for each card that they would do for.
    let (filled, of) = match cx.venue.count {
        Count::Rounds(done) => (done.min(rounds), tr!(cx.lang, "rounds-of", rounds = rounds)),
        Count::Throws(done) => (done % rounds, tr!(cx.lang, "throws-word")),
    };
    let point = |step: usize| {
        rect.center() + radius * egui::Vec2::angled(std::f32::consts::TAU * (step as f32 / STEPS as f32 - 0.25))
    };
    ui.painter().circle_stroke(rect.center(), radius - 12.0, Stroke::new(24.0, palette.raised));
    ui.painter().line((0..=STEPS * filled / rounds).map(point).collect(), Stroke::new(24.0, ACCENT));
    let mut inside = Rect::from_center_size(rect.center(), vec2(1.45, 1.3) * radius);
    write(ui, inside.cut_bottom(0.3 * radius), &of, bold(34.0), palette.muted, Align2::CENTER_TOP);
    write(ui, inside, &done.to_string(), bold(180.0), palette.text, Align2::CENTER_CENTER);
}
