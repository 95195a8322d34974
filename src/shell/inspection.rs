//! The widgets of the main window, for tests that find them by their labels.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext};

/// As JSON, each with its label, its role and its corners.
pub fn widgets(mut camera: Single<(&EguiOutput, &mut EguiContext), With<PrimaryEguiContext>>) -> String {
    camera.1.get_mut().enable_accesskit();
    let zoom = f64::from(camera.1.get_mut().zoom_factor());
    let nodes = camera.0.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
    let widgets = nodes.filter_map(|(_, node)| {
        let (place, label) = (node.bounds()?, node.label().or(node.value())?);
        let corners = [place.x0, place.y0, place.x1, place.y1].map(|side| side * zoom);
        Some(serde_json::json!({"label": label, "role": format!("{:?}", node.role()), "corners": corners}))
    });
    serde_json::Value::from_iter(widgets).to_string()
}
