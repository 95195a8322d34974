//! One file for each screen.

mod finder;
mod home;
mod judge;
mod learn;
mod lesson;
mod lobby;
mod replay;
mod review;
mod rules;
mod saves;
mod setup;
mod trainer;
mod viewfinder;
mod watch;

pub use finder::{Finder, FinderState};
pub use home::Home;
pub use judge::Judge;
pub use learn::Learn;
pub use lesson::{Coaching, LessonPlace, LessonScreen};
pub use lobby::{Equipment, Lobby};
pub use replay::{Replay, ReplayView};
pub use review::Review;
pub use rules::Rules;
pub use saves::{SavedGame, Saves, Shelf, ShelfEntry};
pub use setup::{SetupScreen, SetupState, identified, player_fields, rename, stand_in_name};
pub use trainer::{Trainer, TrainerState};
pub use viewfinder::Viewfinder;
pub use watch::{Watch, facts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub enum Screen {
    #[default]
    Home,
    Watch,
    Judge,
    Setup,
    Table,
    Rules,
    Saves,
    Replay,
    Finder,
    Trainer,
    Learn,
    Lesson,
    Lobby,
    Review,
    Camera,
    /// The big screen.
    Hall,
}
