//! Lists the widgets of the main window, for tests that find them by their labels.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext};

/// Returns a JSON array that has the label, the role and the corners of each widget.
pub fn widgets(
    camera: Single<(&EguiOutput, &mut EguiContext), With<PrimaryEguiContext>>,
) -> String {
    let (output, mut context) = camera.into_inner();
    context.get_mut().enable_accesskit();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output
        .platform_output
        .accesskit_update
        .iter()
        .flat_map(|tree| &tree.nodes);
    let widgets = nodes.filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let label = node.label().or(node.value())?;
        let corners = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|side| side * zoom);
        Some(serde_json::json!({"label": label, "role": format!("{:?}", node.role()), "corners": corners}))
    });
    serde_json::Value::from_iter(widgets).to_string()
}
