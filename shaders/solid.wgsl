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
    @location(0) normal: vec3<f32>,
    @location(1) to_eye: vec3<f32>,
    // Alpha is 1 for a ball.
    @location(2) colour: vec4<f32>,
    @location(3) backing: vec3<f32>,
}

const KEY_DIRECTION = vec3(-0.38, 0.62, 0.686);
const KEY = vec3(0.80, 0.75, 0.66);
const FILL = vec3(0.27, 0.29, 0.37);
const RIM = vec3(0.20, 0.28, 0.45);
const OUTLINE = vec3(0.006, 0.008, 0.016);

@vertex
fn vertex(in: Vertex) -> Fragment {
    let model = get_world_from_local(in.instance);
    let world = model * vec4(in.position, 1.0);
    // Normals ignore the scale, so that a ball which is flattened towards the eye still looks round.
    let turn = mat3x3(normalize(model[0].xyz), normalize(model[1].xyz), normalize(model[2].xyz));
    let tint = unpack4x8unorm(get_tag(in.instance));
    // The legs stand below the spotlight's centre.
    let falloff = max(tint.a, 0.7 + 0.3 * smoothstep(0.0, 1.2, world.y));

    var out: Fragment;
    out.clip = lens.clip_from_world * world;
    out.normal = turn * in.normal;
    out.to_eye = normalize(lens.eye.xyz - world.xyz);
    out.colour = vec4(in.colour.rgb * pow(tint.rgb, vec3(2.2)) * falloff, tint.a);
    out.backing = mix(mix(lens.background.rgb, lens.haze.rgb, 0.7), in.backing.rgb * 0.8, in.backing.a);
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let facing = max(dot(normal, in.to_eye), 0.0);
    let is_ball = in.colour.a;

    let key = smoothstep(-0.35, 0.95, dot(normal, KEY_DIRECTION));
    let light = FILL * (0.85 + 0.25 * normal.y + 0.35 * facing) + KEY * key;
    let grazing = 1.0 - facing;
    let rim = RIM * grazing * grazing * grazing * max(0.35 + 0.6 * normal.x + 0.5 * normal.y, 0.0);
    // Balls carry a number, so they are lit more evenly.
    var colour = in.colour.rgb * mix(light, vec3(0.5 + 0.3 * facing + 0.25 * key), is_ball) + rim * (1.0 - is_ball);

    // Near a round outline, facing² grows in step with the distance from it. That gives smooth
    // edges without multisampling, which is too slow in software.
    let depth = facing * facing;
    let pixels_inside = depth / max(length(vec2(dpdx(depth), dpdy(depth))), 1e-5);
    colour = mix(colour, OUTLINE, is_ball * (1.0 - smoothstep(1.4, 2.6, pixels_inside)));
    colour = mix(in.backing, colour, smoothstep(0.0, 1.5, pixels_inside));

    if is_off_stage(in.clip.xy) {
        discard;
    }
    return vec4(colour, 1.0);
}
