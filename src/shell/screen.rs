//! One file for each screen.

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
