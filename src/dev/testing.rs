//! The app without a window, for tests.

use crate::features;
use crate::features::video::player::ClipPlayer;
use crate::widgets::theme;

use crate::disk::tests::Flaky;
use crate::features::event::big_screen::screen::{BigScreen, BigScreenView, GameView};
use crate::features::game::computers::ComputerPace;
use crate::features::game::event_status::Venue;
use crate::features::game::referee::GameViews;
use crate::features::game::table::screen::TableScreen;
use crate::rummy::game::{PublicView, Setup};
use crate::shell::canvas::CurrentVenue;
use crate::shell::preferences::Preferences;
use crate::shell::stored::{Store, Stored};
use crate::store::{Notebook, Settings, Theme};
use crate::text::Lang;
use crate::widgets::context::Cx;
use crate::widgets::tap_areas::TapAreas;
use crate::widgets::window::{Device, WindowLayout};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use rand::SeedableRng;
use std::sync::Arc;
use std::time::Duration;

pub type Disk = Arc<Flaky>;

/// How much time passes in the app with each frame of a test.
pub const FRAME: Duration = Duration::from_millis(250);

pub fn idle(disk: &Disk) -> App {
    let mut app = App::new();
    app.insert_resource(Store(disk.clone())).insert_resource(Preferences::new(Some(Lang::En)));
    app.add_plugins((MinimalPlugins, features::without_drawing));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.world_mut().resource_mut::<ComputerPace>().random = SeedableRng::seed_from_u64(7);
    app
}

pub fn started(disk: &Disk, setup: Setup) -> App {
    let mut app = idle(disk);
    request(&mut app, GameRequest::Start(setup));
    app
}

/// Asks as a screen does, and runs a frame.
pub fn request(app: &mut App, intent: impl Into<Intent>) {
    shell::send(app.world_mut(), intent);
    app.update();
}

/// A screen in a window of this size, whose widgets can be found by their labels.
pub fn harness<S>(
    (size, by_touch): (egui::Vec2, bool),
    lang: Lang,
    state: S,
    mut draw: impl FnMut(&mut egui::Ui, &mut Cx, &mut S) + 'static,
) -> Harness<'static, S> {
    let (settings, mut is_set_up) = (Settings::default(), false);
    let (form, zoom) = WindowLayout::fit(size, by_touch, false);
    let frame = move |ui: &mut egui::Ui, state: &mut S| {
        if !std::mem::replace(&mut is_set_up, true) {
            ui.ctx().set_fonts(theme::fonts());
            return form.install(ui.ctx(), Theme::Dark);
        }
        if ui.fonts(|fonts| fonts.families().contains(&theme::bold(1.0).family)) {
            let device =
                Device { by_touch, is_desktop: !by_touch, site: Some("https://example.org/".to_owned()), ..default() };
            let builder =
                egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ui.ctx().viewport_rect());
            let mut ui = egui::Ui::new(ui.ctx().clone(), egui::Id::new("screen"), builder);
            draw(&mut ui, &mut Cx { device, ..Cx::new(lang, &settings) }, state);
            TapAreas::take(ui.ctx());
        }
    };
    Harness::builder().with_size(size / zoom).build_ui_state(frame, state)
}

/// What the table's screen is given.
pub fn table_screen(screen: &mut TableScreen, ui: &mut egui::Ui, cx: &mut Cx, app: &App) {
    let (game, notebook) = (app.world().resource::<GameViews>(), app.world().resource::<Stored<Notebook>>());
    screen.draw(ui, cx, &game.views, &notebook.of(&game.id), &[]);
}

/// What the big screen is given, with its keys.
pub fn big_screen(hall: &mut BigScreen, ui: &mut egui::Ui, cx: &mut Cx, app: &App) {
    let (views, now) = (&app.world().resource::<GameViews>().views, app.world().resource::<Time>().elapsed_secs_f64());
    let replay = app.world().resource::<ClipPlayer>().viewing();
    let game = Some(GameView {
        name: "game",
        view: &views.public,
        on_stage: views.on_stage.as_ref(),
        trick: views.trick_on_stage,
        dispute: None,
        replay,
    });
    let shown = BigScreenView { game, evening: &default(), repertoire: &[], quiz: None, now };
    hall.draw(ui, cx, &shown);
    hall.controls(ui, cx, &shown, Navigation::Back.into());
}

/// The table's screen in front of a game. `venue` says who has a phone, and who can see the laptop.
pub fn at_the_table(window: (egui::Vec2, bool), lang: Lang, app: App, venue: Venue) -> Harness<'static, App> {
    let mut screen = TableScreen::default();
    harness(window, lang, app, move |ui, cx, app| {
        let (phone_players, laptop_is_public) = (venue.phone_players.clone(), venue.laptop_is_public);
        cx.venue = Venue { phone_players, laptop_is_public, ..app.world().resource::<CurrentVenue>().0.clone() };
        table_screen(&mut screen, ui, cx, app);
        cx.intents.drain(..).for_each(|intent| request(app, intent));
    })
}

pub const LAPTOP: (egui::Vec2, bool) = (theme::SCREEN, false);

pub fn view(app: &App) -> &PublicView {
    &app.world().resource::<GameViews>().views.public
}

/// Using a screen as a person does, by its labels and keys.
pub trait User {
    /// Each input is `type TEXT`, `key NAME`, or the label of a button.
    fn enter(&mut self, inputs: &[&str]) -> &mut Self;
    fn says(&mut self, part: &str) -> bool;
}

impl<S> User for Harness<'_, S> {
    fn enter(&mut self, inputs: &[&str]) -> &mut Self {
        for input in inputs {
            self.run_steps(4);
            match input.split_once(' ') {
                Some(("type", text)) => self.event(egui::Event::Text(text.to_owned())),
                Some(("key", name)) => {
                    let key = egui::Key::from_name(name).unwrap();
                    let event = |pressed| egui::Event::Key {
                        key,
                        physical_key: None,
                        pressed,
                        repeat: false,
                        modifiers: default(),
                    };
                    // A keyboard sends a key and its letter together.
                    let letter = (name.len() == 1).then(|| egui::Event::Text(name.to_lowercase()));
                    self.input_mut().events.extend([event(true)].into_iter().chain(letter).chain([event(false)]));
                }
                _ => {
                    let buttons =
                        self.query_all_by(|node| node.role() != Role::Label && node.label().as_deref() == Some(input));
                    let Some(button) = buttons.last() else { panic!("no {input} among {:?}", labels(self)) };
                    if button.accesskit_node().role() == Role::TextInput {
                        button.focus()
                    } else {
                        button.click_accesskit()
                    }
                }
            }
        }
        self.run_steps(4);
        self
    }

    fn says(&mut self, part: &str) -> bool {
        self.run_steps(4);
        labels(self).iter().any(|label| label.contains(part))
    }
}

pub fn labels<S>(ui: &Harness<S>) -> Vec<String> {
    let nodes = ui.query_all_by(|_| true);
    nodes.flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().value()]).flatten().collect()
}
