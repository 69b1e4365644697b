// Natural ground, one step of one cell at a time. The blocks give a weight at each corner; the
// edge is where the weights, frayed by noise, cross one half. So no two edges are alike, and none
// follows the grid.

struct Cell {
    // Tile, level, and the fall at its edge: none, a step or a cliff.
    @location(0) place: vec4i,
    @location(1) solid: vec4f,
    @location(2) above: vec4f,
    @location(3) styles: vec4u,
}

// How a style is painted: its ramp, its middle tone, how thick its tufts grow, and how deep its
// cracks are or, below 0, how lumpy it is.
fn finish_of(style: u32) -> vec4f {
    switch style {
        case STYLE_SAND: { return vec4f(RAMP_SAND, 2.85, 0.0, 0.0); }
        case STYLE_GRASS: { return vec4f(RAMP_GRASS, 2.25, 0.2, 0.0); }
        case STYLE_MOSS: { return vec4f(RAMP_GRASS, 1.5, 0.3, 0.0); }
        case STYLE_ROCK: { return vec4f(RAMP_ROCK, 2.6, 0.0, 0.8); }
        case STYLE_SNOW: { return vec4f(RAMP_SNOW, 3.2, 0.0, 0.0); }
        case STYLE_SEAGRASS: { return vec4f(RAMP_SEAGRASS, 1.7, 0.8, -0.5); }
        case STYLE_REEF: { return vec4f(RAMP_SEA, 2.9, 0.1, -1.0); }
        case STYLE_ASH: { return vec4f(RAMP_STONE, 0.75, 0.0, 0.0); }
        case STYLE_BASALT: { return vec4f(RAMP_BASALT, 2.7, 0.0, 1.3); }
        case STYLE_GLACIER: { return vec4f(RAMP_ICE, 2.7, 0.0, 0.9); }
        case STYLE_SHINGLE: { return vec4f(RAMP_PAVING, 2.3, 0.9, 0.0); }
        case STYLE_MAGMA: { return vec4f(RAMP_FIRE, 1.0, 0.0, 0.0); }
        case STYLE_BROOK: { return vec4f(RAMP_FOAM, 0.0, 0.0, 0.0); }
        default: { return vec4f(RAMP_SOIL, 2.4, 0.0, 0.3); }
    }
}

struct Varyings {
    @builtin(position) pixel: vec4f,
    // The first corner, the top's height in art pixels, and the fall at its edge.
    @location(0) @interpolate(flat, either) place: vec4f,
    @location(1) @interpolate(flat, either) solid: vec4f,
    @location(2) @interpolate(flat, either) above: vec4f,
    // The corners' finishes, one field to a vector.
    @location(3) @interpolate(flat, either) ramps: vec4f,
    @location(4) @interpolate(flat, either) tones: vec4f,
    @location(5) @interpolate(flat, either) tufts: vec4f,
    @location(6) @interpolate(flat, either) cracks: vec4f,
}

fn cell_vertex(cell: Cell, corner: vec2f, drop: f32, depth_drop: f32) -> Varyings {
    let first = unwrap(vec2f(cell.place.xy)) + 0.5;
    let height = f32(cell.place.z) * STEP_HEIGHT;
    let styles = cell.styles;
    let finish = transpose(mat4x4f(finish_of(styles.x), finish_of(styles.y), finish_of(styles.z), finish_of(styles.w)));
    let position = clip(project(first + corner, height - drop), height - depth_drop);
    let place = vec4f(first, height, f32(cell.place.w));
    return Varyings(position, place, cell.solid, cell.above, finish[0], finish[1], finish[2], finish[3]);
}

@vertex
fn top_vertex(@builtin(vertex_index) vertex: u32, cell: Cell) -> Varyings {
    return cell_vertex(cell, quad_corner(vertex), 0.0, 0.0);
}

// A strip of six: the cell's diamond, pulled one step down the screen. The whole side takes the
// height of its foot, which is enough to sort it, and lets the GPU skip what is hidden.
@vertex
fn side_vertex(@builtin(vertex_index) vertex: u32, cell: Cell) -> Varyings {
    let lowered = vertex >= 3u;
    let corner = quad_corner(select(vertex, vertex - 2u, lowered)) * (1.0 - globals.top_down);
    return cell_vertex(cell, corner, f32(lowered) * STEP_HEIGHT, STEP_HEIGHT - 0.75);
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
    let stratum = (fract(height * 0.07) * 2.0 - 1.0) * (grain.b - 0.5);
    return clamp((grain.g - 0.5) * 0.3 + stratum * 0.24, -0.17, 0.17);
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
    // 1 for the corner whose finish shows, and 0 for the rest.
    corner: vec4f,
    // One half on its border with another finish, rising to 1 inside.
    share: f32,
}

fn covering(in: Varyings, at: vec2f) -> Covering {
    let kinds = in.ramps * 8.0 + in.tones;
    let own = corner_shares(saturate(at));
    let pooled = own + own.yzwx * vec4f(kinds == kinds.yzwx) + own.zwxy * vec4f(kinds == kinds.zwxy)
        + own.wxyz * vec4f(kinds == kinds.wxyz) + vec4f(0.0, 0.001, 0.002, 0.003);
    let best = max(max(pooled.x, pooled.y), max(pooled.z, pooled.w));
    let winners = step(vec4f(best), pooled);
    // In a tie, the first.
    let earlier = vec4f(0.0, winners.x, winners.x + winners.y, winners.x + winners.y + winners.z);
    return Covering(saturate(winners - earlier), best);
}

// Sparse marks shaped like a small "v": 1 on a blade, 0 elsewhere.
fn tuft(art: vec2f, density: f32) -> f32 {
    let cell = floor(art / vec2f(8.0, 4.0));
    let luck = chance(cell);
    let at = floor(art) - cell * vec2f(8.0, 4.0) - floor(fract(luck * vec2f(97.0, 389.0)) * vec2f(5.0, 2.0));
    return f32(luck < density && at.y >= 0.0 && abs(at.x - 1.5) + at.y == 1.5);
}

// The picture's colour for a ramp and a shade, or what `kept.wgsl` needs in order to draw it later.
fn raised(in: Varyings, paint: vec2f) -> vec4f {
    let depth = round(in.pixel.z * 65535.0);
    let high = floor(depth / 256.0);
    let kept = vec4f(vec2f(palette_place(paint.x, paint.y)), high, depth - high * 256.0) / 255.0;
    return select(vec4f(tone(paint.x, paint.y), picture_alpha(1.0, paint.x == RAMP_FIRE)), kept, globals.keeps > 0.5);
}

// A ramp and a shade.
fn top_paint(in: Varyings, place: vec2f, grain: vec4f, rim: f32) -> vec2f {
    let at = place - in.place.xy;
    let height = in.place.z;
    let art = art_at(in.pixel) + globals.corner;
    let speck = chance(art);

    // The nudge dies away at the cell's border, so that neighbours agree there.
    let ragged = (vec2f(grain.g, grain.b * 0.6 + grain.r * 0.4) - 0.45) * 0.62 + (speck - 0.5) * 0.13;
    let cover = covering(in, at + ragged * saturate(5.0 * min(at, 1.0 - at)));
    let ramp = dot(in.ramps, cover.corner);
    let tufts = dot(in.tufts, cover.corner);
    let cracks = dot(in.cracks, cover.corner);
    let is_molten = ramp == RAMP_FIRE;
    let flows = is_molten || ramp == RAMP_FOAM;
    let current = place / 16.0 + (grain.rg - 0.5) * 0.04 - select(cycle(24.0), cycle(160.0), is_molten);
    let broad = noise(select(place * (23.0 / 1024.0) + height * 0.013, current, flows));

    let patches = broad.r * 0.72 + broad.g * 0.16 + grain.g * 0.12 + (speck - 0.5) * 0.045;
    let contrast = select(0.25, 0.42, tufts > 0.0);
    var shade = dot(in.tones, cover.corner) + contrast * (step(0.42, patches) + step(0.6, patches));
    shade += tuft(art, tufts) * select(-0.7, 0.7, patches < 0.42) - 0.6 * f32(tufts == 0.0 && speck < 0.014);
    // Rock is cracked; reef and weed grow in lumps with sand between, thinning towards their edge.
    shade -= max(cracks, 0.0) * step(grain.b, 0.08) * step(broad.g, 0.55);
    let lump = grain.g * 0.6 + grain.b * 0.4 + (1.0 + cracks) * 0.24 - (1.0 - cover.share) * 0.5;
    shade += min(cracks, 0.0) * (0.9 - 1.2 * step(0.6, lump));
    // Turf stands a little proud of the sand, and high turf catches more light.
    let by_sand = any(in.ramps == vec4f(RAMP_SAND)) && cover.share < 0.57;
    shade = select(shade + min(height, 48.0) * 0.008 * f32(tufts > 0.0), 1.6, by_sand && ramp == RAMP_GRASS);

    let under_step = solidity(in.above, at, fray_of(grain, height + STEP_HEIGHT));
    shade += rim - 0.5 * (step(-0.13, under_step) + step(-0.27, under_step + (speck - 0.5) * 0.07));
    let bare = cracks < 0.0 && lump < 0.44;
    let solid = select(vec2f(ramp, shade), vec2f(RAMP_SAND, 3.0), bare);

    // Lava carries plates of crust, and cools towards its banks.
    let heat = broad.r * 0.9 - broad.b * 0.75 + (cover.share - 1.0) * 0.7;
    let lava = select(vec2f(RAMP_FIRE, floor(heat * 6.0 + 1.0)), vec2f(RAMP_BASALT, 2.0), heat < -0.12);
    // A brook pales towards its banks, and whitens at its lips.
    let shallowness = 0.6 * step(cover.share, 0.8) + 0.3 * step(0.55, broad.r) + 0.7 * step(broad.b, 0.08);
    let brook = select(vec2f(RAMP_SEA, 2.7 + shallowness), vec2f(RAMP_FOAM, 2.0), cover.share < 0.58 || rim > 0.0);
    return select(solid, select(brook, lava, is_molten), flows);
}

@fragment
fn floor_fragment(in: Varyings) -> @location(0) vec4f {
    let place = unproject(art_at(in.pixel), 0.0);
    let paint = top_paint(in, place, grain_at(place), 0.0);
    return vec4f(tone(paint.x, paint.y), 0.0);
}

@fragment
fn top_fragment(in: Varyings) -> @location(0) vec4f {
    let place = unproject(art_at(in.pixel), in.place.z);
    let at = place - in.place.xy;
    let grain = grain_at(place);
    let inside = solidity(in.solid, at, fray_of(grain, in.place.z));
    if inside <= 0.0 {
        discard;
    }
    // A near edge catches the light; a far one is outlined against what lies behind it.
    let facing = outward(in.solid, at);
    let is_near = facing.x + facing.y > 0.0;
    let rim = select(-1.5 * step(inside, 0.07), 0.8 * step(inside, 0.055), is_near);
    let top = top_paint(in, place, grain, rim * min(in.place.w, 1.0));
    // A cliff that faces away shows a rim of bare rock, or it would pass for a step.
    let bare = !is_near && in.place.w > 1.5 && inside < 0.17 + grain.a * 0.08;
    return raised(in, select(top, vec2f(RAMP_ROCK, select(2.4 + step(0.5, grain.b), 0.4, inside < 0.07)), bare));
}

@fragment
fn side_fragment(in: Varyings) -> @location(0) vec4f {
    let height = in.place.z;
    let place = unproject(art_at(in.pixel), height);
    let at = place - in.place.xy;

    // Follow the line of sight down from the top until it meets this step. The fray changes
    // slowly, so its two ends are enough.
    let frays = vec2f(fray_of(grain_at(place), height), fray_of(grain_at(place - STEP_HEIGHT / TILE), height));
    var drop = 0.0;
    for (var tried = STEP_HEIGHT; tried >= 1.0; tried -= 1.0) {
        let reached = at - tried / TILE;
        let is_solid = solidity(in.solid, reached, mix(frays.x, frays.y, tried / STEP_HEIGHT)) > 0.0;
        drop = select(drop, tried, is_solid && max(reached.x, reached.y) < 1.0 && min(reached.x, reached.y) >= 0.0);
    }
    if drop == 0.0 {
        discard;
    }

    let reached = at - drop / TILE;
    let art = art_at(in.pixel) + globals.corner;
    let light = floor(2.0 * dot(outward(in.solid, reached), vec2f(-0.45, 0.9)) + 0.5) * 0.42;
    let is_covered = solidity(in.above, reached, 0.0) > -0.12;
    let surface = dot(in.ramps, covering(in, reached).corner);
    let falls = surface == RAMP_FIRE || surface == RAMP_FOAM;
    let top = select(surface, RAMP_ROCK, is_covered && !falls && surface != RAMP_ICE);
    let lip = select(0.0, 1.0 + floor(chance(vec2f(art.x / 2.0, height)) * 2.3), top != RAMP_ROCK && top != RAMP_ICE);
    let thread = fract(chance(vec2f(art.x, 3.0)) + art.y / 16.0 - select(cycle(0.6), cycle(2.5), top == RAMP_FIRE));
    let cascade = vec2f(top, floor(thread * thread * 3.0 + 0.8));
    let turf = vec2f(top, select(1.2, 2.0, top == RAMP_SNOW) + light * 0.7);

    // Low terraces are banks of soil; all else is rock.
    let face = noise(vec2f(art.x / 128.0, (art.y + height * 0.4) / 256.0));
    let overhung = 0.75 * f32(lip > 0.0 && drop == lip + 1.0);
    let is_soil = top == RAMP_SOIL || (top == RAMP_GRASS && height < 2.5 * STEP_HEIGHT);
    let soil = vec2f(RAMP_SOIL, 1.9 + 0.7 * step(face.a, 0.1));
    let rock = vec2f(RAMP_ROCK, 1.55 + 0.55 * step(0.55, face.b) - 0.85 * step(face.b, 0.1));
    let ice = vec2f(RAMP_ICE, rock.y + 0.3);
    let bank = select(select(rock, soil, is_soil), ice, top == RAMP_ICE) + vec2f(0.0, light - overhung);
    return raised(in, select(select(bank, turf, drop <= lip || top == RAMP_SAND), cascade, falls));
}
