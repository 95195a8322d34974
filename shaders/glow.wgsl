// Trails, height marks and the props' shadows: flat shapes with soft edges.

struct Vertex {
    @location(0) position: vec3<f32>,
    // The shape ends where this has length 1.
    @location(2) place: vec2<f32>,
    @location(5) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) margins: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = lens.clip_from_world * vec4(in.position, 1.0);
    return Fragment(clip, in.place, in.colour, margins(clip));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let cover = 1.0 - smoothstep(0.1, 1.0, dot(in.place, in.place));
    return vec4(in.colour.rgb, select(in.colour.a * cover, 0.0, any(in.margins < vec4(0.0))));
}
