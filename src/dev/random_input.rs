//! Feeds seeded random clicks, drags and keys to the real screens. Nothing may panic, and games
//! must make progress.

use super::testing::{Disk, TestStage, deliver, started, table_screen};
use crate::evening::tests::join_request;
use crate::evening::{Evening, GuestRole, Invitation};
use crate::features::event::PhoneAccess;
use crate::features::event::lobby::screen::{LobbyScreen, LobbyView};
use crate::features::event::switches::{EventSwitches, SwitchChange};
use crate::features::game::requests::{GameRequest, ReplayRequest};
use crate::features::game::setup::screen::SetupScreen;
use crate::features::game::status::EventStatus;
use crate::features::game::table::screen::TableScreen;
use crate::features::game::views::GameViews;
use crate::features::judge::screen::JudgeScreen;
use crate::features::lessons::learn_screen::LearnScreen;
use crate::features::lessons::lesson_screen::LessonScreen;
use crate::features::lessons::lesson_screen::camera::Coaching;
use crate::features::library::ListRequest;
use crate::features::library::SearchRequest;
use crate::features::library::screen::LibraryScreen;
use crate::features::lists::screen::ListsScreen;
use crate::features::rules::screen::RulesScreen;
use crate::features::trainer::TrainerAnswer;
use crate::features::trainer::screen::TrainerScreen;
use crate::features::video::review_screen::ReviewScreen;
use crate::features::video::tests;
use crate::features::watch::screen::WatchScreen;
use crate::rummy::game::tests::stacked;
use crate::rummy::game::{GoingOut, PlayerKind, Session, Setup};
use crate::shell::navigation::Navigation;
use crate::siteswap::listing::Listing;
use crate::store::Document;
use crate::store::Settings;
use crate::store::lists::{ListId, OwnLists};
use crate::text::Lang;
use crate::trainer::TrainerProgress;
use crate::widgets::context::Cx;
use crate::widgets::theme;
use crate::widgets::window::WindowLayout;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Ui, Vec2, vec2};
use rand::prelude::*;

const KEYS: [Key; 22] = {
    use Key::*;
    [
        Enter, Enter, Enter, Escape, Tab, Space, Backspace, ArrowLeft, ArrowRight, ArrowDown, M, O,
        P, T, R, N, H, G, L, Z, Num1, Num2,
    ]
};
const TEXTS: [&str; 16] = [
    "5",
    "3",
    "1",
    "0",
    "531",
    "441",
    "9 A 5",
    "423",
    "[54]24",
    "(4,",
    "4x)*",
    "z",
    "ü",
    " ",
    "3;hands=(9)(9).",
    "{99}",
];

fn random_events(random: &mut StdRng, size: Vec2) -> Vec<Event> {
    let mut place = || (vec2(random.random(), random.random()) * size).to_pos2();
    let (from, elsewhere) = (place(), place());
    let button = |pos: Pos2, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let key = |key, pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    match (random.random_range(0..10), *KEYS.choose(random).unwrap()) {
        (0..4, _) => vec![
            Event::PointerMoved(from),
            button(from, true),
            button(from, false),
        ],
        (4, _) => vec![
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(elsewhere),
            button(elsewhere, false),
        ],
        (5 | 6, _) => vec![Event::Text(TEXTS.choose(random).unwrap().to_string())],
        (_, pressed) => vec![key(pressed, true), key(pressed, false)],
    }
}

/// Feeds random input to a screen in a wide window and on two phones. Returns how many frames put a
/// figure on stage, in the window where that was fewest.
fn feed_random_input(seed: u64, steps: usize, mut draw: impl FnMut(&mut Ui, &mut Cx)) -> usize {
    let wide = [theme::SCREEN, vec2(1280.0, 960.0), vec2(1700.0, 720.0)][seed as usize % 3];
    let windows = [
        (wide, steps),
        (vec2(360.0, 640.0), steps / 2),
        (vec2(667.0, 331.0), steps / 2),
    ];
    windows
        .into_iter()
        .map(|(size, steps)| feed_one_window(seed, size, steps, &mut draw))
        .min()
        .unwrap()
}

fn feed_one_window(
    seed: u64,
    size: Vec2,
    steps: usize,
    mut draw: impl FnMut(&mut Ui, &mut Cx),
) -> usize {
    let context = egui::Context::default();
    let mut settings = Settings::default();
    let mut random = StdRng::seed_from_u64(seed);
    context.set_fonts(theme::fonts());
    let by_touch = size.x < 1000.0 && seed.is_multiple_of(2);
    let (layout, _) = WindowLayout::fit(size, by_touch, false);
    layout.install(&context, settings.look.theme);
    let mut figures = 0;
    let mut stage = TestStage::default();
    for event in (0..steps).flat_map(|_| random_events(&mut random, size)) {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            events: vec![event],
            predicted_dt: 0.1,
            ..RawInput::default()
        };
        let mut output = context.run_ui(input, |ui| {
            let mut cx = Cx::new(Lang::ALL[seed as usize % 2], &settings);
            cx.device.is_desktop = true;
            cx.seed = seed + ui.ctx().cumulative_pass_nr();
            let mut look = settings.look;
            stage.draw(ui, cx, |ui, cx| {
                draw(ui, cx);
                if !cx.visible_performances.is_empty() {
                    figures += 1;
                }
                look = cx.look;
            });
            settings.look = look;
        });
        output.textures_delta.clear();
    }
    figures
}

#[test]
fn the_learning_screens_survive() {
    let (favourites, mut progress, mut listing) =
        (OwnLists::default(), TrainerProgress::default(), None);
    let (mut watch, mut judge, mut library, mut trainer) = (
        WatchScreen::default(),
        JudgeScreen::default(),
        LibraryScreen::default(),
        TrainerScreen::default(),
    );
    let mut rules = RulesScreen::default();
    assert!(feed_random_input(0, 900, |ui, cx| watch.draw(ui, cx, &favourites)) > 0);
    assert!(feed_random_input(1, 900, |ui, cx| judge.draw(ui, cx)) > 0);
    let find = |ui: &mut Ui, cx: &mut Cx| {
        library.draw(ui, cx, &favourites, listing.as_ref());
        if let Some(SearchRequest::Start(query)) = cx.outbox.take().pop() {
            listing.insert(Listing::new(query)).search_until(|| true);
        }
    };
    assert!(feed_random_input(2, 600, find) > 0);
    let train = |ui: &mut Ui, cx: &mut Cx| {
        trainer.draw(ui, cx, &progress);
        if let Some(answer) = cx.outbox.take::<TrainerAnswer>().pop() {
            progress.record(&answer.pattern, answer.is_right, answer.hints);
        }
    };
    assert!(feed_random_input(3, 600, train) > 0);
    assert!(feed_random_input(4, 400, |ui, cx| rules.draw(ui, cx)) > 0);
    let (mut review, clip) = (ReviewScreen::default(), tests::clip_view(&["714"]));
    assert!(feed_random_input(5, 400, |ui, cx| review.draw(ui, cx, &clip)) > 0);
    assert!(progress.asked > 0);
    let (mut learn, mut lesson) = (LearnScreen::default(), LessonScreen::default());
    let mut opened = 0;
    feed_random_input(13, 400, |ui, cx| {
        learn.draw(ui, cx, &Default::default(), &Default::default());
        for navigation in cx.outbox.take() {
            if let Navigation::Learn(texts) = navigation {
                learn.open(&texts);
                opened += 1;
            }
        }
    });
    assert!(opened > 0);
    let stored = include_str!("../../tests/data/favourites-v2.json");
    let (mut screen, mut lists) = (
        ListsScreen::default(),
        Document::<OwnLists>::parse(stored).unwrap(),
    );
    let mut changes = 0;
    screen.open = Some(ListId(915));
    feed_random_input(15, 400, |ui, cx| {
        screen.draw(ui, cx, &lists, &Default::default());
        for request in cx.outbox.take() {
            if let ListRequest::Change(change) = request {
                lists.apply(change);
                changes += 1;
            }
        }
    });
    assert!(changes > 0);
    for pattern in ["numbers", "97531", "Mills Mess", "<3p|3p>"] {
        lesson.open(crate::lesson::Lesson::read(pattern).unwrap(), false);
        assert!(
            feed_random_input(14, 200, |ui, cx| lesson.draw(
                ui,
                cx,
                &Default::default(),
                &Default::default(),
                &Coaching::default()
            )) > 0
        );
    }
}

#[test]
fn set_up_only_ever_starts_a_sound_game() {
    let (mut screen, mut started) = (SetupScreen::default(), 0);
    feed_random_input(6, 1500, |ui, cx| {
        screen.draw(ui, cx, &EventStatus::default(), None);
        for request in cx.outbox.take() {
            if let GameRequest::Start(setup) = request {
                assert_eq!(setup.check(), Ok(()));
                started += 1;
            }
        }
    });
    assert!(started > 0);
}

#[test]
fn the_lobby_never_gives_one_seat_to_two_phones() {
    let (mut lobby, mut evening, mut switches) = (
        LobbyScreen::default(),
        Evening::default(),
        EventSwitches::default(),
    );
    let (game, mut seated) = (Session::new(stacked(3, "1")).unwrap().public_view(), 0);
    let invitation = Invitation {
        address: ([127, 0, 0, 1], 8915).into(),
        code: "BCDF".to_owned(),
    };
    let access = PhoneAccess {
        invitation,
        online: Vec::new(),
        obstacles: Vec::new(),
    };
    feed_random_input(12, 3000, |ui, cx| {
        if evening.guests.with_role(GuestRole::Waiting).count() < 4 {
            let _ = evening.guests.join(&join_request("Player 1", true));
        }
        let people = evening.known_people(Some(&game.table));
        let equipment = LobbyView {
            lists: &Default::default(),
            access: switches.phones.then_some(&access),
            people: &people,
            networks: &[],
            monitors: (&[], None),
            may_sleep: true,
            running: Some(&game),
        };
        lobby.draw(ui, cx, &evening, &switches, &equipment);
        for change in cx.outbox.take() {
            evening.apply(change, Some(&game.table));
        }
        if let Some(SwitchChange::Switch(wanted)) = cx.outbox.take().pop() {
            switches = wanted;
        }
        let names = Vec::from_iter(
            evening
                .guests
                .iter()
                .filter_map(|guest| Some(guest.person()?.id)),
        );
        assert_eq!(
            names.len(),
            std::collections::BTreeSet::from_iter(&names).len()
        );
        seated = seated.max(names.len());
    });
    assert!(seated > 1);
}

#[test]
fn games_survive_and_get_on() {
    let real = Setup {
        deck: None,
        ..stacked(3, "1")
    };
    let mut with_computers = stacked(3, "53144129 64577182 90123456");
    with_computers.players[0].kind = PlayerKind::HumanWithFigure;
    with_computers.players[1].kind = PlayerKind::Computer;
    // Without this rule the computer wins on its first turn.
    with_computers.rules.going_out = GoingOut::ByExtending;
    for (seed, setup) in (7..).zip([real, stacked(2, "53144123 44153123"), with_computers]) {
        let disk = Disk::default();
        let (mut app, mut screen, mut most_turns) =
            (started(&disk, setup.clone()), TableScreen::default(), 0);
        feed_random_input(seed, 1200, |ui, cx| {
            let views = &app.world().resource::<GameViews>().views;
            most_turns = most_turns.max(views.public.table.turns);
            table_screen(&mut screen, ui, cx, &app);
            // A rematch is dealt the same cards, so that the run can be repeated.
            if !cx.outbox.take::<GameRequest>().is_empty() {
                screen = TableScreen::default();
                cx.send(GameRequest::Start(setup.clone()));
            }
            // Requests for other screens are dropped, so that the table stays on screen.
            cx.outbox.take::<Navigation>();
            cx.outbox.take::<ReplayRequest>();
            deliver(cx, &mut app);
        });
        assert!(
            most_turns > 2,
            "seed {seed}: {:?}",
            app.world().resource::<GameViews>().views.public.log
        );
    }
}
