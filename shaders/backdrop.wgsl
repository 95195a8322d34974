// The stage's backdrop: a folded cloth with a spotlight on it, and the floor in front of it. It
// covers most of the screen's pixels, so the fragment shader does little arithmetic.

struct Vertex {
    // xy is the position in clip space, and zw the offset from the panel's middle, in pixels.
    @location(0) place: vec4<f32>,
    // xy is the position in the spotlight's unit circle, z the horizontal position in folds, and w
    // the distance below the horizon.
    @location(1) scene: vec4<f32>,
    // `shade` and `lit` are the cloth's colours outside and inside the light. Their w says how far
    // from the panel's middle its edges run straight, along x and along y.
    @location(2) shade: vec4<f32>,
    @location(3) lit: vec4<f32>,
    @location(4) beam: vec4<f32>,
    // rgb is the colour of the page round the panel, and w the radius of the panel's corners.
    @location(5) page: vec4<f32>,
}

// What is the same at all corners of a quad is not interpolated.
struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) in_panel: vec2<f32>,
    @location(1) scene: vec4<f32>,
    @location(2) @interpolate(flat) shade: vec4<f32>,
    @location(3) @interpolate(flat) lit: vec4<f32>,
    @location(4) @interpolate(flat) beam: vec3<f32>,
    @location(5) @interpolate(flat) page: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(vec4(in.place.xy, 0.0, 1.0), in.place.zw, in.scene, in.shade, in.lit, in.beam.rgb, in.page);
}

// A smooth wave between 0 and 1, with a period of 1.
fn wave(phase: f32) -> f32 {
    let share = abs(2.0 * fract(phase) - 1.0);
    return share * share * (3.0 - 2.0 * share);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let spot = in.scene.xy;
    let near = saturate(1.0 - 0.8 * dot(spot, spot));
    let glow = near * near * near;
#ifdef FINE
    // The folds have uneven widths, and drift sideways from top to bottom.
    let phase = in.scene.z + 0.22 * wave(0.37 * in.scene.z) + 0.07 * spot.y * wave(0.21 * in.scene.z + 0.4);
    let fold = 0.75 * wave(phase) + 0.25 * wave(2.3 * phase + 0.05 * spot.y);
#else
    let fold = wave(in.scene.z + 0.22 * wave(0.37 * in.scene.z));
#endif
    // Pale cloth has paler folds, and the light flattens them behind the props.
    let depth = (0.5 - 0.62 * in.shade.g) * (1.0 - 0.8 * near);
    let floor = saturate(40.0 * in.scene.w);
    let curtain = 1.0 - depth * fold - 0.3 * saturate(1.0 + in.scene.w) * (1.0 - in.shade.g);
    var colour = mix(in.shade.rgb, in.lit.rgb, glow) * mix(curtain, 0.72 + 0.2 * saturate(in.scene.w), floor);

    // The beam widens and fades towards the floor.
    let width = 0.56 + 0.42 * spot.y;
    let beam = saturate(9.0 * (width - abs(spot.x))) * saturate(0.55 - 0.6 * spot.y);
    colour += (in.beam - colour) * beam * (0.06 + 0.4 * in.shade.g);

    // The corners are rounded by painting the page's colour, so that no blending is needed.
    let beyond = max(abs(in.in_panel) - vec2(in.shade.w, in.lit.w), vec2(0.0));
    if beyond.x * beyond.y > 0.0 {
        colour = mix(colour, in.page.rgb, saturate(length(beyond) - in.page.w + 0.5));
    }
    return vec4(colour, 1.0);
}
