// The sea's surface, and the waterline on the beach. It looks down through the picture of the
// floor, whose alpha holds the foam that ships and splashes have stirred up.

@group(1) @binding(0) var under_water: texture_2d<f32>;

// Steps of depth at which the floor is lost from sight.
const CLARITY = 5.2;
const BANDS_IN_A_TONE = 3.0;
const FOAM = vec3f(0.96, 1.0, 0.98);
// What the troughs reflect while the swell has a sheen.
const TWILIGHT = vec3f(0.52, 0.44, 0.92);
const FOAM_LIGHT = vec3f(0.82, 1.0, 0.92);

fn floor_at(pixel: vec2f) -> vec4f {
    return textureLoad(under_water, vec2i(clamp(pixel, vec2f(0.0), globals.size - 1.0) / globals.coarseness), 0);
}

// Near enough to the sine of so many turns, and much cheaper in software.
fn wave(turns: f32) -> f32 {
    let along = 1.0 - 2.0 * fract(turns);
    return 4.0 * along * (1.0 - abs(along));
}

// 5 at the waterline, falling to 0 in the deep; 0 to 4 are the sea's tones.
fn lightness(depth: f32) -> f32 {
    return 6.1 * exp2(-depth / 3.1) - 0.75;
}

fn water_colour(light: f32) -> vec3f {
    let shallow = light > 4.0;
    return tone(select(RAMP_SEA, RAMP_FOAM, shallow), select(light, light - 4.0, shallow));
}

// Small crests that rise, curl and sink, each in a cell of its own: 0, or their brightness.
fn wavelets(art: vec2f, liveliness: f32) -> f32 {
    let size = vec2f(32.0, 16.0);
    let row = floor(art.y / size.y);
    let along = art.x + floor(chance(vec2f(row, 7.0)) * size.x);
    let cell = vec2f(floor(along / size.x), row);
    let age = cycle(3.2) + chance(cell);
    let luck = chance(cell + 31.0 * floor(age + floor(globals.time / 3.2)));
    let life = 4.0 * fract(age) * (1.0 - fract(age));
    let blown = mix(vec2f(fract(age) * 4.0, 0.0), vec2f(2.0, 0.0) + globals.weather.wind * (fract(age) - 0.5) * 9.0, globals.weather.outdoors);
    let middle = floor(vec2f(10.0, 3.0) + fract(luck * vec2f(61.0, 233.0)) * vec2f(9.0, 9.0) + blown);
    let at = floor(vec2f(along, art.y)) - cell * size - middle;
    let reach = life * (3.0 + fract(luck * 17.0) * 5.5);
    let arch = floor(abs(at.x) / 3.2);
    let on_crest = at.y == min(arch, 1.0) && abs(at.x) < reach;
    return f32(on_crest && luck < liveliness) * life * select(1.0, 0.55, arch > 0.0);
}

// A point of sunlight that opens into a small star.
fn glint(art: vec2f, brightness: f32) -> bool {
    let cell = floor(art / 16.0);
    let luck = chance(cell + 101.0);
    let age = fract(cycle(4.0) + luck * 53.0) * 7.0;
    let at = abs(floor(art) - cell * 16.0 - floor(3.0 + fract(luck * vec2f(41.0, 179.0)) * 10.0));
    let reach = floor((1.0 - abs(2.0 * age - 1.0)) * 3.2);
    return luck < brightness && age < 1.0 && ((at.y == 0.0 && at.x <= reach) || (at.x == 0.0 && at.y < reach));
}

// A solid edge, and broken rings that roll in towards it.
fn surf(shore: f32, edge: f32, breakup: f32) -> f32 {
    let roll = fract(shore * 0.85 + cycle(4.6));
    let nearness = 1.0 - shore / 2.1;
    let ring = roll < 0.04 + 0.11 * nearness && breakup < 0.2 + nearness * 0.62;
    return max(step(edge, 0.1 + breakup * 0.1), f32(ring && shore < 2.0) * (0.3 + 0.62 * nearness));
}

// What is known of the water over a pixel before its floor is looked at.
struct Spot {
    art: vec2f,
    place: vec2f,
    threshold: f32,
    // The tile map's depth and shore.
    sea: vec2f,
    still: vec4f,
    // Two swells that cross, stretched sideways, and their sum.
    near: vec4f,
    far: vec4f,
    swell: f32,
}

fn spot_at(pixel: vec2f) -> Spot {
    let art = pixel + globals.corner;
    let place = unproject(pixel, 0.0);
    let sea = textureSampleLevel(tile_map, tiling, place / MAP_TILES, 0.0).rg * 255.0;
    let near = noise(art / vec2f(512.0, 128.0) + globals.weather.swells.xy);
    let far = noise(art / vec2f(1024.0, 256.0) + globals.weather.swells.zw);
    return Spot(art, place, dither(pixel), sea, noise(place / 32.0), near, far, near.g * 0.5 + far.g * 0.3 + far.r * 0.2);
}

fn roughened(spot: Spot, depth: f32) -> f32 {
    return depth + (spot.still.r - 0.5) * 0.4;
}

// `open` is 0 by the shore, and 1 where the swell runs freely.
fn body_of_water(spot: Spot, depth: f32, open: f32) -> vec3f {
    let banded = lightness(max(depth, 0.0)) * BANDS_IN_A_TONE + (spot.swell - 0.5) * 1.1;
    let light = floor(banded + 0.5 + (spot.threshold - 0.5) * 0.55) / BANDS_IN_A_TONE;
    return water_colour(max(light, 0.25) + open * (0.3 * step(0.63, spot.swell) - 0.25 * step(spot.swell, 0.35)));
}

fn surfaced(spot: Spot, body: vec3f, open: f32, froth: f32) -> vec4f {
    // A low sun or the moon lies on the backs of the swell, and a strong wind whitens the crests.
    let sheen = globals.weather.sheen;
    let backs = spot.swell + (spot.threshold - 0.5) * 0.02 + 0.045 * wave(spot.art.y / 4.0 + spot.near.r * (20.0 / TAU));
    let caught = 0.16 * step(0.5, backs) + 0.24 * step(0.6, backs) + 0.25 * step(0.68, backs) + 0.35 * step(0.74, backs);
    var colour = mix(body, mix(TWILIGHT, sheen.rgb, caught), sheen.a * (0.6 + 1.1 * caught));
    let gale = globals.weather.wind * vec2f(1.0, 2.0);
    let crest = colour * 1.25 + vec3f(0.16, 0.24, 0.2) + sheen.rgb * sheen.a + 0.25 * dot(gale, gale);
    colour = mix(colour, crest, wavelets(spot.art, open * (0.2 + spot.far.r * 0.55)));

    // Little glitters under a heavy sky.
    let sparkle = f32(glint(spot.art, open * saturate(spot.far.r * 1.6 - 0.6) * saturate(globals.weather.cloud_edge * 10.0 - 4.7)));
    let foam = max(froth, sparkle);
    // At night glints are stars, and foam shines faintly.
    return vec4f(mix(colour, FOAM, foam), 1.0 - globals.weather.outdoors * max(sparkle, foam * 0.2));
}

fn water_at(pixel: vec2f) -> vec4f {
    let spot = spot_at(pixel);
    let near = spot.near;

    // Tiles to the waterline, which laps up the beach and back.
    let shore = (spot.sea.y - 128.0) / 32.0 - 0.16 + (spot.still.g - 0.5) * 0.34;
    let edge = shore + 0.09 * wave(cycle(4.6) + spot.still.r);

    // The floor, bent by the swell, but not on the beach.
    let bend = round(wave(fract(spot.art.y * (3.0 / 32.0)) + cycle(2.6) + near.r) * saturate(shore) * 1.1);
    let below = floor_at(pixel + vec2f(bend, 0.0));
    let bottom = below.rgb;
    if edge < 0.0 {
        let wet = 0.5 * (step(-0.26, shore) + step(-0.5, shore + (spot.threshold - 0.5) * 0.16));
        return vec4f(bottom * mix(vec3f(1.0), vec3f(0.86, 0.83, 0.78), wet), 1.0);
    }

    let depth = roughened(spot, min(spot.sea.x / 16.0, shore * 1.3 + 0.15 + max(shore - 1.5, 0.0) * 4.0));
    let open = saturate(depth / 3.0 - 0.4);
    var colour = body_of_water(spot, depth, open);

    // Bare sand only tints the water; weed and coral show as themselves.
    let seen = saturate(1.0 - depth / CLARITY);
    let unlike_sand = bottom - globals.weather.sand;
    let strangeness = length(unlike_sand);
    // Only coral has more red than green, and it keeps its colour the deepest.
    let vivid = 0.55 + 0.6 * saturate((max(bottom.r, bottom.b * 0.8) - bottom.g * 0.8) * 6.0);
    colour += unlike_sand * seen * 0.35 * saturate(1.0 - strangeness * 3.0);
    colour = mix(colour, bottom, saturate(seen * vivid) * saturate(strangeness * 5.0 - 0.8));

    // A net of light, bent by the swell, that gathers and thins.
    let caustic = noise(spot.place / 16.0 + (vec2f(near.g, spot.far.g) - 0.5) * 0.05 + vec2f(cycle(200.0), 0.0)).b;
    let focus = step(caustic, near.r * 0.26 - 0.03);
    colour = mix(colour, FOAM_LIGHT, focus * saturate(seen * 1.6 - 0.55) * 0.36);

    let froth = below.a * (0.55 + near.g * 0.5 + near.a * 0.35 - caustic * 0.5);
    let wake = 0.16 * step(0.1, froth) + 0.3 * step(0.27, froth) + 0.48 * step(0.46, froth);
    return surfaced(spot, colour, open, max(surf(shore, edge, spot.still.b * 0.4 + near.g * 0.7), wake));
}

@fragment
fn sea_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return water_at(art_at(position));
}

// On a board that has no sea round it.
@fragment
fn pool_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = art_at(position);
    return select(water_at(pixel), void_colour(), floor_code(unproject(pixel, 0.0)) < FLOOR_GROUND);
}

// These two are what `water_at` comes to in the zones that `zoning.rs` gives them.
@fragment
fn open_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let spot = spot_at(art_at(position));
    return surfaced(spot, body_of_water(spot, roughened(spot, spot.sea.x / 16.0), 1.0), 1.0, 0.0);
}

@fragment
fn dry_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return vec4f(floor_at(art_at(position)).rgb, 1.0);
}
