//! Tests of what the big screen draws. They read it back from egui's shapes, in pixels at 1080p.

use super::screen::BigScreen;
use super::view::{BigScreenView, GameView};
use crate::dev::testing::TestStage;
use crate::evening::tests::won_game;
use crate::evening::{Evening, Invitation};
use crate::features::game::status::GameStatus;
use crate::figure::DrawnProp;
use crate::motion::Style;
use crate::performance::PerformanceHandle;
use crate::performance::show::Show;
use crate::rummy::game::tests::{new, played, real, stacked};
use crate::rummy::game::{
    Action, Entry, Event, LayRecord, Phase, PlayerKind, PublicView, Seat, Session, Setup, Turn,
};
use crate::rummy::tests::level;
use crate::siteswap::tests::numbers;
use crate::siteswap::{Numbers, Sequence, Variation};
use crate::stage::layer::{ActLayer, Layer};
use crate::stage::playback::SharedPerformance;
use crate::store::Settings;
use crate::store::lists::library;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::window::WindowLayout;
use egui::{RawInput, Rect, Shape, Vec2, vec2};

const PIXELS_PER_POINT: f32 = 1.5;
const SCREENS: [Vec2; 3] = [
    theme::SCREEN,
    vec2(1280.0, 960.0),
    theme::BIG_SCREEN_UPRIGHT,
];

struct DrawnText {
    text: String,
    size: f32,
    /// The bounds of the glyphs themselves.
    rect: Rect,
}

struct DrawnFrame {
    texts: Vec<DrawnText>,
    /// The widths of a ball and of the figure's head, in pixels.
    sizes: Option<[f32; 2]>,
}

impl DrawnFrame {
    fn says(&self, part: &str) -> bool {
        self.texts
            .iter()
            .any(|drawn| drawn.text.to_lowercase().contains(&part.to_lowercase()))
    }

    fn all(&self) -> Vec<&str> {
        self.texts.iter().map(|drawn| drawn.text.as_str()).collect()
    }
}

fn sizes(
    ActLayer {
        projection: lens,
        props,
        ..
    }: &ActLayer,
) -> Option<[f32; 2]> {
    let width = |height: f32, radius: f32| {
        Some(2.0 * radius * lens.project(glam::Vec3::new(0.0, height, 0.3))?.1 * PIXELS_PER_POINT)
    };
    let &DrawnProp { radius, .. } = props.first()?;
    Some([width(1.2, radius)?, width(1.66, 0.124)?])
}

/// Draw a frame at each of the `seconds`, and check that all its text is large, whole, on the
/// screen and clear of other text.
fn frames(
    lang: Lang,
    screen: Vec2,
    game: GameView,
    status: &GameStatus,
    evening: &Evening,
    seconds: impl IntoIterator<Item = f64>,
) -> Vec<DrawnFrame> {
    let (context, mut big_screen, mut stage) = (
        egui::Context::default(),
        BigScreen::default(),
        TestStage::default(),
    );
    let invitation = Invitation {
        address: ([192, 168, 178, 200], 8915).into(),
        code: "MMNH".to_owned(),
    };
    // Only the show needs patterns, and it only runs after a game of the evening.
    let patterns = if evening.results.games() > 0 {
        library(lang)
    } else {
        Vec::new()
    };
    let screen_view = BigScreenView {
        game: Some(game),
        invitation: Some(&invitation),
        patterns: &patterns,
        ..BigScreenView::plain(status, evening)
    };
    context.set_fonts(theme::fonts());
    WindowLayout::fit(screen, false, true)
        .0
        .install(&context, Default::default());
    let (screen, settings) = (
        Rect::from_min_size(egui::Pos2::ZERO, screen),
        Settings::default(),
    );
    let mut draw = |now| {
        let mut output = context.run_ui(
            RawInput {
                screen_rect: Some(screen),
                ..RawInput::default()
            },
            |ui| {
                let mut cx = Cx::new(lang, &settings);
                cx.look.numbers = false;
                stage.draw(ui, cx, |ui, cx| {
                    big_screen.draw(ui, cx, &BigScreenView { now, ..screen_view })
                });
            },
        );
        output.textures_delta.clear();
        output.shapes
    };
    let frame = |now: f64| {
        // Draw once for the moment to begin, and once when all of it has slid into place.
        let shapes = [now, now + 1.5].map(&mut draw).into_iter().last().unwrap();
        let mut frame = DrawnFrame {
            texts: Vec::new(),
            sizes: None,
        };
        for clipped in shapes {
            match &clipped.shape {
                Shape::Text(shape) if !shape.galley.text().is_empty() => {
                    let (galley, text) = (&shape.galley, shape.galley.text().to_owned());
                    let (size, rect) = (
                        galley.job.sections[0].format.font_id.size * PIXELS_PER_POINT,
                        galley
                            .mesh_bounds
                            .translate(shape.pos.to_vec2())
                            .shrink(1.5),
                    );
                    assert!(
                        size >= 28.0 && !galley.elided && screen.contains_rect(rect),
                        "{text}: {size} px at {rect} on {screen}"
                    );
                    assert_eq!(
                        galley.rows.len(),
                        text.lines().count(),
                        "egui had to break {text}"
                    );
                    let hit = frame.texts.iter().find(|other| other.rect.intersects(rect));
                    assert!(
                        hit.is_none(),
                        "{text} runs into {:?} on {screen}",
                        hit.map(|other| &other.text)
                    );
                    frame.texts.push(DrawnText {
                        text: text.replace("-\n", "-").replace('\n', " "),
                        size,
                        rect,
                    });
                }
                Shape::Callback(callback) => {
                    if let Some(Layer::Shot(shot)) = callback.callback.downcast_ref() {
                        frame.sizes = sizes(shot);
                    }
                }
                _ => {}
            }
        }
        frame
    };
    seconds.into_iter().map(frame).collect()
}

fn frames_of_game(
    lang: Lang,
    screen: Vec2,
    view: &PublicView,
    on_stage: Option<&(Numbers, Variation)>,
    seconds: &[f64],
) -> Vec<DrawnFrame> {
    let live = on_stage.map(|(thrown, _)| SharedPerformance {
        handle: PerformanceHandle::default(),
        show: Show::of(Sequence::from(thrown), &Style::default()).into(),
    });
    let status = GameStatus {
        live,
        ..GameStatus::default()
    };
    frames(
        lang,
        screen,
        game_view(view),
        &status,
        &Evening::default(),
        seconds.iter().copied(),
    )
}

fn game_view(view: &PublicView) -> GameView<'_> {
    GameView {
        name: "game",
        view,
        refusal: None,
        trick: None,
        contest: None,
        replay: None,
    }
}

/// A game of six players with long names. Each row is a meld, and the last has just been laid.
fn table_with(balls: u32, rows: &[&str]) -> PublicView {
    let mut setup = Setup {
        deck: None,
        ..stacked(6, "1")
    };
    for (number, player) in (1..).zip(&mut setup.players) {
        player.name = format!("Wolfgang-Amadeus Maumm {number}");
        player.level = level(balls);
    }
    let mut view = Session::new(setup).unwrap().public_view();
    view.table.melds = rows
        .iter()
        .map(|row| view.table.record(&new(row)).unwrap())
        .collect::<Vec<LayRecord>>();
    let laid = |record: &LayRecord| {
        Event::Laid(Box::new(LayRecord {
            recogniser: Some(Seat(1)),
            ..record.clone()
        }))
    };
    let events = Vec::from_iter(view.table.melds.iter().map(laid));
    view.last_step = events[events.len() - 1..].to_vec();
    view.turns = vec![Turn {
        table: view.table.clone(),
        events,
        outcome: None,
        performance: None,
        heard: None,
        guesses: Vec::new(),
    }];
    view
}

#[test]
fn six_long_names_a_dozen_melds_and_one_of_forty_cards_all_fit() {
    let long = "1234567890".repeat(4);
    let short = [
        "531", "441", "423", "534", "645", "756", "867", "978", "1234", "9000", "7531", "450",
    ];
    let long_last = [&short[..], &[&long[..]]].concat();
    let long_first = [&[&long[..]], &short[..], &["93939393"]].concat();
    for (lang, screen) in Lang::ALL
        .into_iter()
        .flat_map(|lang| SCREENS.map(|size| (lang, size)))
    {
        for rows in [&long_last, &long_first] {
            let frames =
                frames_of_game(lang, screen, &table_with(4, rows), None, &[0.0, 6.0, 30.0]);
            let cards = frames[1].texts.iter().filter(|drawn| drawn.text.len() == 1);
            assert!(cards.count() >= rows.last().unwrap().len());
            assert!(rows.iter().all(|row| {
                frames[2]
                    .all()
                    .iter()
                    .any(|text| text.replace(' ', "") == *row)
            }));
            assert!((1..=6).all(|number| frames[2].says(&format!("Maumm {number}"))));
        }
    }
}

#[test]
fn numbers_and_balls_are_large_enough_for_the_back_row_and_no_ball_is_as_large_as_the_head() {
    for (balls, row, large) in [
        (4, "915", 6),
        (9, "86428642", 8),
        (3, "93939393", 16),
        (11, "A97531", 6),
    ] {
        let frame = frames_of_game(
            Lang::De,
            theme::SCREEN,
            &table_with(balls, &[row]),
            None,
            &[0.0, 6.0],
        )
        .pop()
        .unwrap();
        // The glyphs are measured 1.5 points in from each edge.
        let high = frame
            .texts
            .iter()
            .filter(|drawn| (drawn.rect.height() + 3.0) * PIXELS_PER_POINT >= 120.0);
        let [ball, head] = frame.sizes.unwrap();
        assert!(
            high.count() >= large && (28.0..head).contains(&ball),
            "{row}: {ball} px of {head}"
        );
    }
}

#[test]
fn a_performance_shows_the_wrong_guesses_and_nothing_of_the_lay() {
    for (kind, screen) in [PlayerKind::Human, PlayerKind::HumanWithFigure]
        .into_iter()
        .flat_map(|kind| SCREENS.map(|screen| (kind, screen)))
    {
        let texts = ["531", "97531"].map(|lay| {
            let mut setup = stacked(2, "97531224");
            setup.players[0].kind = kind;
            let mut game = Session::new(setup).unwrap();
            game.enter(Entry::Do(Action::Declare(new(lay)))).unwrap();
            game.enter(Entry::Do(Action::Guess {
                seat: Seat(1),
                guess: numbers("441"),
            }))
            .unwrap();
            let views = game.views();
            let frames = frames_of_game(
                Lang::En,
                screen,
                &views.public,
                views.figure_pattern.as_ref(),
                &[0.0, 3.0],
            );
            assert!(
                frames[0].says("No, Player 2") && frames[1].says("441") && frames[1].says("of 20")
            );
            frames
                .iter()
                .map(|frame| frame.all().join("|"))
                .collect::<String>()
        });
        assert_eq!(texts[0], texts[1]);
    }
}

#[test]
fn whoever_must_draw_real_cards_is_told_even_if_the_next_player_has_begun() {
    let actions = [Action::Perform, Action::NotRecognised, Action::Perform];
    for (steps, screen) in [2, 3]
        .into_iter()
        .flat_map(|steps| SCREENS.map(|screen| (steps, screen)))
    {
        let view = played(real(&[9, 9]), actions[..steps].to_vec()).public_view();
        let frames = frames_of_game(Lang::En, screen, &view, None, &[0.0, 3.5]);
        assert!(frames[0].says("Player 1 draws"), "{steps}");
        if steps == 3 {
            assert!(frames[0].says("From the last turn") && !frames[1].says("Player 1 draws"));
        }
    }
}

#[test]
fn until_its_cards_turn_a_winning_lay_looks_like_any_other() {
    let [going_on, winning] = [(6, "97531"), (5, "75751")].map(|(cards, lay)| {
        let mut setup = stacked(2, "97531751");
        for player in &mut setup.players {
            player.level = level(9);
        }
        let mut view = played(setup, [Action::Declare(new(lay)), Action::RoundsDone]).public_view();
        if cards == 5 {
            view.table.phase = Phase::Over {
                winners: vec![Seat(0)],
            };
            view.table.seats[0].cards = 0;
        }
        // The first frame is 1.5 seconds after the lay, with its first card on the move.
        frames_of_game(Lang::En, theme::SCREEN, &view, None, &[0.0, 3.0, 8.0])
    });
    assert_eq!(going_on[0].all(), winning[0].all());
    assert!(!winning[1].says("wins") && winning[2].says("wins") && !going_on[2].says("wins"));
}

#[test]
fn the_verdict_is_the_largest_word_of_a_dispute() {
    let view = played(
        real(&[9, 9]),
        [
            Action::Perform,
            Action::RoundsDone,
            Action::Show(new("543")),
        ],
    )
    .public_view();
    for (lang, screen) in Lang::ALL
        .into_iter()
        .flat_map(|lang| SCREENS.map(|size| (lang, size)))
    {
        let frame = frames_of_game(lang, screen, &view, None, &[0.0, 3.0])
            .pop()
            .unwrap();
        let largest = frame
            .texts
            .iter()
            .max_by(|a, b| a.size.total_cmp(&b.size))
            .unwrap();
        assert_eq!(largest.text, tr!(lang, "verdict-illegal"));
    }
}

#[test]
fn after_the_winner_the_show_runs_through_all_its_parts_and_breaks_no_word() {
    let title = "Donaudampfschifffahrtsjonglierconvention 2026 e.V.";
    let (view, mut evening) = (
        won_game().public_view(),
        Evening {
            title: title.to_owned(),
            ..Evening::default()
        },
    );
    crate::evening::tests::count(&mut evening, "game", &won_game());

    for screen in SCREENS {
        let frames = frames(
            Lang::En,
            screen,
            game_view(&view),
            &GameStatus::default(),
            &evening,
            (0..36).map(|step| 5.0 * f64::from(step)),
        );
        let parts = [
            "wins!",
            "Scan to play",
            "Standings",
            "Which pattern",
            "It was",
            "best lays",
        ];
        let firsts = parts.map(|part| {
            frames
                .iter()
                .position(|frame| frame.says(part))
                .unwrap_or_else(|| panic!("{part}"))
        });
        assert!(
            firsts.is_sorted() && frames.iter().all(|frame| frame.says(title)),
            "{firsts:?}"
        );
    }
}

#[test]
fn a_contested_clip_has_the_advice_as_its_largest_words() {
    let (view, clip) = (
        table_with(9, &["714"]),
        crate::features::video::tests::clip_view(&["714"]),
    );
    let game = GameView {
        replay: Some(&clip),
        ..game_view(&view)
    };
    for (screen, lang) in SCREENS
        .into_iter()
        .flat_map(|screen| Lang::ALL.map(|lang| (screen, lang)))
    {
        let frame = frames(
            lang,
            screen,
            game,
            &GameStatus::default(),
            &Evening::default(),
            [30.0],
        )
        .remove(0);
        let largest = frame
            .texts
            .iter()
            .max_by(|a, b| a.size.total_cmp(&b.size))
            .unwrap();
        assert_eq!(largest.text, tr!(lang, "review-other", pattern = "741"));
    }
}
