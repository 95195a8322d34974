//! The 3D stage. Each shot that the screen asks for gets a performer: an entity whose children
//! are the backdrop, the parts of the figure, the props and their trails.

mod figure;
mod glow;
mod materials;
mod props;
mod sculpt;
mod wardrobe;

use super::preferences::Preferences;
use crate::ui::Shot;
use crate::ui::theme::Palette;
use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::{NoFrustumCulling, VisibilitySystems};
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use materials::{Backdrop, Glow, LensUniform, Solid};

#[derive(Resource, Default)]
pub struct Shots {
    pub shots: Vec<Shot>,
    /// The whole screen, in egui's points.
    pub screen: egui::Vec2,
    /// Pixels per point, or more where fine meshes are cheap.
    pub detail_per_point: f32,
}

impl Shots {
    fn outfit<'a>(&self, shot: &Shot, wardrobe: &'a wardrobe::Wardrobe) -> &'a wardrobe::Outfit {
        let at_the_hands = shot.lens.project(Vec3::new(0.0, 1.1, 0.3));
        wardrobe.outfit(at_the_hands.map_or(0.0, |(_, scale)| scale * self.detail_per_point))
    }
}

#[derive(Component)]
struct Performer {
    /// Which of the shots it shows.
    shot: usize,
    lens: LensUniform,
    solid: Handle<Solid>,
    backdrop: Handle<Backdrop>,
    glow: Handle<Glow>,
    glow_mesh: Handle<Mesh>,
}

/// The most figures that a screen shows at once: laid, thrown and guessed.
const PERFORMERS: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_plugins(materials::plugin).init_resource::<Shots>().init_resource::<wardrobe::Wardrobe>();
    app.add_systems(Startup, spawn_performers);
    // Between egui's pass and Bevy's own work, so that a ball and its number are of one frame.
    app.add_systems(
        PostUpdate,
        (focus_lenses, figure::pose, props::provide, props::place, glow::redraw)
            .chain()
            .after(EguiPostUpdateSet::EndPass)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(AssetEventSystems),
    );
}

fn spawn_performers(
    mut commands: Commands,
    wardrobe: Res<wardrobe::Wardrobe>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut solids: ResMut<Assets<Solid>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut glows: ResMut<Assets<Glow>>,
) {
    let rectangle = meshes.add(Rectangle::new(2.0, 2.0));
    for shot in 0..PERFORMERS {
        let (solid, backdrop, glow) =
            (solids.add(Solid::default()), backdrops.add(Backdrop::default()), glows.add(Glow::default()));
        let glow_mesh = meshes.add(glow::nothing());
        let mut performer = commands.spawn((Name::new("Performer"), Transform::default(), Visibility::Hidden));
        performer.with_child((
            Name::new("Backdrop"),
            Mesh3d(rectangle.clone()),
            MeshMaterial3d(backdrop.clone()),
            NoFrustumCulling,
        ));
        performer.with_child((
            Name::new("Trails"),
            Mesh3d(glow_mesh.clone()),
            MeshMaterial3d(glow.clone()),
            NoFrustumCulling,
        ));
        for (part, mesh) in &wardrobe.outfit(0.0).parts {
            performer.with_child((Name::new(format!("{part:?}")), *part, solid_bundle(mesh, &solid)));
        }
        performer.insert(Performer { shot, lens: LensUniform::default(), solid, backdrop, glow, glow_mesh });
    }
}

fn solid_bundle(mesh: &Handle<Mesh>, material: &Handle<Solid>) -> impl Bundle {
    (Mesh3d(mesh.clone()), MeshMaterial3d(material.clone()), tint(egui::Color32::WHITE, false), NoFrustumCulling)
}

/// The colour that `solid.wgsl` multiplies a mesh by, and whether it is shaded as a ball.
fn tint(colour: egui::Color32, is_ball: bool) -> MeshTag {
    MeshTag(u32::from_le_bytes([colour.r(), colour.g(), colour.b(), if is_ball { u8::MAX } else { 0 }]))
}

fn focus_lenses(
    shots: Res<Shots>,
    preferences: Res<Preferences>,
    mut performers: Query<(&mut Performer, &mut Visibility)>,
    mut solids: ResMut<Assets<Solid>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut glows: ResMut<Assets<Glow>>,
) -> Result {
    for (mut performer, mut visibility) in &mut performers {
        let shot = shots.shots.get(performer.shot);
        visibility.set_if_neq(visible_if(shot.is_some()));
        let palette = Palette::of(preferences.settings.look.theme);
        let lens = shot.map(|shot| LensUniform::new(&shot.lens, shots.screen, palette));
        if let Some(lens) = lens.filter(|lens| *lens != performer.lens) {
            performer.lens = lens;
            solids.insert(&performer.solid, Solid { lens })?;
            backdrops.insert(&performer.backdrop, Backdrop { lens })?;
            glows.insert(&performer.glow, Glow { lens })?;
        }
    }
    Ok(())
}

fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
