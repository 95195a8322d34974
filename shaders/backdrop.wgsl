// A curtain with a spotlight on it, and the floor before it. It covers most pixels, so it is kept to a few sums.

struct Vertex {
    // On the screen, and in pixels from the panel's middle.
    @location(0) place: vec4<f32>,
    // In the spotlight's unit circle, in folds, and below the horizon.
    @location(1) scene: vec4<f32>,
    // The last numbers of these two say how far the panel's edges run straight.
    @location(2) shade: vec4<f32>,
    @location(3) lit: vec4<f32>,
    @location(4) beam: vec4<f32>,
    // What lies round the panel, and the radius of its corners.
    @location(5) page: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) in_panel: vec2<f32>,
    @location(1) scene: vec4<f32>,
    @location(2) shade: vec4<f32>,
    @location(3) lit: vec4<f32>,
    @location(4) beam: vec3<f32>,
    @location(5) page: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(vec4(in.place.xy, 0.0, 1.0), in.place.zw, in.scene, in.shade, in.lit, in.beam.rgb, in.page);
}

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
    // Folds of uneven width, which drift as they hang.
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

    let width = 0.56 + 0.42 * spot.y;
    let beam = saturate(9.0 * (width - abs(spot.x))) * saturate(0.55 - 0.6 * spot.y);
    colour += (in.beam - colour) * beam * (0.06 + 0.4 * in.shade.g);

    let beyond = max(abs(in.in_panel) - vec2(in.shade.w, in.lit.w), vec2(0.0));
    if beyond.x * beyond.y > 0.0 {
        colour = mix(colour, in.page.rgb, saturate(length(beyond) - in.page.w + 0.5));
    }
    return vec4(colour, 1.0);
}
