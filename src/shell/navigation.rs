//! Which screen is shown, and moving between them.

use super::notices::LeaveScreen;
use super::notices::Notices;
use super::screen::CurrentScreen;
use super::stored::ReloadStorage;
use crate::rummy::Lay;
use crate::rummy::game::Contest;
use crate::scene::Scene;

use super::screen::Screen;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Where the user wants to go. The shell serves `Go` and `Back`. Each of the others is like a link, and is served by
/// the feature that can open it, in [`OpenScreens`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Navigation {
    Go(Screen),
    Back,
    /// Typing on the start screen opens Watch.
    Type(String),
    /// Opens Watch or Judge, whichever suits the scene.
    Open(Box<Scene>),
    /// Opens Watch at what it can tell about the pattern.
    Theory(Box<Scene>),
    /// Opens the lesson for a text, or lists those for several.
    Learn(Vec<String>),
    /// Opens Judge on a lay of the game, with its turn if that can be corrected.
    Contest(Box<Scene>, Option<Box<Contest>>, Option<usize>),
    /// Goes back to the table, to correct a turn: to this lay, if Contest has made one of it.
    Correct(usize, Option<Lay>),
    /// Opens Review on the clip of this turn.
    ClipOfTurn(usize),
}

/// It runs before the state changes, so that the very same frame has the new screen.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpenScreens;

/// The screens that Back leads through, the current one last.
#[derive(Resource, Default)]
pub struct ScreenHistory(pub Vec<Screen>);

impl ScreenHistory {
    pub fn current(&self) -> Screen {
        self.0.last().copied().unwrap_or_default()
    }
}

#[derive(SystemParam)]
pub struct Navigator<'w> {
    history: ResMut<'w, ScreenHistory>,
    next: ResMut<'w, NextState<CurrentScreen>>,
}

impl Navigator<'_> {
    pub fn go(&mut self, screen: Screen) {
        let history = &mut self.history.0;
        // From a game, the way back is to the start and not to its set-up.
        let kept = if screen == Screen::Table {
            0
        } else {
            history.iter().position(|&own| own == screen).unwrap_or(history.len())
        };
        history.truncate(kept);
        history.push(screen);
        self.next.set(CurrentScreen(screen));
    }

    pub fn current(&self) -> Screen {
        self.history.current()
    }

    /// Whether it is shown, or Back leads to it.
    pub fn passed(&self, screen: Screen) -> bool {
        self.history.0.contains(&screen)
    }

    /// Takes these screens out of the history.
    pub fn forget(&mut self, screens: &[Screen]) {
        let before = self.current();
        self.history.0.retain(|screen| !screens.contains(screen));
        let now = self.current();
        if now != before {
            self.next.set(CurrentScreen(now));
        }
    }

    fn back(&mut self) {
        self.history.0.pop();
        let before = self.current();
        self.next.set(CurrentScreen(before));
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<CurrentScreen>().init_resource::<ScreenHistory>().add_message::<Navigation>();
    app.add_systems(PreUpdate, navigate.in_set(LeaveScreen).before(OpenScreens));
    app.add_systems(Update, reload_storage.run_if(state_changed::<CurrentScreen>));
}

fn navigate(mut requests: MessageReader<Navigation>, mut navigator: Navigator, mut notices: ResMut<Notices>) {
    for request in requests.read() {
        notices.leave_the_screen();
        match request {
            Navigation::Go(screen) => navigator.go(*screen),
            Navigation::Back => navigator.back(),
            _ => {}
        }
    }
}

/// Another running copy may have stored something that the new screen shows.
fn reload_storage(mut reload: MessageWriter<ReloadStorage>) {
    reload.write(ReloadStorage);
}
