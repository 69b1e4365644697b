// Sprites from the atlas: props that belong to the terrain, and things that move. A texel holds
// its height, so every sprite sorts against everything else pixel by pixel.

const BODY = 0;
const SHADOW = 1;
const SHADE = vec3f(0.68, 0.74, 0.86);
// Grass at one's feet is not worth showing through.
const SILHOUETTE_MARGIN = 5.0;

struct Prop {
    // Place in sixteenths of a tile, height, and first frame.
    @location(0) place: vec4i,
    // Steps, steps a second, phase, and how far it sinks.
    @location(1) motion: vec4u,
    @location(2) give: f32,
}

struct Mover {
    // The anchor's pixel in the target, its height, and the frame.
    @location(0) place: vec4f,
    // Ramp, opacity, flash and scale.
    @location(1) look: vec4f,
    @location(2) lean: vec2f,
}

struct Varyings {
    @builtin(position) pixel: vec4f,
    // From a pixel of the target to its texel, the anchor's height, and the atlas's page.
    @location(0) @interpolate(flat, either) source: vec4f,
    // Ramp, opacity, flash, and texels to a pixel.
    @location(1) @interpolate(flat, either) look: vec4f,
    // 1 if it is a floor, over which a board's own art may lie.
    @location(2) @interpolate(flat, either) is_floor: f32,
    // How far its lean has moved this pixel.
    @location(3) shift: vec2f,
}

fn place_sprite(vertex: u32, sprite: Mover, picture: i32) -> Varyings {
    // The table has eight texels a frame: two for each picture in each projection.
    let entry = i32(sprite.place.w) * 8 + i32(globals.top_down) * 4 + picture * 2;
    let at = vec2i(entry % FRAME_TABLE_WIDTH, entry / FRAME_TABLE_WIDTH);
    let rect = vec4f(textureLoad(frames, at, 0));
    let anchor_and_page = vec3f(textureLoad(frames, at + vec2i(1, 0), 0).xyz);
    let scale = sprite.look.w;
    let corner = sprite.place.xy - floor(anchor_and_page.xy * scale);
    let upright = corner + quad_corner(vertex) * floor(rect.zw * scale);
    let shift = sprite.lean * (upright - sprite.place.xy).yx * vec2f(-1.0, 1.0) * f32(picture == BODY);
    // A shadow lies just above the ground, and so keeps a second one from darkening it again.
    let position = clip(upright + shift, sprite.place.z + 0.4);
    let source = vec4f(rect.xy - corner / scale, sprite.place.z, anchor_and_page.z);
    return Varyings(position, source, vec4f(sprite.look.xyz, 1.0 / scale), 0.0, shift);
}

fn animate(prop: Prop) -> Mover {
    let height = f32(prop.place.z);
    let pixel = floor(project(unwrap(vec2f(prop.place.xy) / TILE), height));
    let motion = vec4f(prop.motion);
    let elapsed = u32(globals.time * motion.y + motion.z / 256.0 * motion.x);
    let frame = f32(prop.place.w) + f32(elapsed % prop.motion.x);
    // Gusts run through a wood in waves.
    let wind = globals.weather.wind;
    let gust = sin(TAU * (cycle(2.9) + motion.z / 900.0 - f32(prop.place.x - prop.place.y) / 256.0));
    let lean = prop.give * (wind.x * 0.07 + gust * length(wind * vec2f(1.0, 2.0)) * 0.045);
    return Mover(vec4f(pixel, height - motion.w / 16.0, frame), vec4f(RAMP_TEAM0, 1.0, 0.0, 1.0), vec2f(lean, 0.0));
}

@vertex
fn prop_body(@builtin(vertex_index) vertex: u32, prop: Prop) -> Varyings {
    var out = place_sprite(vertex, animate(prop), BODY);
    // Blocks sink by less than a pixel, and paths by more.
    out.is_floor = f32(prop.motion.w > 0u && prop.motion.w < 16u);
    return out;
}

@vertex
fn prop_shadow(@builtin(vertex_index) vertex: u32, prop: Prop) -> Varyings {
    return place_sprite(vertex, animate(prop), SHADOW);
}

@vertex
fn mover_body(@builtin(vertex_index) vertex: u32, mover: Mover) -> Varyings {
    return place_sprite(vertex, mover, BODY);
}

// It lies just on the water, whatever its depth.
@vertex
fn deep_body(@builtin(vertex_index) vertex: u32, mover: Mover) -> Varyings {
    return place_sprite(vertex, Mover(vec4f(mover.place.xy, 0.0, mover.place.w), mover.look, mover.lean), BODY);
}

@vertex
fn mover_shadow(@builtin(vertex_index) vertex: u32, mover: Mover) -> Varyings {
    return place_sprite(vertex, mover, SHADOW);
}

fn texel_place(in: Varyings) -> vec2f {
    return (art_at(in.pixel) - in.shift) * in.look.w + in.source.xy;
}

// Its colour, and an alpha that is 0 where it is empty and otherwise falls with its height.
fn texel_near(in: Varyings, offset: vec2i) -> vec4f {
    let texel = textureLoad(atlas, vec2i(texel_place(in)) + offset, i32(in.source.w), 0).r;
    let ink = textureLoad(inks, vec2i(i32(texel >> HEIGHT_BITS), 0), 0);
    let height = f32(texel & ((1u << HEIGHT_BITS) - 1u));
    return vec4f(ink.rgb, select((255.0 - height) / 255.0, 0.0, texel == 0u));
}

fn texel_of(in: Varyings) -> vec4f {
    return texel_near(in, vec2i(0));
}

fn is_missing(in: Varyings, texel: vec4f) -> bool {
    // The dither moves with the sprite, so that a fading one does not sparkle.
    return texel.a == 0.0 || in.look.y < dither(texel_place(in) - globals.corner);
}

fn colour_of(in: Varyings, texel: vec4f) -> vec3f {
    let is_team = texel.r == 1.0 && texel.b == 1.0 && texel.g < 0.02;
    return mix(select(texel.rgb, tone(in.look.x, texel.g * 255.0), is_team), vec3f(1.0), in.look.z);
}

fn height_of(in: Varyings, texel: vec4f) -> f32 {
    // Half a pixel clear of the ground and its shadows.
    return in.source.z + (1.0 - texel.a) * 255.0 / in.look.w + 0.5;
}

// All that is painted in the colours of fire: windows, lanterns, flames and lava.
fn glows(texel: vec4f) -> bool {
    return round(texel.r * 255.0) == GLOW_RED;
}

fn shadow() -> vec4f {
    return vec4f(SHADE, picture_alpha(0.7, false));
}

struct Surface {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn body_fragment(in: Varyings) -> Surface {
    let texel = texel_of(in);
    if is_missing(in, texel) {
        discard;
    }
    return Surface(vec4f(colour_of(in, texel), picture_alpha(UNPRINTABLE, glows(texel))), depth_of(height_of(in, texel)));
}

// Props cover most of a wood, and never fade, flash or take a team's colour.
@fragment
fn prop_fragment(in: Varyings) -> Surface {
    let texel = texel_of(in);
    if texel.a == 0.0 {
        discard;
    }
    let alpha = picture_alpha(max(in.is_floor, UNPRINTABLE), glows(texel));
    return Surface(vec4f(texel.rgb, alpha), depth_of(height_of(in, texel)));
}

@fragment
fn prop_shadow_fragment(in: Varyings) -> @location(0) vec4f {
    if texel_of(in).a == 0.0 {
        discard;
    }
    return shadow();
}

@fragment
fn sunken_fragment(in: Varyings) -> @location(0) vec4f {
    let texel = texel_of(in);
    if is_missing(in, texel) {
        discard;
    }
    return vec4f(colour_of(in, texel), 0.0);
}

@fragment
fn deep_fragment(in: Varyings) -> @location(0) vec4f {
    let texel = texel_of(in);
    let dimmed = mix(colour_of(in, texel), tone(RAMP_SEA, 0.0) * 0.55, 0.75);
    return vec4f(dimmed, 0.62 * in.look.y * f32(texel.a > 0.0));
}

@fragment
fn shadow_fragment(in: Varyings) -> @location(0) vec4f {
    if is_missing(in, texel_of(in)) {
        discard;
    }
    return shadow();
}

// Drawn only where something higher holds the pixel.
@fragment
fn silhouette_fragment(in: Varyings) -> Surface {
    let texel = texel_of(in);
    if is_missing(in, texel) {
        discard;
    }
    let around = texel_near(in, vec2i(1, 0)).a * texel_near(in, vec2i(-1, 0)).a
        * texel_near(in, vec2i(0, 1)).a * texel_near(in, vec2i(0, -1)).a;
    let ghost = vec4f(mix(colour_of(in, texel), tone(in.look.x, 4.0), 0.2), 0.6);
    let colour = select(ghost, vec4f(tone(in.look.x, 3.0), 1.0), around == 0.0);
    return Surface(colour, depth_of(height_of(in, texel) + SILHOUETTE_MARGIN));
}
