//! The win: the winners' names, their figures cheering, and confetti.

use super::lettering::BANNER;
use super::lettering::arrival;
use super::lettering::{banner, write};
use crate::motion::Ending;
use crate::rummy::game::Table;
use crate::stage;
use crate::stage::Secrecy;
use crate::stage::layer::Spotlight;
use crate::stage::playback::Playback;
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::theme::{ACCENT, GAP, bold};
use egui::{Align2, Color32, Mesh, Rect, Ui, Vec2, vec2};

#[derive(Default)]
pub struct Winners(Vec<Playback>);

impl Winners {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, [mut text, stage]: [Rect; 2], table: &Table, seconds: f32) {
        let (winners, lang, cast) = (table.winners().unwrap_or_default(), cx.lang, cx.settings.cast.table(table));
        let Some(first) = winners.first().map(|seat| cast[seat.0]) else { return };
        self.0.resize_with(winners.len(), Playback::default);
        let stage = stage.with_min_x(stage.left() - 60.0);
        for ((playback, seat), rect) in self.0.iter_mut().zip(winners).zip(stage::columns(stage, winners.len())) {
            playback.finale(Ending::Celebrate);
            playback.figure = Some(cast[seat.0]);
            stage::draw(ui, cx, rect, playback, Secrecy::Coloured);
        }
        if let Some(mut light) = Spotlight::take(ui) {
            light.centre.x = stage.center().x;
            light.leave_for_the_backdrop(ui);
        }
        confetti(ui, ui.max_rect().with_max_y(stage.bottom()), theme::colour_of(first), seconds);

        text.cut_right(70.0);
        let names = lang.list(winners.iter().map(|&seat| name_of(table, seat)));
        let rising = text.cut_top(0.48 * text.height()).translate(vec2(0.0, 40.0 * (1.0 - arrival(seconds, 0.0, 0.5))));
        write(ui, rising, &names, bold(164.0), theme::ink_of(first, cx.look.theme), Align2::LEFT_BOTTOM);
        text.cut_top(GAP);
        banner(ui, text.cut_top(BANNER), &tr!(lang, "hall-wins", count = winners.len()), (ACCENT, None), seconds - 0.3);
        text.cut_top(3.0 * GAP);
        let laid = table.played.iter().filter(|record| winners.contains(&record.seat)).count();
        let line = lang.score(table).unwrap_or_else(|| tr!(lang, "hall-won-with", lays = laid, turns = table.turns));
        write(ui, text, &line, bold(36.0), cx.palette().text, Align2::LEFT_TOP);
    }
}

/// Each scrap's way follows from its number.
fn confetti(ui: &Ui, rect: Rect, own: Color32, seconds: f32) {
    let mut mesh = Mesh::default();
    for scrap in 0..110 {
        let [across, delay, speed] = [0.618_034, 0.754_878, 0.569_84].map(|step| (scrap as f32 * step).fract());
        let fallen = (seconds * (0.16 + 0.14 * speed) - 0.7 * delay).max(0.0).fract();
        let angle = seconds * (2.0 + 4.0 * speed) + 9.0 * delay;
        let centre = rect.lerp_inside([across, 1.04 * fallen - 0.03]) + vec2(22.0 * (0.6 * angle).sin(), 0.0);
        let (long, short) = (9.0 * Vec2::angled(0.5 * angle), 5.5 * angle.cos() * Vec2::angled(0.5 * angle).rot90());
        let (first, colour) =
            (mesh.vertices.len() as u32, if scrap % 3 == 0 { own } else { theme::ball_colour(scrap % 7) });
        [long + short, long - short, -long - short, short - long]
            .into_iter()
            .for_each(|corner| mesh.colored_vertex(centre + corner, colour));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }
    ui.painter_at(rect).add(mesh);
}
