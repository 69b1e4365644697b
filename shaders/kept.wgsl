// Draws the ground that `ground.wgsl` painted in an earlier frame. A texel holds a place in the
// palette and two bytes of depth, and is all zeros where there is no ground.

@group(1) @binding(0) var kept_floor: texture_2d<f32>;
@group(1) @binding(1) var kept_ground: texture_2d<f32>;

fn kept_at(sheet: texture_2d<f32>, position: vec4f) -> vec4f {
    let size = vec2f(textureDimensions(sheet));
    let at = position.xy + globals.kept_corner;
    return textureLoad(sheet, vec2i(at - size * step(size, at)), 0) * 255.0;
}

fn colour_of(kept: vec4f) -> vec3f {
    return textureLoad(palette, vec2i(kept.xy + 0.5), 0).rgb;
}

@fragment
fn kept_floor_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let kept = kept_at(kept_floor, position);
    return vec4f(select(globals.weather.sand, colour_of(kept), kept.z + kept.w > 0.5), 0.0);
}

struct Surface {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn kept_ground_fragment(@builtin(position) position: vec4f) -> Surface {
    let kept = kept_at(kept_ground, position);
    return Surface(vec4f(colour_of(kept), 1.0), (kept.z * 256.0 + kept.w) / 65535.0);
}
