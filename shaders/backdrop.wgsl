// The pool of light on the floor, and the figure's shadow in it.
// One rectangle, in which each pixel finds its own point of the floor.

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // Divided by z, this is the point of the floor.
    @location(0) ground: vec3<f32>,
    // From -1 to 1 across the lit part of the stage.
    @location(1) place: vec2<f32>,
    @location(2) @interpolate(flat) background: vec3<f32>,
    @location(3) @interpolate(flat) floor: vec3<f32>,
}

// Depth runs from 1 at the eye to 0 far away.
const FAR = 1e-6;

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Fragment {
    let clip = mix(lens.lit.xw, lens.lit.zy, corner.xy * 0.5 + 0.5);
    let ray = (lens.world_from_clip * vec4(clip, 0.0, 1.0)).xyz;
    let ground = vec3(ray.xz * lens.eye.y - lens.eye.xz * ray.y, -ray.y);
    return Fragment(vec4(clip, FAR, 1.0), ground, corner.xy, lens.background.rgb, lens.floor.rgb);
}

fn blob(offset: vec2<f32>) -> f32 {
    let left = saturate(1.0 - dot(offset, offset));
    return left * left;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let ground = in.ground.xy / max(in.ground.z, 1e-4);
    let pool = blob(ground / 0.74);
    let shadow = blob((ground - vec2(0.03, 0.0)) / vec2(0.45, 0.36));

    // The stage has no frame: its light ends before its edges do.
    let inside = 1.0 - in.place * in.place;
    let fade = saturate(4.0 * inside.x) * saturate(4.0 * inside.y);

    let colour = mix(in.background, in.floor, pool * fade);
    return vec4(colour * (1.0 - 0.62 * shadow * fade), 1.0);
}
