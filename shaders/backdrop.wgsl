// Everything behind the figure: a haze, a pool of light on the floor, and the figure's shadow.
// One rectangle, in which each pixel finds its own point of the floor.

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) ray: vec3<f32>,
    // From -1 to 1 across the stage.
    @location(1) place: vec2<f32>,
}

// Depth runs from 1 at the eye to 0 far away.
const FAR = 1e-6;

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Fragment {
    let clip = mix(lens.bounds.xw, lens.bounds.zy, corner.xy * 0.5 + 0.5);
    var out: Fragment;
    out.clip = vec4(clip, FAR, 1.0);
    out.ray = (lens.world_from_clip * vec4(clip, 0.0, 1.0)).xyz;
    out.place = corner.xy;
    return out;
}

fn blob(offset: vec2<f32>, inner: f32) -> f32 {
    return 1.0 - smoothstep(inner, 1.0, dot(offset, offset));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let ground = lens.eye.xz - in.ray.xz * (lens.eye.y / min(in.ray.y, -1e-4));
    let pool = blob(ground / 0.95, -0.25);
    let shadow = blob((ground - vec2(0.03, -0.04)) / vec2(0.42, 0.36), -0.4);

    // The stage has no frame: its light ends before its edges do.
    let inside = 1.0 - in.place * in.place;
    let haze = inside.x * inside.y;
    let fade = smoothstep(0.0, 0.45, inside.x) * smoothstep(0.0, 0.1, inside.y);

    var colour = mix(lens.background.rgb, lens.haze.rgb, haze * haze);
    colour = mix(colour, lens.floor.rgb, pool * pool * fade);
    return vec4(colour * (1.0 - 0.8 * shadow * fade), 1.0);
}
