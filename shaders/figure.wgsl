// Draws jugglers and props as flat shapes that are shaded as if they were round.
// `src/figure/shape.rs` explains the shapes, and does the same arithmetic for the phones' page.

struct Vertex {
    // xy is the position in clip space. z and w are one over the edge's width, for the contour and
    // for the mask. w is negative if the mask is a hole, and zero if there is no mask.
    @location(0) place: vec4<f32>,
    // xy is the position in the contour's local space, and zw that in the mask's.
    @location(1) own: vec4<f32>,
    // `form` describes the contour and `mask` the mask, each in its local space: the length, the
    // growth of the radius, and the size of a pixel across and along.
    @location(2) form: vec4<f32>,
    @location(3) mask: vec4<f32>,
    @location(4) colour: vec4<f32>,
    // xy is the direction towards the key light, z the roundness, and w the gloss.
    @location(5) finish: vec4<f32>,
}

// What is the same at all corners of a quad is not interpolated.
struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) own: vec4<f32>,
    @location(1) @interpolate(flat) form: vec4<f32>,
    @location(2) @interpolate(flat) mask: vec4<f32>,
    @location(3) @interpolate(flat) colour: vec4<f32>,
    @location(4) @interpolate(flat) finish: vec4<f32>,
    @location(5) @interpolate(flat) sharpness: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(vec4(in.place.xy, 0.0, 1.0), in.own, in.form, in.mask, in.colour, in.finish, in.place.zw);
}

fn ease(share: f32) -> f32 {
    let within = saturate(share);
    return within * within * (3.0 - 2.0 * within);
}

fn fourth_power(base: f32) -> f32 {
    return (base * base) * (base * base);
}

// Returns in xy a pixel's offset from the contour's middle line, which has length 1 at the edge,
// and in z how much of the pixel is covered.
fn at(own: vec2<f32>, form: vec4<f32>, sharpness: f32) -> vec3<f32> {
    let per_length = 1.0 / form.x;
    let done = saturate((own.y + form.y * per_length * abs(own.x)) * per_length);
    let offset = vec2(own.x, own.y - done * form.x) + 1e-5;
    let radius = 1.0 + form.y * done;
    let distance = length(offset);
    let slope = offset * form.zw;
    let outside = (distance - radius) * distance * inverseSqrt(dot(slope, slope));
    return vec3(offset / radius, ease(0.5 - outside * sharpness));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let form = at(in.own.xy, in.form, in.sharpness.x);
    var cover = form.z * in.colour.a;
    if in.sharpness.y != 0.0 {
        cover *= abs(at(in.own.zw, in.mask, abs(in.sharpness.y)).z - f32(in.sharpness.y < 0.0));
    }
    let base = in.colour.rgb;
    let key = in.finish.xy;
    let facing = sqrt(max(1.0 - dot(form.xy, form.xy), 0.0));
    let towards = dot(form.xy, key);
    let lit = towards + facing * 0.74;
    let light = mix(vec3(0.42, 0.36, 0.48), vec3(1.1, 1.06, 1.0), ease(0.9 * lit + 0.12));
    let rim = max(1.25 * dot(form.xy, vec2(-key.y, key.x)) - 0.75 * towards, 0.0) * (1.0 - facing) * (1.0 - facing);
    let shine = fourth_power(fourth_power(saturate(lit * lit)));
    let shaded = base * light + (base * 0.5 + vec3(0.04, 0.07, 0.15)) * rim + in.finish.w * shine;
    return vec4(mix(base, shaded, in.finish.z), 1.0) * cover;
}
