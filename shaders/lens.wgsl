// Put in front of each of the other shaders. It matches `LensUniform` in src/app/stage/materials.rs.
// Only vertex shaders read it: in software, a uniform costs more per pixel than all the rest.

struct Lens {
    clip_from_world: mat4x4<f32>,
    world_from_clip: mat4x4<f32>,
    // This figure's part of the screen in clip space: left, top, right, bottom.
    bounds: vec4<f32>,
    // The part of that in which there is any light.
    lit: vec4<f32>,
    eye: vec4<f32>,
    background: vec4<f32>,
    floor: vec4<f32>,
    }

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lens: Lens;

// How far a point is inside each edge of the stage; negative outside.
fn margins(clip: vec4<f32>) -> vec4<f32> {
    return (clip.xyxy - lens.bounds * clip.w) * vec4(1.0, -1.0, -1.0, 1.0);
}
