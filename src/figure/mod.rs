//! Draws jugglers and props as lists of flat shapes.
//!
//! Everything is made of rounded solids. Each is projected to a flat shape that is shaded as if it
//! were round, and the shapes are painted from the back to the front. That needs no meshes, no
//! depth buffer and no multisampling: an edge is worked out for each pixel, and is smooth at any
//! size.

mod arms;
mod camera;
mod clothes;
mod colour;
mod face;
mod hair;
mod outfit;
mod portrait;
mod props;
mod raster;
mod shape;
mod skeleton;
mod sketch;

#[cfg(test)]
mod tests;

pub use camera::PinholeCamera;
pub use colour::Colour;
pub use outfit::Figure;
pub use props::DrawnProp;
pub use raster::Raster;
pub use shape::{Contour, EDGE_WIDTH, Shape};
pub use skeleton::{Bone, Joint, Skeleton};
pub use sketch::Sketch;

impl Sketch {
    /// Draws a whole juggler.
    pub fn juggler(&mut self, figure: Figure, skeleton: &Skeleton) {
        self.body(figure, skeleton);
        self.arms(figure, skeleton);
    }

    /// Draws a juggler without the arms.
    pub fn body(&mut self, figure: Figure, skeleton: &Skeleton) {
        let outfit = figure.outfit();
        self.legs(outfit, skeleton);
        self.trunk(outfit, skeleton);
        self.head(outfit, skeleton);
    }
}
