// The shadows of clouds, which are multiplied over the picture; and, except in broad day, one pass
// for the light of the hour, the lamps and the fog.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var heights: texture_2d<f32>;
@group(1) @binding(2) var nearest: sampler;
@group(2) @binding(0) var light_map: texture_2d<f32>;

const CLOUD_SHADE = vec3f(0.19, 0.16, 0.07);
const LUMINANCE = vec3f(0.3, 0.55, 0.15);
const LIGHT_BANDS = 7.0;
const MIST_BANDS = 9.0;
// Art pixels of height at which things stand clear of most of the fog.
const MIST_DEPTH = 70.0;
// How far a pixel's shade goes back and forth with the dither, in thickness of cloud.
const CLOUD_FRINGE = 0.011;

fn billows_over(place: vec2f) -> vec4f {
    return noise(place * (19.0 / 1024.0) + globals.weather.clouds.zw);
}

// Above 0 under cloud.
fn cloud_over(pixel: vec2f) -> f32 {
    let place = unproject(pixel, 0.0);
    let banks = smooth_noise(place * (5.0 / 1024.0) + globals.weather.clouds.xy);
    let billows = billows_over(place);
    return banks.r * 0.56 + banks.g * 0.26 + billows.g * 0.1 + billows.b * 0.08 - globals.weather.cloud_edge;
}

struct CloudCell {
    @builtin(position) pixel: vec4f,
    // At its corners.
    @location(0) @interpolate(flat, either) thickness: vec4f,
    // Its first corner, and one over its size.
    @location(1) @interpolate(flat, either) bounds: vec4f,
}

// Clouds are read only at the knots of a net that is fixed to the world, and a clear cell is not drawn.
@vertex
fn cloud_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) cell: u32) -> CloudCell {
    let size = CLOUD_CELL * globals.coarseness;
    let across = u32(globals.size.x / size.x) + 2u;
    let first = (floor(globals.corner / size) + vec2f(f32(cell % across), f32(cell / across))) * size - globals.corner;
    let last = first + size;
    let thickness = vec4f(cloud_over(first), cloud_over(vec2f(last.x, first.y)), cloud_over(vec2f(first.x, last.y)), cloud_over(last));
    let is_shaded = any(thickness > vec4f(-CLOUD_FRINGE));
    return CloudCell(clip(first + quad_corner(vertex) * size * f32(is_shaded), 0.0), thickness, vec4f(first, 1.0 / size));
}

@fragment
fn cloud_fragment(in: CloudCell) -> @location(0) vec4f {
    let pixel = art_at(in.pixel);
    let at = (pixel - in.bounds.xy) * in.bounds.zw;
    let sides = mix(in.thickness.xy, in.thickness.zw, at.y);
    let thickness = mix(sides.x, sides.y, at.x) + (dither(pixel) * 2.0 - 1.0) * CLOUD_FRINGE;
    let shade = 0.5 * globals.weather.cloud_shade * (step(0.0, thickness) + step(0.035, thickness));
    return vec4f(1.0 - CLOUD_SHADE * shade, 1.0);
}

// A pixel of the picture, as the sky's pass finds it.
struct Spot {
    position: vec2f,
    pixel: vec2f,
    seen: vec4f,
    height: f32,
}

fn spot_at(position: vec4f) -> Spot {
    let depth = textureSampleLevel(heights, nearest, position.xy / vec2f(textureDimensions(heights)), 0.0).r;
    return Spot(position.xy, art_at(position), textureLoad(picture, vec2i(position.xy), 0), max(depth * 1024.0 - 32.0, 0.0));
}

fn by_the_hour(spot: Spot) -> vec3f {
    let grey = dot(spot.seen.rgb, LUMINANCE);
    return mix(spot.seen.rgb, vec3f(grey), globals.weather.pallor) * globals.weather.light;
}

// Fog keeps to the edges of the view and lies low, so it never hides the game.
fn fogged(spot: Spot, colour: vec3f) -> vec3f {
    let off_centre = spot.pixel / globals.size * 2.0 - 1.0;
    let wisps = billows_over(unproject(spot.pixel, 0.0));
    let bank = saturate(wisps.r * 1.9 + wisps.g * 0.7 - 0.75) * 0.62 + 0.38;
    let thickness = globals.weather.mist.a * bank * min(0.42 + dot(off_centre, off_centre) * 0.6, 1.0) * max(1.0 - spot.height / MIST_DEPTH, 0.3);
    return mix(colour, globals.weather.mist.rgb, floor(thickness * MIST_BANDS + 0.3 + dither(spot.pixel) * 0.4) / MIST_BANDS);
}

// A lamp gives things back their own colours, warmed.
fn lamplit(spot: Spot, colour: vec3f) -> vec3f {
    let seen = spot.seen.rgb;
    let foot = spot.position + vec2f(0.0, min(spot.height * (1.0 - globals.top_down), LIGHT_MARGIN - 1.0));
    let lamp = textureLoad(light_map, vec2i(foot / LIGHT_PIXEL), 0).rgb;
    let strength = max(max(lamp.r, lamp.g), max(lamp.b, 0.004));
    let hue = lamp / strength;
    let warmed = max((seen * 1.22 + 0.05) * hue, colour * 0.8);
    let share = floor(strength * LIGHT_BANDS + 0.3 + dither(spot.pixel) * 0.4) / LIGHT_BANDS;

    // Warm light would turn the sea grey, so there it lies in broken strokes.
    let ripples = noise((spot.pixel + globals.corner) / vec2f(256.0, 32.0) + globals.weather.swells.xy * 3.0).g;
    let gleam = ripples + strength * 0.3;
    let mirrored = mix(max(colour, seen * 0.9 + hue * 0.16), hue, 0.3 * step(0.68, gleam) + 0.45 * step(0.8, gleam));
    let is_water = spot.height < 0.8 && seen.b > seen.r + 0.16;
    return mix(colour, select(warmed, mirrored, is_water), select(share, min(share * 1.5, 1.0), is_water));
}

// What glows keeps its own colour.
fn finished(spot: Spot, colour: vec3f) -> vec4f {
    return vec4f(mix(spot.seen.rgb, colour, spot.seen.a), 1.0);
}

@fragment
fn hour_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let spot = spot_at(position);
    return finished(spot, by_the_hour(spot));
}

@fragment
fn lamp_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let spot = spot_at(position);
    return finished(spot, lamplit(spot, by_the_hour(spot)));
}

@fragment
fn fog_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let spot = spot_at(position);
    return finished(spot, fogged(spot, by_the_hour(spot)));
}

@fragment
fn fog_and_lamp_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let spot = spot_at(position);
    return finished(spot, lamplit(spot, fogged(spot, by_the_hour(spot))));
}
