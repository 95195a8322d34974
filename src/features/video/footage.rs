//! A frame of the clip, with the arcs and numbers of the throws that are in the air.

use super::clip_view::ClipView;
use crate::review::{DetectedThrow, DetectedThrows};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::{ACCENT, BALL_AT_FAULT, GAP, INK, RADIUS, bold};
use egui::{Align2, Color32, Rangef, Rect, Stroke, Ui, vec2};

/// An arc fades for this long after its catch.
const AFTERGLOW: f64 = 0.3;

/// The shares of the picture's width in which there is juggling.
fn action(sighting: &DetectedThrows) -> Option<Rangef> {
    let framing = sighting.framing.as_ref()?;
    let sure = sighting.tosses.iter().filter(|toss| toss.weight > 0.7);
    let ends =
        sure.flat_map(|toss| [toss.release, toss.catch()].map(|at| framing.place(toss.path.at(at), at).x as f32));
    let (left, right) = ends.map(|x| (x, x)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let margin = (0.25 * (right - left)).max(0.1);
    Some(Rangef::new((left - margin).clamp(0.0, 0.8), (right + margin).clamp(0.2, 1.0)))
        .filter(|range| range.span() > 0.1)
}

/// `letters` is the size of the numbers.
pub fn footage(ui: &Ui, cx: &mut Cx, room: Rect, viewing: &ClipView, letters: f32) {
    cx.is_moving |= !viewing.is_paused && viewing.still.is_some();
    let Some(still) = viewing.still.filter(|_| room.is_positive()) else {
        ui.painter().rect_filled(room, RADIUS, cx.palette().surface);
        return;
    };
    let needed = viewing.sighting().and_then(|sighting| action(sighting)).unwrap_or(Rangef::new(0.0, 1.0));
    let whole = still.paint(ui.painter(), room, needed);
    let (shown, now) = (whole.intersect(room), still.seconds);
    let painter = ui.painter_at(shown);
    if let Some((sighting, advice)) = viewing.sighting().zip(viewing.advice())
        && let Some(framing) = &sighting.framing
    {
        let place = |toss: &DetectedThrow, at: f64| {
            whole.lerp_inside(framing.place(toss.path.at(at), now).as_vec2().to_array())
        };
        let throws = advice.finding.throws(sighting);
        for own in throws.iter().filter(|own| (own.toss.release..own.toss.catch() + AFTERGLOW).contains(&now)) {
            let (toss, strength) = (own.toss, (1.0 - (now - own.toss.catch()) / AFTERGLOW).min(1.0) as f32);
            let differs = advice
                .parting
                .as_ref()
                .zip(own.beat)
                .is_some_and(|(parting, beat)| parting.differs[beat % parting.differs.len()]);
            let colour = match own.value {
                Some(_) if differs => BALL_AT_FAULT,
                Some(_) => ACCENT,
                None => theme::BALL_PLAIN,
            };
            let flown = (now - toss.release).min(toss.air);
            let arc = Vec::from_iter((0..=20).map(|step| place(toss, toss.release + flown * f64::from(step) / 20.0)));
            painter.line(arc.clone(), Stroke::new(0.26 * letters, INK.gamma_multiply(0.45 * strength)));
            painter.line(arc, Stroke::new(0.14 * letters, colour.gamma_multiply(strength)));
            if let Some(value) = own.value.filter(|_| now < toss.catch()) {
                // Beside the ball, which must stay in sight.
                let aside = vec2(1.35 * letters * toss.travel.signum() as f32, -0.6 * letters);
                let at = shown.shrink(0.7 * letters).clamp(place(toss, now) + aside);
                painter.circle_filled(at, 0.68 * letters, colour);
                painter.text(at, Align2::CENTER_CENTER, value, bold(letters), INK);
            }
        }
    }
    let period = viewing.advice().and_then(|advice| advice.finding.read.as_ref()).map(|read| read.pattern.len());
    if let Some((beats, period)) = viewing.pacing().and_then(|pacing| pacing.at(now).beats_done).zip(period) {
        let text = tr!(cx.lang, "review-round", done = beats / period);
        let galley = painter.layout_no_wrap(text, bold(letters), Color32::WHITE);
        let label = Align2::LEFT_BOTTOM.align_size_within_rect(galley.size(), shown.shrink2(vec2(2.0, 1.5) * GAP));
        painter.rect_filled(label.expand2(vec2(GAP, GAP / 2.0)), RADIUS, INK.gamma_multiply(0.8));
        painter.galley(label.min, galley, Color32::WHITE);
    }
}
