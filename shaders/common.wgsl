// Shared by every shader: the camera, the atlas, and noise that is fixed to the world.
// The renderer puts constants before this: RAMP_* for the palette and STYLE_* for ground.
//
// Everything is drawn in art pixels. The depth buffer holds height, since of two things on one
// pixel the higher is the nearer.

struct Weather {
    // How far two layers of each have drifted through the noise.
    swells: vec4f,
    clouds: vec4f,
    // These four are as in the frame's `Sky`.
    sheen: vec4f,
    mist: vec4f,
    light: vec3f,
    pallor: f32,
    // The colour of the bare floor.
    sand: vec3f,
    // 1 under a sky, and 0 on a board.
    outdoors: f32,
    // Right and down the screen: 1 across it in the strongest.
    wind: vec2f,
    cloud_edge: f32,
    cloud_shade: f32,
}

struct Globals {
    // Art pixels in the target.
    size: vec2f,
    // The target's top left corner, in art pixels from the world's origin, wrapped.
    corner: vec2f,
    // The camera's tile, wrapped.
    origin: vec2f,
    // Seconds, modulo TIME_WRAP.
    time: f32,
    top_down: f32,
    // For the last pass: device pixels in the output, where it starts in the target, and the scale.
    output_size: vec2f,
    output_offset: vec2f,
    scale: f32,
    // Art pixels along the edge of a pixel of the target: 1 unless a board is zoomed out.
    coarseness: f32,
    // What the wrap took off the camera's tile.
    wrapped_by: vec2f,
    background: f32,
    // How strongly the grid and the fog show, from 0 to 1.
    grid: f32,
    fog: f32,
    pixel_ratio: f32,
    // Where the target's corner lies in the ring of kept ground, and 1 while painting for that.
    kept_corner: vec2f,
    keeps: f32,
    weather: Weather,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var atlas: texture_2d_array<u32>;
@group(0) @binding(2) var inks: texture_2d<f32>;
@group(0) @binding(3) var frames: texture_2d<i32>;
@group(0) @binding(4) var palette: texture_2d<f32>;
@group(0) @binding(5) var noise_map: texture_2d<f32>;
@group(0) @binding(6) var tile_map: texture_2d<f32>;
@group(0) @binding(7) var tiling: sampler;

const TAU = 6.2831853;
const TILE = 16.0;
// The picture's alpha is 0 where there is nothing. From this value up to 1 it is how much of the
// floor is left bare by shadows and marks, and so how far a board's own art may cover it.
const UNPRINTABLE = 0.1;

// Under a sky there is no such art, and alpha is instead how far the night darkens a pixel.
fn picture_alpha(on_a_board: f32, glows: bool) -> f32 {
    return mix(on_a_board, f32(!glows), globals.weather.outdoors);
}

fn is_top_down() -> bool {
    return globals.top_down > 0.5;
}

// A coarse pixel shows the art pixel just past its middle.
fn coarse_shift() -> f32 {
    return 0.5 * step(1.5, globals.coarseness);
}

// The art pixel of the target that a fragment draws.
fn art_at(position: vec4f) -> vec2f {
    return position.xy * globals.coarseness + coarse_shift();
}

// The art pixel of the target under a device pixel of the output.
fn art_under(position: vec4f) -> vec2f {
    return position.xy / globals.scale + globals.output_offset;
}

// `MapTexel::floor` of the tile at a place.
fn floor_code(place: vec2f) -> f32 {
    return round(textureLoad(tile_map, vec2i(floor(place)) & vec2i(i32(MAP_TILES) - 1), 0).a * 255.0);
}

// Where there is no terrain and no sea.
fn void_colour() -> vec4f {
    return select(vec4f(DARK_COLOUR, 1.0), vec4f(0.0), globals.background == BACKGROUND_CLEAR);
}

// Of all the places that wrap to this one, the nearest to the camera.
fn unwrap(tiles: vec2f) -> vec2f {
    return tiles - WRAP_TILES * round((tiles - globals.origin) / WRAP_TILES);
}

// An offset in tiles, as art pixels.
fn flatten(tiles: vec2f) -> vec2f {
    let isometric = vec2f(tiles.x - tiles.y, (tiles.x + tiles.y) / 2.0);
    return TILE * select(isometric, tiles, is_top_down());
}

// Where a place, `height` art pixels up, lands in the target.
fn project(tiles: vec2f, height: f32) -> vec2f {
    return flatten(tiles) - vec2f(0.0, select(height, 0.0, is_top_down())) - globals.corner;
}

// The place at a height under a pixel of the target.
fn unproject(pixel: vec2f, height: f32) -> vec2f {
    let art = pixel + globals.corner;
    let isometric = art.y + height + vec2f(art.x, -art.x) / 2.0;
    return select(isometric, art, is_top_down()) / TILE;
}

fn depth_of(height: f32) -> f32 {
    return (height + 32.0) / 1024.0;
}

fn clip(pixel: vec2f, height: f32) -> vec4f {
    return vec4f(((pixel - coarse_shift()) / globals.size * 2.0 - 1.0) * vec2f(1.0, -1.0), depth_of(height), 1.0);
}

// The corners of a four-vertex strip.
fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

@vertex
fn whole_target(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return vec4f(quad_corner(vertex) * 2.0 - 1.0, depth_of(0.0), 1.0);
}

// Tileable noise, one copy to a unit. r: 8 blobs across; g: 16 blobs; b: 16 cells, 0 on their
// borders; a: white. Scale places by multiples of 1 / WRAP_TILES, so that the wrap is seamless.
fn noise(at: vec2f) -> vec4f {
    return textureLoad(noise_map, vec2i(floor(at * 256.0)) & vec2i(255), 0);
}

// The same, filtered: dearer on a software adapter, so only for noise that is much enlarged.
fn smooth_noise(at: vec2f) -> vec4f {
    return textureSampleLevel(noise_map, tiling, at, 0.0);
}

// White noise for a whole-numbered cell.
fn chance(cell: vec2f) -> f32 {
    let bits = bitcast<vec2u>(vec2i(floor(cell))) & vec2u(255u);
    var hash = bits.x * 0x9e3779b1u + bits.y * 0x85ebca6bu;
    hash = (hash ^ (hash >> 15u)) * 0x2c1b3c6du;
    hash = (hash ^ (hash >> 13u)) * 0x297a2d39u;
    return f32(hash >> 16u) / 65536.0;
}

// A 4×4 ordered dither that is fixed to the world, from 0 to 1.
fn dither(pixel: vec2f) -> f32 {
    let at = bitcast<vec2u>(vec2i(floor(pixel + globals.corner)));
    let crossed = at.x ^ at.y;
    let rank = ((crossed & 1u) << 3u) | ((at.y & 1u) << 2u) | (crossed & 2u) | ((at.y & 2u) >> 1u);
    return (f32(rank) + 0.5) / 16.0;
}

// From 0 to 1, about every `seconds`, and in step with the clock's wrap.
fn cycle(seconds: f32) -> f32 {
    return fract(globals.time * (round(TIME_WRAP / seconds) / TIME_WRAP));
}

fn palette_place(ramp: f32, shade: f32) -> vec2i {
    return vec2i(vec2f(clamp(shade, 0.0, 4.0) * SHADES_IN_A_TONE + 0.5, ramp));
}

// One of a ramp's five tones, 0 the darkest; between whole numbers they blend.
fn tone(ramp: f32, shade: f32) -> vec3f {
    return textureLoad(palette, palette_place(ramp, shade), 0).rgb;
}
