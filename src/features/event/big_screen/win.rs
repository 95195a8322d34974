//! The picture of a win: the winners' names, their figures cheering, and confetti.

use super::banner::{BANNER_HEIGHT, draw_banner};
use crate::figure::Figure;
use crate::motion::Ending;
use crate::rummy::game::Table;
use crate::stage::layer::Spotlight;
use crate::stage::playback::Playback;
use crate::stage::{self, Secrecy};
use crate::text::{name_of, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_label, draw_text, ease_out};
use crate::widgets::theme::{self, ACCENT, GAP, bold};
use egui::{Align2, Color32, Mesh, Rect, Ui, Vec2, vec2};

const NAMES_RISE_SECONDS: f32 = 0.5;
const BANNER_DELAY_SECONDS: f32 = 0.3;
const CONFETTI_COUNT: usize = 110;
/// The fractional parts of these numbers' multiples spread evenly from 0 to 1. They give each scrap
/// of confetti its position, its delay and its speed.
const CONFETTI_STEPS: [f32; 3] = [0.618_034, 0.754_878, 0.569_84];

/// Who has won a game or a tournament, and what is said about it.
pub struct Win {
    pub names: String,
    pub figures: Vec<Figure>,
    pub banner: String,
    pub line: String,
}

impl Win {
    pub fn of_game(cx: &Cx, table: &Table) -> Self {
        let lang = cx.lang;
        let winners = table.winners().unwrap_or_default();
        let figures = cx.settings.cast.table(table);
        let lays = table
            .played
            .iter()
            .filter(|record| winners.contains(&record.seat))
            .count();
        let line = match lang.match_status(table) {
            Some(status) => status,
            None if table.is_last_round && winners.iter().all(|&seat| table.cards_of(seat) > 0) => {
                tr!(lang, "big-screen-fewest-cards")
            }
            None => tr!(
                lang,
                "big-screen-won-with",
                lays = lays,
                turns = table.turns
            ),
        };
        Self {
            names: lang.list(winners.iter().map(|&seat| name_of(table, seat))),
            figures: winners.iter().map(|seat| figures[seat.0]).collect(),
            banner: tr!(lang, "big-screen-wins", count = winners.len()),
            line,
        }
    }
}

/// The figures of the winners.
#[derive(Default)]
pub struct Winners(Vec<Playback>);

impl Winners {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut text: Rect,
        stage: Rect,
        win: &Win,
        seconds: f32,
    ) {
        let winners = &win.figures;
        let Some(&first_figure) = winners.first() else {
            return;
        };

        self.0.resize_with(winners.len(), Playback::default);
        let stage = stage.with_min_x(stage.left() - 60.0);
        for ((playback, &figure), rect) in self
            .0
            .iter_mut()
            .zip(winners)
            .zip(stage::columns(stage, winners.len()))
        {
            playback.show_ending(Ending::Celebrate);
            playback.figure = Some(figure);
            stage::draw(ui, cx, rect, playback, Secrecy::Coloured);
        }
        // The light is centred on all the winners together.
        if let Some(mut light) = Spotlight::take(ui) {
            light.centre.x = stage.center().x;
            light.store_for_backdrop(ui);
        }
        draw_confetti(
            ui,
            ui.max_rect().with_max_y(stage.bottom()),
            theme::colour_of(first_figure),
            seconds,
        );

        text.cut_right(70.0);
        let offset = vec2(
            0.0,
            40.0 * (1.0 - ease_out(seconds, 0.0, NAMES_RISE_SECONDS)),
        );
        let names_rect = text.cut_top(0.48 * text.height()).translate(offset);
        draw_label(
            ui,
            names_rect,
            &win.names,
            bold(164.0),
            theme::ink_of(first_figure, cx.look.theme),
            Align2::LEFT_BOTTOM,
        );
        text.cut_top(GAP);
        draw_banner(
            ui,
            text.cut_top(BANNER_HEIGHT),
            &win.banner,
            ACCENT,
            None,
            seconds - BANNER_DELAY_SECONDS,
        );
        text.cut_top(3.0 * GAP);
        draw_text(
            ui,
            text,
            &win.line,
            bold(36.0),
            cx.palette().text,
            Align2::LEFT_TOP,
        );
    }
}

/// Draw falling confetti. It needs no state, because each scrap's path follows from its index.
fn draw_confetti(ui: &Ui, rect: Rect, winner_colour: Color32, seconds: f32) {
    let mut mesh = Mesh::default();
    for scrap in 0..CONFETTI_COUNT {
        let [across, delay, speed] = CONFETTI_STEPS.map(|step| (scrap as f32 * step).fract());
        let fallen = (seconds * (0.16 + 0.14 * speed) - 0.7 * delay)
            .max(0.0)
            .fract();
        let angle = seconds * (2.0 + 4.0 * speed) + 9.0 * delay;
        let centre = rect.lerp_inside([across, 1.04 * fallen - 0.03])
            + vec2(22.0 * (0.6 * angle).sin(), 0.0);
        let long = 9.0 * Vec2::angled(0.5 * angle);
        let short = 5.5 * angle.cos() * Vec2::angled(0.5 * angle).rot90();
        let colour = if scrap % 3 == 0 {
            winner_colour
        } else {
            theme::ball_colour(scrap % 7)
        };
        let first_vertex = mesh.vertices.len() as u32;
        for corner in [long + short, long - short, -long - short, short - long] {
            mesh.colored_vertex(centre + corner, colour);
        }
        mesh.indices
            .extend([0, 1, 2, 0, 2, 3].map(|corner| first_vertex + corner));
    }
    ui.painter_at(rect).add(mesh);
}
