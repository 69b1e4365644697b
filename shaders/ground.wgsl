// Natural ground, one step of one cell at a time. The blocks give a weight at each corner; the
// edge is where the weights, frayed by noise, cross one half. So no two edges are alike, and none
// follows the grid.

struct Cell {
    // Tile, level, and whether an edge crosses it.
    @location(0) place: vec4i,
    @location(1) solid: vec4f,
    @location(2) above: vec4f,
    @location(3) styles: vec4u,
}

struct Varyings {
    @builtin(position) pixel: vec4f,
    // The first corner, the top's height in art pixels, and the side's.
    @location(0) @interpolate(flat, either) place: vec4f,
    @location(1) @interpolate(flat, either) solid: vec4f,
    @location(2) @interpolate(flat, either) above: vec4f,
    @location(3) @interpolate(flat, either) styles: vec4u,
}

// A strip of six: the cell's diamond, pulled down the screen by its side.
@vertex
fn cell_vertex(@builtin(vertex_index) vertex: u32, cell: Cell) -> Varyings {
    var outline = array(
        vec3f(0.0, 0.0, 0.0), vec3f(1.0, 0.0, 0.0), vec3f(0.0, 1.0, 0.0),
        vec3f(1.0, 0.0, 1.0), vec3f(0.0, 1.0, 1.0), vec3f(1.0, 1.0, 1.0),
    );
    let first = unwrap(vec2f(cell.place.xy)) + 0.5;
    let height = f32(cell.place.z) * STEP_HEIGHT;
    let side = f32(cell.place.w) * STEP_HEIGHT;
    let pixel = project(first + outline[vertex].xy, height - outline[vertex].z * side);
    return Varyings(clip(pixel, height), vec4f(first, height, side), cell.solid, cell.above, cell.styles);
}

fn corner_shares(at: vec2f) -> vec4f {
    return vec4f(1.0 - at.x, at.x, 1.0 - at.x, at.x) * vec4f(1.0 - at.y, 1.0 - at.y, at.y, at.y);
}

// Positive inside the ground. `fray` is too weak to cut a cell whose corners are all solid.
fn solidity(weights: vec4f, at: vec2f, fray: f32) -> f32 {
    return dot(weights, corner_shares(at)) - 0.5 + fray;
}

// Each step is frayed a little differently, which gives cliffs their ledges.
fn fray_of(grain: vec4f, height: f32) -> f32 {
    let stratum = sin(height * 0.37) * (grain.b - 0.5);
    return clamp((grain.g - 0.5) * 0.3 + stratum * 0.22, -0.17, 0.17);
}

fn grain_at(place: vec2f) -> vec4f {
    return noise(place / 16.0);
}

// The way out of the ground, in tiles.
fn outward(weights: vec4f, at: vec2f) -> vec2f {
    let across = mix(weights.y - weights.x, weights.w - weights.z, at.y);
    let down = mix(weights.z - weights.x, weights.w - weights.y, at.x);
    return -normalize(vec2f(across, down) + 1e-4);
}

struct Covering {
    style: u32,
    // One half on its border with another style, rising to 1 inside.
    share: f32,
}

fn covering(styles: vec4u, at: vec2f) -> Covering {
    let shares = corner_shares(saturate(at));
    var best = Covering(styles.x, 0.0);
    for (var corner = 0; corner < 4; corner++) {
        let share = dot(shares, vec4f(styles == vec4u(styles[corner])));
        if share > best.share {
            best = Covering(styles[corner], share);
        }
    }
    return best;
}

fn is_turf(style: u32) -> bool {
    return style == STYLE_GRASS || style == STYLE_MOSS;
}

// A ramp and a tone.
alias Paint = vec2f;

// Sparse marks shaped like a small "v": 1 on a blade, 0 elsewhere.
fn tuft(art: vec2f, density: f32) -> f32 {
    let cell = floor(art / vec2f(8.0, 4.0));
    let luck = chance(cell);
    let at = floor(art) - cell * vec2f(8.0, 4.0) - floor(fract(luck * vec2f(97.0, 389.0)) * vec2f(5.0, 2.0));
    let blade = (at.y == 0.0 && (at.x == 0.0 || at.x == 3.0)) || (at.y == 1.0 && (at.x == 1.0 || at.x == 2.0));
    return f32(luck < density && blade);
}

fn paint_top(cover: Covering, on_sand: bool, place: vec2f, height: f32, grain: vec4f, pixel: vec2f) -> Paint {
    let art = pixel + globals.corner;
    let broad = noise(place * (23.0 / 1024.0) + height * 0.013);
    let speck = chance(art);
    let patches = broad.r * 0.72 + broad.g * 0.16 + grain.g * 0.12 + (chance(art / vec2f(2.0, 1.0)) - 0.5) * 0.05;
    if is_turf(cover.style) {
        let forest = cover.style == STYLE_MOSS;
        var shade = select(2.3, 1.45, forest) + 0.45 * (step(0.42, patches) + step(0.6, patches));
        shade += tuft(art, 0.2) * select(-0.7, 0.7, patches < 0.42);
        // Turf stands a little proud of the sand.
        shade = select(shade, 1.6, on_sand && cover.share < 0.57);
        return Paint(RAMP_GRASS, shade);
    }
    switch cover.style {
        case STYLE_SAND: {
            let ripple = fract((art.y + art.x * 0.14 + grain.r * 16.0) / 7.0) < 0.15 && broad.g > 0.56;
            let shade = 3.0 + 0.35 * step(0.56, patches) - 0.3 * f32(ripple) - 0.6 * step(speck, 0.012);
            return Paint(RAMP_SAND, shade - 0.5 * f32(cover.share < 0.62 && speck < 0.6));
        }
        case STYLE_ROCK: {
            let slab = noise(place * (44.0 / 1024.0) + height * 0.07);
            return Paint(RAMP_ROCK, 2.6 + 0.45 * step(0.5, patches) - 0.9 * step(slab.b, 0.07) + 0.6 * step(speck, 0.02));
        }
        case STYLE_SNOW: {
            return Paint(RAMP_SNOW, 3.3 + 0.7 * step(0.45, patches));
        }
        case STYLE_SEAGRASS: {
            return Paint(RAMP_SEAGRASS, 1.6 + step(0.5, grain.g) * 0.6 + tuft(art, 0.7));
        }
        case STYLE_REEF: {
            let heads = Paint(select(RAMP_SEAGRASS, RAMP_CORAL, grain.r > 0.56), 1.5 + floor(grain.b * 3.0) * 0.7);
            return select(heads, Paint(RAMP_SAND, 2.8), grain.b < 0.3);
        }
        default: {
            return Paint(RAMP_SOIL, 2.6 + 0.5 * step(0.5, patches) - step(speck, 0.04));
        }
    }
}

fn paint_side(style: u32, facing: vec2f, drop: f32, height: f32, art: vec2f) -> Paint {
    let light = floor(2.0 * dot(facing, vec2f(-0.45, 0.9)) + 0.5) * 0.42;
    let lip = 1.0 + floor(chance(vec2f(art.x / 2.0, height)) * 2.3);
    if is_turf(style) && drop <= lip {
        return Paint(RAMP_GRASS, 1.2 + light * 0.7);
    }
    if style == STYLE_SNOW && drop <= lip + 1.0 {
        return Paint(RAMP_SNOW, 2.0 + light);
    }
    if style == STYLE_SAND {
        return Paint(RAMP_SAND, 1.5 + light);
    }
    let overhung = f32(is_turf(style) && drop <= lip + 1.0);
    let faces = noise(vec2f(art.x / 128.0, (art.y + height * 0.4) / 256.0));
    if is_turf(style) && height < 3.5 * STEP_HEIGHT || style == STYLE_SOIL {
        return Paint(RAMP_SOIL, 1.9 + light - 0.8 * overhung + 0.7 * step(chance(art / vec2f(2.0, 1.0)), 0.1));
    }
    let relief = 0.5 * step(0.55, faces.b) - 0.8 * step(faces.b, 0.1);
    return Paint(RAMP_ROCK, 1.45 + light + relief - 0.7 * overhung);
}

// The top of a step, shaded at the foot of the one above.
fn top_colour(in: Varyings, place: vec2f, grain: vec4f, rim: f32) -> vec3f {
    let at = place - in.place.xy;
    let blades = chance((in.pixel.xy + globals.corner) / vec2f(1.0, 2.0)) - 0.5;
    let ragged = (vec2f(grain.g, grain.b * 0.6 + grain.r * 0.4) - 0.45) * 0.62 + blades * 0.14;
    // The nudge dies away at the cell's border, so that neighbours agree there.
    let cover = covering(in.styles, at + ragged * saturate(5.0 * min(at, 1.0 - at)));
    let on_sand = any(in.styles == vec4u(STYLE_SAND));
    var paint = paint_top(cover, on_sand, place, in.place.z, grain, in.pixel.xy);
    let under_step = solidity(in.above, at, fray_of(grain, in.place.z + STEP_HEIGHT));
    paint.y += rim - 0.5 * (step(-0.13, under_step) + step(-0.27, under_step + (dither(in.pixel.xy) - 0.5) * 0.1));
    return tone(paint.x, paint.y);
}

@fragment
fn floor_fragment(in: Varyings) -> @location(0) vec4f {
    let place = unproject(in.pixel.xy, 0.0);
    return vec4f(top_colour(in, place, grain_at(place), 0.0), 0.0);
}

struct Surface {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn ground_fragment(in: Varyings) -> Surface {
    let height = in.place.z;
    let place = unproject(in.pixel.xy, height);
    let at = place - in.place.xy;
    let grain = grain_at(place);
    let side = select(in.place.w, 0.0, is_top_down());

    // Follow the line of sight down from the top until it meets this step. The fray changes
    // slowly, so its two ends are enough.
    let frays = vec2f(fray_of(grain, height), fray_of(grain_at(place - STEP_HEIGHT / TILE), height));
    var drop = 0.0;
    var inside = 0.0;
    for (; drop <= side; drop += 1.0) {
        let reached = at - drop / TILE;
        inside = solidity(in.solid, reached, mix(frays.x, frays.y, drop / STEP_HEIGHT));
        if inside > 0.0 && all(reached >= vec2f(0.0)) && all(reached < vec2f(1.0)) {
            break;
        }
    }
    if drop > side {
        discard;
    }

    let reached = at - drop / TILE;
    let facing = outward(in.solid, reached);
    if drop == 0.0 {
        // A near edge catches the light; a far one is outlined against what lies behind it.
        let rim = select(-1.1, 0.8, facing.x + facing.y > 0.0) * f32(in.place.w > 0.0 && inside < 0.055);
        return Surface(vec4f(top_colour(in, place, grain, rim), 1.0), depth_of(height));
    }
    let covered = solidity(in.above, reached, 0.0) > -0.12;
    let style = select(covering(in.styles, reached).style, STYLE_ROCK, covered);
    let paint = paint_side(style, facing, drop, height, in.pixel.xy + globals.corner);
    return Surface(vec4f(tone(paint.x, paint.y), 1.0), depth_of(height - drop + 0.75));
}
