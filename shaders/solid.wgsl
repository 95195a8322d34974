// The figure and the props: a warm key light, a cool fill and a rim, without shadow maps.

#import bevy_pbr::mesh_functions::{get_world_from_local, get_tag}

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // What the outline melts into, and how much of that rather than of the background.
    @location(4) backing: vec4<f32>,
    @location(5) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // Alpha is 1 for a ball.
    @location(0) colour: vec4<f32>,
    // Alpha is how squarely the surface faces the eye.
    @location(1) backing: vec4<f32>,
    @location(2) margins: vec4<f32>,
}

const KEY = vec3(0.82, 0.77, 0.68);
const FILL = vec3(0.28, 0.30, 0.38);
const RIM = vec3(0.10, 0.15, 0.26);
const OUTLINE = vec3(0.006, 0.008, 0.016);

// The lights walk round with the viewer.
fn shade(colour: vec3<f32>, normal: vec3<f32>, to_eye: vec3<f32>, is_ball: f32) -> vec3<f32> {
    let front = normalize(vec3(lens.eye.x, 0.0, lens.eye.z - 0.2));
    let right = vec3(front.z, 0.0, -front.x);
    let facing = max(dot(normal, to_eye), 0.0);
    let key = smoothstep(-0.35, 0.95, dot(normal, 0.686 * front - 0.38 * right + vec3(0.0, 0.62, 0.0)));
    let light = FILL * (0.85 + 0.25 * normal.y + 0.35 * facing) + KEY * key;
    let rim = RIM * (1.0 - facing) * (1.0 - facing) * max(0.3 + 0.6 * dot(normal, right) + 0.4 * normal.y, 0.0);
    // Balls carry a number, so they are lit more evenly.
    return mix(colour * light + rim, colour * (0.5 + 0.3 * facing + 0.25 * key), is_ball);
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    // Normals ignore the scale, so that a ball which is flattened towards the eye still looks round.
    let normal = mat3x3(normalize(model[0].xyz), normalize(model[1].xyz), normalize(model[2].xyz)) * in.normal;
    let tint = unpack4x8unorm(get_tag(in.instance));
    // A ball lies parallel to the film, so that it stays round at the edge of a wide lens.
    let to_eye = normalize(mix(lens.eye.xyz - world.xyz, model[2].xyz, tint.a));
    let colour = shade(in.colour.rgb * pow(tint.rgb, vec3(2.2)), normal, to_eye, tint.a);
    let behind = mix(lens.background.rgb, in.backing.rgb * 0.8, in.backing.a);

    var out: Fragment;
    out.clip = lens.clip_from_world * world;
    out.colour = vec4(colour, tint.a);
    out.backing = vec4(behind, dot(normal, to_eye) );
    out.margins = margins(out.clip);
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Facing falls to 0 at the outline, and its slope says how many pixels away that is. This
    // gives smooth edges without multisampling, which is too slow in software.
    let facing = in.backing.a;
    let pixels_inside = facing * inverseSqrt(dpdx(facing) * dpdx(facing) + dpdy(facing) * dpdy(facing) + 1e-8);
    let colour = mix(in.colour.rgb, OUTLINE, in.colour.a * saturate(3.2 - pixels_inside));
    if any(in.margins < vec4(0.0)) {
        discard;
    }
    return vec4(mix(in.backing.rgb, colour, saturate(pixels_inside * 0.62 - 0.3 + 0.3 * in.colour.a)), 1.0);
}
