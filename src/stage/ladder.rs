//! The ladder diagram, running in step with the figures. Time goes down, and each hand has a rail.

use super::colours;
use crate::motion::Strand;
use crate::performance::show::Act;
use crate::scene::Viewpoint;
use crate::siteswap::{Hand, Holder};
use crate::text::{letter_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::{BODY, INK, SMALL, bold};
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, pos2, vec2};

pub const WIDTH: f32 = 220.0;
const BEAT_HEIGHT: f32 = 54.0;

/// The room that it would like.
pub fn width(act: &Act) -> f32 {
    (100.0 * act.motion.jugglers() as f32).clamp(WIDTH, 380.0)
}

struct Rails {
    /// For each holder. A lone juggler's hands are on the sides where the viewer sees them.
    x: Vec<f32>,
    top: f32,
    first_beat: f64,
    beat_height: f32,
}

impl Rails {
    fn new(rect: Rect, act: &Act, now: f64, from_eyes: bool) -> Self {
        let jugglers = act.motion.jugglers();
        let column = rect.width() / jugglers as f32;
        let inset = match act.score.solo().map(|sequence| sequence.numbers()) {
            _ if jugglers > 1 => 0.24 * column,
            Some(Some(_)) => 44.0,
            _ => 58.0,
        };
        let x = |holder: Holder| {
            let left = rect.left() + column * holder.juggler as f32;
            left + if (holder.hand == Hand::Right) != from_eyes { inset } else { column - inset }
        };
        let (first_beat, beat_height) = match &act.clash {
            None => (now - f64::from(0.3 * rect.height() / BEAT_HEIGHT), BEAT_HEIGHT),
            Some(clash) => {
                let beats = clash.collision.beat as f64 + 0.7 - clash.beats.start;
                (clash.beats.start, (rect.height() / beats as f32).min(1.2 * BEAT_HEIGHT))
            }
        };
        Self { x: Holder::all(jugglers).map(x).collect(), top: rect.top(), first_beat, beat_height }
    }

    fn at(&self, holder: Holder, beat: f64) -> Pos2 {
        pos2(self.x[holder.index()], self.top + (beat - self.first_beat) as f32 * self.beat_height)
    }

    /// From a rail to that of the same juggler's other hand.
    fn across(&self, holder: Holder) -> f32 {
        self.x[holder.index() ^ 1] - self.x[holder.index()]
    }

    /// A point of a flight: straight across, or in a bow back to the same hand.
    fn along(&self, strand: &Strand, done: f32) -> Pos2 {
        let straight = self.at(strand.from, strand.release).lerp(self.at(strand.to, strand.catch), done);
        let bow = if strand.from == strand.to {
            (0.15 + 0.04 * (strand.catch - strand.release) as f32).min(0.46)
        } else {
            0.0
        };
        straight + vec2(self.across(strand.from) * bow * 4.0 * done * (1.0 - done), 0.0)
    }
}

pub fn ladder(ui: &Ui, cx: &Cx, mut rect: Rect, act: &Act, now: f64, viewpoint: Viewpoint) {
    if rect.height() < 80.0 {
        return;
    }
    let (palette, header) = (cx.palette(), rect.cut_top(26.0));
    let (rails, painter) = (Rails::new(rect, act, now, viewpoint.eyes), ui.painter_at(rect));
    let shown = rails.first_beat..rails.first_beat + f64::from(rect.height() / rails.beat_height);
    name_the_rails(ui.painter(), cx, &rails, header.top());
    rails.x.iter().for_each(|&x| _ = painter.vline(x, rect.y_range(), Stroke::new(2.0, palette.line)));
    let [left, right] = [f32::min, f32::max].map(|end| rails.x.iter().copied().reduce(end).unwrap_or(0.0));
    painter.hline(
        left - 12.0..=right + 12.0,
        rails.at(Holder::solo(Hand::Right), now).y,
        Stroke::new(1.5, palette.muted),
    );

    let mut markers = Vec::new();
    for (prop, at_present) in act.motion.props(now).enumerate() {
        let (mut strands, colour) = (
            act.motion.strands(prop, shown.clone()).peekable(),
            colours::of_prop(act, prop, at_present.orbit, cx.look),
        );
        // Pale balls would vanish on the light theme.
        let line = if cx.look.theme == crate::store::Theme::Light { colour.lerp_to_gamma(INK, 0.28) } else { colour };
        if let Some(holder) = at_present.held_by.filter(|_| strands.peek().is_none() && act.clash.is_none()) {
            painter.line_segment([shown.start, shown.end].map(|beat| rails.at(holder, beat)), Stroke::new(6.0, line));
            markers.push((rails.at(holder, now), colour));
        }
        for strand in strands {
            let marker = match &act.clash {
                None => draw(&painter, &rails, &strand, now, [Some(line); 2]),
                Some(_) => draw_attempted(&painter, cx, &rails, act, (prop, strand), now),
            };
            markers.extend(marker.map(|at| (at, colour)));
        }
    }
    let tick = act.motion.tick();
    for beat in (shown.start / tick).floor() as i64..=(shown.end / tick).ceil() as i64 {
        if act.clash.as_ref().is_none_or(|clash| (0..=clash.collision.beat as i64).contains(&beat)) {
            label_beat(&painter, cx, &rails, act, beat, now);
        }
    }
    for (at, colour) in markers {
        painter.circle(at, if rails.x.len() > 4 { 5.0 } else { 7.0 }, colour, Stroke::new(1.5, INK));
    }
    if let Some(clash) = &act.clash {
        let at = rails.at(Holder::solo(clash.collision.hand), clash.beats.end);
        painter.circle_stroke(at, 13.0, Stroke::new(3.0, palette.bad));
    }
}

fn name_the_rails(painter: &Painter, cx: &Cx, rails: &Rails, top: f32) {
    let (lang, palette, jugglers) = (cx.lang, cx.palette(), rails.x.len() / 2);
    for holder in Holder::all(jugglers) {
        let (x, across) = (rails.x[holder.index()], rails.across(holder));
        let name = match holder.hand {
            hand if jugglers == 1 => lang.whole_hand(hand),
            _ if across.abs() < 34.0 => String::new(),
            Hand::Right => tr!(lang, "hand-right-short"),
            Hand::Left => tr!(lang, "hand-left-short"),
        };
        painter.text(pos2(x, top + 2.0), Align2::CENTER_TOP, name, theme::regular(SMALL), palette.muted);
        if jugglers > 1 && holder.hand == Hand::Right {
            painter.text(
                pos2(x + across / 2.0, top - 2.0),
                Align2::CENTER_TOP,
                letter_of(holder.juggler),
                bold(BODY + 1.0),
                palette.text,
            );
        }
    }
}

/// Only what was written is drawn, and what is at fault stands out.
fn draw_attempted(
    painter: &Painter,
    cx: &Cx,
    rails: &Rails,
    act: &Act,
    (prop, mut strand): (usize, Strand),
    now: f64,
) -> Option<Pos2> {
    let (clash, beat) = (act.clash.as_ref()?, strand.beat());
    let written = 0.0..clash.collision.beat as f64;
    let dooms = |(beat, throw): (f64, _)| beat >= 0.0 && clash.props.contains(&(prop, beat.round() as usize, throw));
    let colour = |is_at_fault: bool| if is_at_fault { cx.palette().bad } else { cx.palette().muted };
    let flight_dooms = strand.throw.is_some_and(|throw| dooms((beat, throw)));
    let stay_dooms = flight_dooms || strand.holds.iter().copied().any(dooms);
    let is_written = written.contains(&beat);
    if !is_written {
        strand.catch = strand.holds.iter().map(|&(beat, _)| beat).find(|beat| written.contains(&beat.round()))?;
        strand.release = strand.catch;
    }
    strand.next_release = strand.next_release.min(written.end.max(strand.catch));
    draw(painter, rails, &strand, now, [is_written.then(|| colour(flight_dooms)), Some(colour(stay_dooms))])
}

/// The flight thin and the time in the hand thick. Returns where the prop is now, if it is here.
fn draw(
    painter: &Painter,
    rails: &Rails,
    strand: &Strand,
    now: f64,
    [flight, stay]: [Option<Color32>; 2],
) -> Option<Pos2> {
    let thin = if rails.x.len() > 4 { 1.8 } else { 2.5 };
    if let Some(colour) = flight {
        let steps = if strand.from == strand.to { 14 } else { 1 };
        let points = (0..=steps).map(|step| rails.along(strand, step as f32 / steps as f32));
        painter.line(points.collect(), Stroke::new(thin, colour));
        // A ring for each time that it hits the floor.
        for bounce in 1..=strand.bounces {
            painter.circle_stroke(
                rails.along(strand, f32::from(bounce) / f32::from(strand.bounces + 1)),
                4.0,
                Stroke::new(2.0, colour),
            );
        }
    }
    let in_the_hand = [strand.catch, strand.next_release].map(|beat| rails.at(strand.to, beat));
    stay.map(|colour| painter.line_segment(in_the_hand, Stroke::new(2.4 * thin, colour)));
    if (strand.release..strand.catch).contains(&now) {
        return Some(rails.along(strand, ((now - strand.release) / (strand.catch - strand.release)) as f32));
    }
    (strand.catch..strand.next_release).contains(&now).then(|| rails.at(strand.to, now))
}

fn label_beat(painter: &Painter, cx: &Cx, rails: &Rails, act: &Act, beat: i64, now: f64) {
    let (palette, beats) = (cx.palette(), &act.numbers.beats);
    let Some(throws) = beats.get(beat.rem_euclid(beats.len().max(1) as i64) as usize) else { return };
    let at_fault = act.clash.iter().flat_map(|clash| clash.collision.beats_at_fault()).any(|own| own as i64 == beat);
    let colour = match act.thrown_beat(now) {
        _ if at_fault => palette.bad,
        Some(thrown) if thrown as i64 == beat => palette.highlight,
        _ => palette.text,
    };
    for (holder, text) in throws {
        let at = rails.at(*holder, beat as f64 * act.motion.tick());
        // Numbers fade at the ends, where they would be cut in half.
        let room = (at.y - painter.clip_rect().top()).min(painter.clip_rect().bottom() - at.y);
        let faded = |colour: Color32| colour.gamma_multiply(((room - 8.0) / 14.0).clamp(0.0, 1.0));
        if rails.x.len() > 2 {
            // Between several jugglers there is no room beside the rails.
            let galley = painter.layout_no_wrap(
                text.clone(),
                bold(if rails.x.len() > 8 { SMALL - 3.0 } else { SMALL }),
                faded(colour),
            );
            let plate = Rect::from_center_size(at, galley.size());
            painter.rect_filled(plate.expand2(vec2(3.0, 0.0)), 5.0, faded(palette.surface));
            painter.galley(plate.min, galley, colour);
            continue;
        }
        let (align, offset) =
            if rails.across(*holder) > 0.0 { (Align2::RIGHT_CENTER, -16.0) } else { (Align2::LEFT_CENTER, 16.0) };
        let size = (if text.len() > 2 { SMALL } else { BODY + 3.0 }).min(1.7 * rails.beat_height);
        painter.text(at + vec2(offset, 0.0), align, text, bold(size), faded(colour));
    }
}
