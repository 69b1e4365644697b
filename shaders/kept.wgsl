// Draws the raised ground that `ground.wgsl` painted in an earlier frame. A texel holds a place in
// the palette and two bytes of depth. Where there is no ground, that depth is too low to show.

@group(1) @binding(0) var ring: texture_2d<f32>;

struct Surface {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn kept_ground_fragment(@builtin(position) position: vec4f) -> Surface {
    let size = vec2f(textureDimensions(ring));
    let at = position.xy + globals.kept_corner;
    let kept = textureLoad(ring, vec2i(at - size * step(size, at)), 0) * 255.0;
    let colour = textureLoad(palette, vec2i(kept.xy + 0.5), 0).rgb;
    return Surface(vec4f(colour, 1.0), (kept.z * 256.0 + kept.w) / 65535.0);
}
