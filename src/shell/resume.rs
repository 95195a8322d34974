//! The resume point: where the user is, and what they have entered that is stored nowhere else.
//! The program returns to it after a reload in the browser, and after losing the GPU on the
//! desktop.

use super::canvas::ScreenOutput;
use super::navigation::{Navigation, ScreenHistory};
use super::preferences::Preferences;
use super::screen::{CurrentScreen, Screen};
use crate::scene::Scene;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The parts that features have registered with [`keep`], by name. A part that cannot be read any
/// more is left out, and the rest is used.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ResumePoint(BTreeMap<String, serde_json::Value>);

/// The latest [`ResumePoint`]. It is brought up to date at the end of every frame.
#[derive(Resource, Default)]
pub struct CurrentResumePoint {
    pub point: ResumePoint,
    /// The scene that is shown, and its URL fragment. Making a fragment parses the pattern again,
    /// so the last one is cached.
    cached_link: Option<(Scene, String)>,
}

impl CurrentResumePoint {
    /// Returns the URL fragment of the pattern or lay that is shown now.
    #[allow(dead_code, reason = "only the browser needs it")]
    pub fn link(&self) -> Option<&str> {
        Some(&self.cached_link.as_ref()?.1)
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct UpdateResumePoint;

/// In which of the app's first three frames a part is restored. Within one step, the parts come in
/// the order of their registration.
#[derive(Clone, Copy, PartialEq)]
pub enum ResumeStep {
    /// Games come first, since opening one leads to the table.
    Games,
    Scenes,
    Screens,
}

type Restore = Box<dyn Fn(&mut World, &ResumePoint) + Send + Sync>;

#[derive(Resource, Default)]
struct Restorers(Vec<(ResumeStep, Restore)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentResumePoint>()
        .init_resource::<Restorers>();
    keep(
        app,
        "scenes",
        ResumeStep::Scenes,
        capture_scenes,
        open_scenes,
    );
    keep(
        app,
        "history",
        ResumeStep::Screens,
        |history: Res<ScreenHistory>| history.0.clone(),
        restore_history,
    );
}

/// Registers a part of the resume point. The system `capture` returns the part in every frame, and
/// `restore` receives it when the program resumes.
pub fn keep<T, Marker>(
    app: &mut App,
    name: &'static str,
    step: ResumeStep,
    capture: impl IntoSystem<(), T, Marker>,
    restore: fn(&mut World, T),
) where
    T: Serialize + DeserializeOwned + PartialEq + Send + Sync + 'static,
{
    let store = move |In(part): In<T>,
                      mut last: Local<Option<T>>,
                      mut current: ResMut<CurrentResumePoint>| {
        if last.as_ref() != Some(&part) {
            current.point.0.insert(
                name.to_owned(),
                serde_json::to_value(&part).unwrap_or_default(),
            );
            *last = Some(part);
        }
    };
    app.add_systems(Last, capture.pipe(store).in_set(UpdateResumePoint));
    let restore = move |world: &mut World, point: &ResumePoint| {
        if let Some(Ok(part)) = point.0.get(name).map(T::deserialize) {
            restore(world, part);
        }
    };
    app.world_mut()
        .resource_mut::<Restorers>()
        .0
        .push((step, Box::new(restore)));
}

/// Restores `point` during the app's first frames.
pub fn go_back_to(app: &mut App, point: ResumePoint) {
    let restorers = std::mem::take(&mut app.world_mut().resource_mut::<Restorers>().0);
    app.add_systems(First, move |world: &mut World| {
        let frame = world.resource::<FrameCount>().0;
        for (step, restore) in &restorers {
            if *step as u32 == frame {
                restore(world, &point);
            }
        }
    });
}

/// What each screen in the history shows, as a URL fragment.
type Scenes = BTreeMap<Screen, String>;

fn capture_scenes(
    mut current: ResMut<CurrentResumePoint>,
    output: Query<&ScreenOutput, With<PrimaryEguiContext>>,
    history: Res<ScreenHistory>,
    screen: Res<State<CurrentScreen>>,
    mut scenes: Local<Scenes>,
) -> Scenes {
    let shown_scene = output.single().ok().and_then(|output| output.scene.clone());
    let scene = shown_scene.map(|scene| Scene {
        beat: None,
        ..scene
    });
    let cached_scene = current.cached_link.as_ref().map(|(cached, _)| cached);
    if cached_scene != scene.as_ref() {
        current.cached_link = scene.map(|scene| (scene.clone(), scene.fragment()));
    }
    // The screens that Back leads to keep the scene that they showed last.
    scenes.retain(|other, _| history.0.contains(other) && *other != screen.0);
    if let Some(link) = current.link() {
        scenes.insert(screen.0, link.to_owned());
    }
    scenes.clone()
}

fn open_scenes(world: &mut World, scenes: Scenes) {
    let lang = world.resource::<Preferences>().lang();
    for scene in scenes
        .values()
        .filter_map(|link| Scene::of_fragment(link, lang).ok())
    {
        super::send(world, Navigation::Open(scene.into()));
    }
}

fn restore_history(world: &mut World, history: Vec<Screen>) {
    let current = history.last().copied().unwrap_or_default();
    world
        .resource_mut::<NextState<CurrentScreen>>()
        .set(CurrentScreen(current));
    world.resource_mut::<ScreenHistory>().0 = history;
}
