// Put in front of each of the other shaders. It matches `LensUniform` in src/app/stage/materials.rs.

struct Lens {
    clip_from_world: mat4x4<f32>,
    world_from_clip: mat4x4<f32>,
    // This figure's part of the screen in pixels: left, top, right, bottom.
    pixels: vec4<f32>,
    // The same in clip space.
    bounds: vec4<f32>,
    eye: vec4<f32>,
    background: vec4<f32>,
    floor: vec4<f32>,
    haze: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lens: Lens;

fn is_off_stage(pixel: vec2<f32>) -> bool {
    return any(pixel < lens.pixels.xy) || any(pixel > lens.pixels.zw);
}
