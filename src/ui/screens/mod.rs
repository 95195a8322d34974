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

pub use finder::{LibraryScreen, LibraryState};
pub use home::HomeScreen;
pub use judge::JudgeScreen;
pub use learn::LearnScreen;
pub use lesson::{Coaching, LessonPlace, LessonScreen};
pub use lobby::{Equipment, LobbyScreen};
pub use replay::{ReplayScreen, ReplayView};
pub use review::ReviewScreen;
pub use rules::RulesScreen;
pub use saves::{GameList, GameListEntry, SavedGame, SavedGamesScreen};
pub use setup::{SetupScreen, SetupState, identified, player_fields, rename, stand_in_name};
pub use trainer::{TrainerScreen, TrainerState};
pub use viewfinder::CameraScreen;
pub use watch::{WatchScreen, facts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[allow(clippy::enum_variant_names, reason = "the manual calls it the big screen")]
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
    Library,
    Trainer,
    Learn,
    Lesson,
    Lobby,
    Review,
    Camera,
    BigScreen,
}
