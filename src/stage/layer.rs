//! What a screen leaves for the app to paint, each in its place among egui's shapes.

use super::lens::Lens;
use crate::figure::{DrawnProp, Figure};
use crate::performance::PerformanceId;
use crate::widgets::theme::Palette;
use egui::Ui;
use egui::{PaintCallback, Pos2, Rect, Vec2};
use std::sync::Arc;

pub enum Layer {
    Backdrop(Backdrop),
    Shot(Shot),
    /// Head and shoulders, standing on the lower edge of this square.
    Portrait(Figure, Rect),
}

impl Layer {
    pub fn within(self, rect: Rect) -> PaintCallback {
        PaintCallback { rect, callback: Arc::new(self) }
    }
}

/// One act of a performance, through one lens.
pub struct Shot {
    pub performance: PerformanceId,
    pub act: usize,
    pub lens: Lens,
    pub figure: Figure,
    pub props: Vec<DrawnProp>,
    pub trails: bool,
    /// The two ends of each height mark.
    pub marks: Vec<[Pos2; 2]>,
    /// The juggler out of whose eyes it is seen, and of whom only the arms show.
    pub seen_by: Option<usize>,
    pub palette: &'static Palette,
}

/// The curtain, the floor and the light on them.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    pub rect: Rect,
    pub corner_radius: f32,
    pub spot: Spotlight,
    pub palette: &'static Palette,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spotlight {
    pub centre: Pos2,
    pub radii: Vec2,
    /// Where the curtain meets the floor.
    pub horizon: f32,
    /// How far the viewer has walked round.
    pub yaw: f32,
}

impl Spotlight {
    /// The big screen has one backdrop for everything. It is painted last, with the light that a stage has left here.
    pub fn leave_for_the_backdrop(self, ui: &Ui) {
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(self)));
    }

    pub fn take(ui: &Ui) -> Option<Self> {
        ui.data_mut(|data| data.remove_temp::<Option<Self>>(egui::Id::NULL)).flatten()
    }
}
