//! The causal diagram of a passing pattern. Time runs to the right, and each juggler has a row.
//! An arrow leads from each throw to the throw that it causes: the one that empties the hand in
//! which the prop lands. That is two of the juggler's beats before the prop is thrown again.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, pos2, vec2};

use crate::performance::act::Act;
use crate::siteswap::{Hand, HandThrow, HandThrows};
use crate::text::{letter_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{ACCENT, BODY, INK, SMALL, bold, regular};

const BEAT_WIDTH: f32 = 58.0;
const ROW_HEIGHT: f32 = 58.0;
const NODE_RADIUS: f32 = 10.0;
const NAMES_WIDTH: f32 = 26.0;
const CAPTION_HEIGHT: f32 = 18.0;
/// This share of the diagram's width lies before the current beat.
const PAST_SHARE: f32 = 0.25;
/// A hand throws on every second one of its juggler's beats.
const BEATS_PER_TURN: f64 = 2.0;
const CURVE_SEGMENTS: usize = 16;

/// Returns the height that an act's diagram should have, or `None` if nobody passes in the act.
pub fn height(act: &Act) -> Option<f32> {
    Some(CAPTION_HEIGHT + ROW_HEIGHT * act.labels.passes.as_ref()?.jugglers as f32)
}

/// The beat of the throw that `made` causes, in a juggler's own beats.
fn caused_beat(throws: &HandThrows, made: &HandThrow) -> f64 {
    made.landing() as f64 * throws.tick() - BEATS_PER_TURN
}

pub fn draw(ui: &Ui, cx: &Cx, mut rect: Rect, act: &Act, now: f64) {
    let Some(throws) = &act.labels.passes else {
        return;
    };
    let palette = cx.palette();
    let caption = rect.cut_top(CAPTION_HEIGHT);
    ui.painter().text(
        caption.left_top(),
        Align2::LEFT_TOP,
        tr!(cx.lang, "causal-diagram"),
        regular(SMALL),
        palette.muted,
    );
    let names = rect.cut_left(NAMES_WIDTH);
    let row_height = rect.height() / throws.jugglers as f32;
    let now_x = rect.left() + PAST_SHARE * rect.width();
    let node = |juggler: usize, beat: f64| {
        pos2(
            now_x + (beat - now) as f32 * BEAT_WIDTH,
            rect.top() + (juggler as f32 + 0.5) * row_height,
        )
    };
    for juggler in 0..throws.jugglers {
        let at = pos2(names.left(), node(juggler, now).y);
        ui.painter().text(
            at,
            Align2::LEFT_CENTER,
            letter_of(juggler),
            bold(BODY + 1.0),
            palette.text,
        );
    }
    let painter = ui.painter_at(rect);
    painter.vline(now_x, rect.y_range(), Stroke::new(1.5, palette.line));

    let cycle = throws.cycle as f64 * throws.tick();
    let longest = throws
        .list
        .iter()
        .map(|made| made.throw.value)
        .max()
        .unwrap_or(0);
    let first =
        now - f64::from((now_x - rect.left()) / BEAT_WIDTH) - f64::from(longest) * throws.tick();
    let last = now + f64::from((rect.right() - now_x) / BEAT_WIDTH) + BEATS_PER_TURN;
    let starts = ((first / cycle).floor() as i64..=(last / cycle).floor() as i64)
        .map(|index| index as f64 * cycle);
    let all = starts.flat_map(|start| throws.list.iter().map(move |made| (start, made)));
    let beat_of = |start: f64, made: &HandThrow| start + made.beat as f64 * throws.tick();
    let visible =
        Vec::from_iter(all.filter(|&(start, made)| (first..last).contains(&beat_of(start, made))));

    for &(start, made) in &visible {
        let from = node(made.from.juggler, beat_of(start, made));
        let to = node(made.to.juggler, start + caused_beat(throws, made));
        // Arcs bend away from the other jugglers' rows.
        let outwards = if 2 * made.from.juggler < throws.jugglers {
            -1.0
        } else {
            1.0
        };
        let colour = if made.is_pass() {
            palette.highlight
        } else {
            palette.muted
        };
        draw_arrow(
            &painter,
            [from, to],
            outwards * 0.42 * row_height.min(ROW_HEIGHT),
            colour,
        );
    }
    for together in visible
        .chunk_by(|a, b| (a.0, a.1.beat, a.1.from.juggler) == (b.0, b.1.beat, b.1.from.juggler))
    {
        let (start, made) = together[0];
        let beat = beat_of(start, made);
        let is_current =
            (-Act::LIGHTS_UP_EARLY..1.0 - Act::LIGHTS_UP_EARLY).contains(&(now - beat));
        let (fill, colour) = if is_current {
            (ACCENT, INK)
        } else {
            (palette.raised, palette.text)
        };
        let names = [
            (Hand::Right, tr!(cx.lang, "hand-right-short")),
            (Hand::Left, tr!(cx.lang, "hand-left-short")),
        ];
        let throwing = names
            .into_iter()
            .filter(|(hand, _)| together.iter().any(|(_, made)| made.from.hand == *hand));
        let at = node(made.from.juggler, beat);
        painter.circle_filled(at, NODE_RADIUS, fill);
        painter.text(
            at,
            Align2::CENTER_CENTER,
            String::from_iter(throwing.map(|(_, name)| name)),
            bold(SMALL - 1.0),
            colour,
        );
    }
}

/// Draws an arrow between two nodes. Within a row, all but an arrow to the next beat bend by `bulge`.
fn draw_arrow(painter: &Painter, [from, to]: [Pos2; 2], bulge: f32, colour: Color32) {
    const HEAD_LENGTH: f32 = 8.0;
    let stroke = Stroke::new(2.0, colour);
    // A hold causes itself, and is a loop.
    if from.distance(to) < 1.0 {
        painter.circle_stroke(
            from + vec2(0.0, bulge.signum() * 1.4 * NODE_RADIUS),
            0.8 * NODE_RADIUS,
            stroke,
        );
        return;
    }
    let is_straight = from.y != to.y || (0.0..1.01 * BEAT_WIDTH).contains(&(to.x - from.x));
    let bulge = if is_straight { 0.0 } else { bulge };
    let point = |step: usize| {
        let progress = step as f32 / CURVE_SEGMENTS as f32;
        from.lerp(to, progress) + vec2(0.0, bulge * 4.0 * progress * (1.0 - progress))
    };
    let mut points = Vec::from_iter(
        (0..=CURVE_SEGMENTS)
            .map(point)
            .filter(|at| at.distance(to) > NODE_RADIUS + HEAD_LENGTH),
    );
    let Some(&before) = points.last() else { return };
    let direction = (to - before).normalized();
    let tip = to - direction * NODE_RADIUS;
    let base = tip - direction * HEAD_LENGTH;
    points.push(base);
    painter.line(points, stroke);
    let wing = direction.rot90() * HEAD_LENGTH / 2.0;
    painter.add(egui::Shape::convex_polygon(
        vec![tip, base + wing, base - wing],
        colour,
        Stroke::NONE,
    ));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::siteswap::Variation;

    #[test]
    fn every_arrow_ends_on_a_throw_of_the_hand_that_catches() {
        for text in [
            "4-count",
            "975;hss=4",
            "86277;hss=4",
            "3.5p",
            "<4xp 3|L3 4xp>",
        ] {
            let throws = crate::patterns::read(text)
                .unwrap()
                .pattern
                .moves(Variation::default())
                .unwrap();
            for made in &throws.list {
                let beat = (caused_beat(&throws, made) / throws.tick())
                    .round()
                    .rem_euclid(throws.cycle as f64);
                assert!(
                    throws
                        .list
                        .iter()
                        .any(|caused| (caused.beat, caused.from) == (beat as usize, made.to)),
                    "{text}"
                );
            }
        }
    }
}
