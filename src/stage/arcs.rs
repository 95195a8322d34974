//! Draws whole arcs on the stage: those that a show points out, and all of them if the user asks.

use super::colours;
use super::layer::ActLayer;
use crate::contest::Tone;
use crate::motion::Prop;
use crate::performance::act::Act;
use crate::performance::act::MarkedThrow;
use crate::performance::marks;
use crate::siteswap::Throw;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{self, bold};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::Vec3;

/// The sizes of lines and labels are given for a stage with this many points to the metre.
const USUAL_SCALE: f32 = 220.0;
/// A label is tried at these shares of its arc, until it covers no other.
const LABEL_PLACES: [f32; 7] = [0.5, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88];
/// On the big screen a label is at least this high, so that the back row can read it.
const MIN_BIG_SCREEN_LABEL: f32 = 28.0;
/// The switch for whole arcs draws at most this many.
const MAX_ARCS: usize = 120;

/// The arcs of one act.
pub struct Arcs<'a> {
    pub painter: &'a Painter,
    pub cx: &'a Cx<'a>,
    pub act: &'a Act,
    pub layer: &'a ActLayer,
    /// The show holds on these arcs, so that they are the whole picture.
    pub is_held: bool,
}

impl Arcs<'_> {
    /// How much larger than usual the stage is.
    fn size(&self) -> f32 {
        let scale = self
            .layer
            .projection
            .project(Vec3::new(0.0, 1.2, 0.3))
            .map_or(USUAL_SCALE, |(_, scale)| scale);
        // Only the big screen is read from afar. Elsewhere larger marks would hide the figure.
        let largest = if self.cx.for_big_screen { 1.3 } else { 0.8 };
        (scale / USUAL_SCALE).clamp(0.45, largest)
    }

    fn on_screen(&self, path: &[Vec3]) -> Vec<Pos2> {
        path.iter()
            .filter_map(|&point| Some(self.layer.projection.project(point)?.0))
            .collect()
    }

    fn colour(&self, throw: &MarkedThrow) -> Color32 {
        colours::of_tone(throw.tone, self.cx.palette())
    }

    pub fn draw_lines(&self) {
        let size = self.size();
        let marks = &self.act.marks;
        if self.cx.look.arcs && marks.throws.is_empty() && self.act.clash.is_none() {
            self.draw_every_arc();
        }
        for before in &marks.before_subtraction {
            let stroke = Stroke::new(2.5 * size, self.cx.palette().muted);
            self.painter.extend(Shape::dashed_line(
                &self.on_screen(&before.path),
                stroke,
                9.0 * size,
                9.0 * size,
            ));
        }
        for throw in &marks.throws {
            let width = if throw.tone == Tone::Grey {
                4.0
            } else if self.is_held {
                11.0
            } else {
                5.0
            };
            self.draw_arrow(
                self.on_screen(&throw.path),
                Stroke::new(width * size, self.colour(throw)),
            );
        }
    }

    fn draw_every_arc(&self) {
        let motion = &self.act.motion;
        let one_cycle = 0.0..motion.cycle();
        let flights = (0..motion.prop_count()).flat_map(|prop| {
            motion
                .strands(prop, one_cycle.clone())
                .map(move |strand| (prop, strand))
        });
        for (prop, strand) in flights
            .filter(|(_, strand)| one_cycle.contains(&strand.release))
            .take(MAX_ARCS)
        {
            let points = self.on_screen(&marks::arc(motion, prop, strand.release, strand.catch));
            self.draw_arrow(
                points,
                Stroke::new(2.5 * self.size(), self.cx.palette().muted),
            );
        }
    }

    fn draw_arrow(&self, mut points: Vec<Pos2>, stroke: Stroke) {
        let [.., before, tip] = points[..] else {
            return;
        };
        let length = 9.0 * self.size() + 1.7 * stroke.width;
        // The line ends inside the arrow's head.
        while points.len() > 2
            && points
                .last()
                .is_some_and(|point| point.distance(tip) < length)
        {
            points.pop();
        }
        let direction = (tip - points.last().copied().unwrap_or(before)).normalized();
        let base = tip - direction * length;
        points.push(base + direction);
        self.painter.add(Shape::line(points, stroke));
        let side = direction.rot90() * 0.55 * length;
        self.painter.add(Shape::convex_polygon(
            vec![tip, base + side, base - side],
            stroke.color,
            Stroke::NONE,
        ));
    }

    /// Writes each marked throw's number on its arc, and marks the balls that a subtraction takes out.
    pub fn draw_labels(&self, props: &[Prop]) {
        let size = self.size();
        let marks = &self.act.marks;
        let mut taken: Vec<Rect> = Vec::new();
        // The deciding throw comes last, and gets the best place.
        for (index, throw) in marks.throws.iter().enumerate().rev() {
            let is_large = self.is_held && throw.tone != Tone::Grey;
            let height = size
                * if is_large {
                    64.0
                } else if self.is_held {
                    46.0
                } else {
                    34.0
                };
            let height = if self.cx.for_big_screen {
                height.max(MIN_BIG_SCREEN_LABEL)
            } else {
                height
            };
            let before = marks
                .before_subtraction
                .get(index)
                .filter(|before| before.value > throw.value);
            let text = match before {
                Some(before) => format!(
                    "{}→{}",
                    Throw::plain(before.value),
                    Throw::plain(throw.value)
                ),
                None => throw.label.to_string(),
            };
            let label_size = vec2(
                height
                    * if before.is_some() {
                        2.2
                    } else {
                        (0.4 + 0.45 * text.chars().count() as f32).max(1.0)
                    },
                height,
            );
            let points = self.on_screen(&throw.path);
            let place = |share: f32| {
                Some(self.place_label(
                    *points.get((share * points.len() as f32) as usize)?,
                    label_size,
                    throw.value <= 1 || points.len() == 1,
                ))
            };
            let places = Vec::from_iter(LABEL_PLACES.into_iter().filter_map(place));
            let is_free = |rect: &&Rect| !taken.iter().any(|other| other.intersects(**rect));
            let Some(&rect) = places.iter().find(is_free).or(places.first()) else {
                continue;
            };
            taken.push(rect);
            if let [hand] = points[..]
                && self.is_held
            {
                self.painter.circle_stroke(
                    hand,
                    0.5 * height,
                    Stroke::new(0.11 * height, self.colour(throw)),
                );
            }
            // Beside running balls, a round label would be taken for one of them.
            self.painter.rect_filled(
                rect,
                if self.is_held {
                    height / 2.0
                } else {
                    height / 6.0
                },
                self.colour(throw),
            );
            let font = bold(2.0 * (0.37 * height).round());
            self.painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                font,
                self.cx.palette().background,
            );
        }
        self.draw_balls_taken_out(props);
    }

    /// A label lies on its arc if the picture is held, and otherwise beside or above it, out of the balls'
    /// way. That of a 1, or of a throw that stays in the hand, would cover it, and goes below.
    fn place_label(&self, point: Pos2, size: Vec2, goes_below: bool) -> Rect {
        let column = self.layer.projection.rect;
        let outwards = if point.x > column.center().x {
            1.0
        } else {
            -1.0
        };
        let room = column.shrink2(size.min(column.size()) / 2.0);
        let clearance = 24.0 * self.size();
        let beside = vec2(outwards * (0.5 * size.x + clearance), 0.0);
        let offset = if goes_below {
            vec2(0.0, size.y)
        } else if self.is_held {
            Vec2::ZERO
        } else if room.x_range().contains(point.x + beside.x) {
            beside
        } else {
            vec2(0.0, -0.5 * size.y - clearance)
        };
        Rect::from_center_size(room.clamp(point + offset), size)
    }

    /// Rings the balls that the subtraction takes out of the laid pattern, and lays them aside
    /// in the thrown one.
    fn draw_balls_taken_out(&self, props: &[Prop]) {
        let marks = &self.act.marks;
        let palette = self.cx.palette();
        let size = self.size();
        let ring = |centre: Pos2, radius: f32| {
            self.painter.circle_stroke(
                centre,
                radius + 4.0 * size,
                Stroke::new(3.0 * size, palette.bad),
            )
        };
        for &index in &marks.taken_out {
            let drawn = self.layer.props[index];
            if let Some((centre, scale)) = self
                .layer
                .projection
                .project_lifted(props[index].at.as_vec3(), drawn.lift())
            {
                ring(centre, drawn.radius * scale);
            }
        }
        if marks.spare_colours.is_empty() {
            return;
        }
        let radius = 12.0 * size;
        let corner = self.layer.projection.rect.right_top() + vec2(-10.0, 10.0) * size;
        let text = tr!(
            self.cx.lang,
            "answer-taken-out",
            count = marks.spare_colours.len()
        );
        let font = bold(if self.cx.for_big_screen {
            theme::BIG_SCREEN_MIN_FONT
        } else {
            (16.0 * size).round().max(11.0)
        });
        let written = self
            .painter
            .text(corner, Align2::RIGHT_TOP, text, font, palette.bad);
        for (place, &number) in marks.spare_colours.iter().enumerate() {
            let centre = written.right_bottom() + vec2(-1.6, 1.9 + 3.1 * place as f32) * radius;
            self.painter.circle_filled(
                centre,
                radius,
                theme::on_stage(theme::ball_colour(number), self.cx.look.theme),
            );
            ring(centre, radius);
        }
    }
}
