//! What the big screen draws is read back from egui's shapes, in pixels at 1080p.

use super::*;
use crate::evening::Invitation;
use crate::evening::tests::won_game;
use crate::rummy::game::tests::{new, stacked};
use crate::rummy::game::{Action, Entry as Step, Event, Kind, LayRecord, Seat, Session, Setup, Turn};
use crate::rummy::tests::level;
use crate::siteswap::tests::numbers;
use crate::store::Settings;
use crate::store::lists::library;
use crate::text::Lang;
use crate::ui::theme;
use egui::{RawInput, Shape, Vec2, vec2};

const PIXELS_PER_POINT: f32 = 1.5;

struct Written {
    text: String,
    size: f32,
    /// Around the ink.
    rect: Rect,
    is_cut: bool,
}

struct Frame {
    texts: Vec<Written>,
    least_ball: Option<f32>,
}

impl Frame {
    fn says(&self, part: &str) -> bool {
        self.texts.iter().any(|written| written.text.contains(part))
    }
}

/// A frame at each of the seconds. All text must be large, whole, on the screen, and clear of other text.
fn frames(lang: Lang, screen: Vec2, spectacle: &Spectacle, seconds: impl IntoIterator<Item = f64>) -> Vec<Frame> {
    let (context, mut hall, screen) =
        (egui::Context::default(), Hall::default(), Rect::from_min_size(egui::Pos2::ZERO, screen));
    context.set_fonts(theme::fonts());
    let frame = |time| {
        let (settings, mut least_ball) = (Settings::default(), None);
        let input = RawInput { screen_rect: Some(screen), time: Some(time), ..RawInput::default() };
        let mut output = context.run_ui(input, |ui| {
            let mut cx = Cx::new(lang, &settings);
            cx.venue.invitation =
                Some(Invitation { address: ([192, 168, 178, 200], 8915).into(), code: "MMNH".to_owned() });
            hall.draw(ui, &mut cx, spectacle);
            let props = cx.shots.iter().flat_map(|shot| shot.props.iter().map(move |drawn| (shot.lens, drawn)));
            let widths =
                props.map(|(lens, drawn)| 2.0 * drawn.radius * lens.project(drawn.prop.at.as_vec3()).unwrap().1);
            least_ball = widths.reduce(f32::min).map(|points| points * PIXELS_PER_POINT);
        });
        output.textures_delta.clear();
        let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(shape) if !shape.galley.text().is_empty() => Some(Written {
                text: shape.galley.text().to_owned(),
                size: shape.galley.job.sections[0].format.font_id.size * PIXELS_PER_POINT,
                rect: shape.galley.mesh_bounds.translate(shape.pos.to_vec2()).shrink(1.5),
                is_cut: shape.galley.elided,
            }),
            _ => None,
        });
        let texts = Vec::from_iter(texts);
        for (index, Written { text, size, rect, is_cut }) in texts.iter().enumerate() {
            assert!(
                *size >= 28.0 && !is_cut && screen.contains_rect(*rect),
                "{text}: {size} px at {rect}, cut: {is_cut}"
            );
            let hit = texts[..index].iter().find(|other| rect.left() < TEXT_WIDTH && other.rect.intersects(*rect));
            assert!(hit.is_none(), "{text} runs into {:?}", hit.map(|other| &other.text));
        }
        Frame { texts, least_ball }
    };
    seconds.into_iter().map(frame).collect()
}

fn settled(lang: Lang, screen: Vec2, view: &PublicView, on_stage: Option<&(Numbers, Variation)>) -> Frame {
    let spectacle = Spectacle { game: Some(view), on_stage, evening: &Evening::default(), repertoire: &[] };
    frames(lang, screen, &spectacle, [0.0, 3.0]).pop().unwrap()
}

/// Six long names. Each row is a meld, and the last has just been turned over.
fn table_with(balls: u32, rows: &[&str]) -> PublicView {
    let mut setup = Setup { deck: None, ..stacked(6, "1") };
    for (number, player) in (1..).zip(&mut setup.players) {
        (player.name, player.level) = (format!("Wolfgang-Amadeus Maumm {number}"), level(balls));
    }
    let mut view = Session::new(setup).unwrap().public_view();
    view.table.melds = rows.iter().map(|row| view.table.record(&new(row)).unwrap()).collect::<Vec<LayRecord>>();
    let laid = |record: &LayRecord| Event::Laid(Box::new(LayRecord { recogniser: Some(Seat(1)), ..record.clone() }));
    let events = view.table.melds.iter().map(laid).collect();
    view.turns = vec![Turn { table: view.table.clone(), events, outcome: None, performance: None }];
    view
}

#[test]
fn six_long_names_a_dozen_melds_and_one_of_forty_cards_all_fit() {
    let long = "1234567890".repeat(4);
    let short = ["531", "441", "423", "534", "645", "756", "867", "978", "1234", "9000", "7531", "450"];
    let long_last = [&short[..], &[&long[..]]].concat();
    let long_first = [&[&long[..]], &short[..], &["93939393"]].concat();
    for (lang, screen) in
        Lang::ALL.into_iter().flat_map(|lang| [theme::SCREEN, vec2(1280.0, 960.0)].map(|size| (lang, size)))
    {
        for rows in [&long_last, &long_first] {
            let frame = settled(lang, screen, &table_with(4, rows), None);
            let cards =
                frame.texts.iter().filter(|written| written.rect.left() < TEXT_WIDTH && written.text.len() <= 2);
            assert!(cards.count() >= rows.concat().len() + rows.last().unwrap().len());
            assert!((1..=6).all(|number| frame.says(&format!("Maumm {number}"))));
        }
    }
}

#[test]
fn numbers_and_balls_are_large_enough_for_the_back_row() {
    for (balls, row, large) in [(4, "915", 6), (9, "86428642", 8), (3, "93939393", 16), (11, "A97531", 6)] {
        let mut melds = vec!["531"; 12];
        melds.push(row);
        let frame = settled(Lang::De, theme::SCREEN, &table_with(balls, &melds), None);
        // The ink is measured 1.5 points in from each edge.
        let high = frame.texts.iter().filter(|written| (written.rect.height() + 3.0) * PIXELS_PER_POINT >= 120.0);
        assert!(high.count() >= large, "{row}");
        assert!(frame.least_ball.unwrap() >= 28.0, "{row}");
    }
    let repertoire = [Entry::new("", "b97531")];
    let show = Spectacle { game: None, on_stage: None, evening: &Evening::default(), repertoire: &repertoire };
    let frame = frames(Lang::En, theme::SCREEN, &show, [0.0, 13.0]).pop().unwrap();
    assert!(frame.says("6 balls") && frame.least_ball.unwrap() >= 28.0);
}

#[test]
fn a_performance_shows_the_wrong_guesses_and_nothing_of_the_lay() {
    for kind in [Kind::Human, Kind::HumanWithFigure] {
        let texts = ["531", "97531"].map(|lay| {
            let mut setup = stacked(2, "97531224");
            setup.players[0].kind = kind;
            let mut game = Session::new(setup).unwrap();
            game.enter(Step::Do(Action::Declare(new(lay)))).unwrap();
            game.enter(Step::Do(Action::Guess { seat: Seat(1), guess: numbers("441") })).unwrap();
            let views = game.views();
            let frame = settled(Lang::En, theme::SCREEN, &views.public, views.on_stage.as_ref());
            assert!(frame.says("441") && frame.says("of 20"));
            Vec::from_iter(frame.texts.into_iter().map(|written| written.text))
        });
        assert_eq!(texts[0], texts[1]);
    }
}

#[test]
fn after_the_winner_the_show_runs_through_all_its_parts() {
    let (view, mut evening) =
        (won_game().public_view(), Evening { title: "Winter convention".to_owned(), ..Evening::default() });
    crate::evening::tests::count(&mut evening, "game", &won_game());
    let spectacle = Spectacle { game: Some(&view), on_stage: None, evening: &evening, repertoire: &library(Lang::En) };
    let frames = frames(Lang::En, theme::SCREEN, &spectacle, (0..40).map(|step| 4.0 * f64::from(step)));
    let parts = ["Player 1 wins", "Winter convention", "Standings", "ball", "Which pattern", "It was", "best lays"];
    let firsts = parts.map(|part| frames.iter().position(|frame| frame.says(part)).unwrap_or_else(|| panic!("{part}")));
    assert!(firsts[..3].is_sorted() && firsts[4..].is_sorted(), "{firsts:?}");
}
