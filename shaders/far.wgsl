// A board from far off, drawn flat from its regions' images.

@group(1) @binding(0) var images: texture_2d<f32>;

@fragment
fn far_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let place = (unproject(art_at(position), 0.0) + globals.wrapped_by) / WRAP_TILES;
    let beyond = select(void_colour(), vec4f(tone(RAMP_SEA, 0.25), 1.0), globals.background == BACKGROUND_SEA);
    let seen = textureSampleLevel(images, tiling, place, 0.0) * f32(all(saturate(place) == place));
    return seen + beyond * (1.0 - seen.a);
}
