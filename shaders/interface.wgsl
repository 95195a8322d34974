// Stands in for bevy_egui's shader, with the same bindings. It never tints a picture, so
// colours can be made linear per vertex instead of twice per pixel, which is dear in software.

struct Transform {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

@group(0) @binding(0) var<uniform> transform: Transform;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    let srgb = colour.rgb / max(colour.a, 1e-4);
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
    return Fragment(vec4(position * transform.scale + transform.translation, 0.0, 1.0), vec4(light * colour.a, colour.a), uv);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    // A rounded box, from src/ui/boxes.rs.
    let beyond = max(in.uv + 2.0, vec2(0.0));
    var cover = saturate((1.0 - length(beyond)) / abs(dpdx(in.uv.x)) + 0.5);
    // A frame of a clip, from src/ui/video/footage.rs.
    if in.uv.x > 1.5 {
        return vec4(textureSampleLevel(atlas, atlas_sampler, in.uv - 2.0, 0.0).rgb, 1.0);
    }
    // Sampling is dear in software, which skips a branch that no pixel of a block takes.
    if in.uv.x > -0.5 {
        let ink = textureSampleLevel(atlas, atlas_sampler, in.uv, 0.0).a;
        // Blending in linear light fattens light letters and thins dark ones; this evens that out.
        cover = mix(ink * (2.0 - ink), ink * ink, saturate(3.0 * in.colour.g));
    }
    return in.colour * cover;
}
