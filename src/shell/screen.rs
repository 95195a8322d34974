//! The names of the screens, and how a feature registers the system that draws one.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The name of a screen. Features lead to each other's screens by these names, and so need not
/// import each other.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[allow(
    clippy::enum_variant_names,
    reason = "the manual calls it the big screen"
)]
pub enum Screen {
    #[default]
    Home,
    Watch,
    Judge,
    Setup,
    Table,
    Contest,
    Rules,
    Saves,
    Replay,
    Library,
    Trainer,
    Learn,
    Lesson,
    Hand,
    Lists,
    Practice,
    Lobby,
    Tournament,
    BestLays,
    Review,
    Camera,
    BigScreen,
}

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CurrentScreen(pub Screen);

/// A screen's own state, such as typed text or a tab. It lasts while other screens are shown.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ScreenState<T: Send + Sync + 'static>(pub T);

/// The systems that draw screens.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawScreen;

/// Registers `draw` to run in every frame in which `screen` is shown.
pub fn add_screen<M>(
    app: &mut App,
    screen: Screen,
    draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(DrawScreen)
            .run_if(in_state(CurrentScreen(screen))),
    );
}
