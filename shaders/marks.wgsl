// Round things that lie flat: foam on the sea, markers over the world and pools of light; and flecks.

// A marker shows over grass and pebbles, and passes behind legs and hulls.
const CLEARANCE = 3.0;

struct Mark {
    // Its two ends, in art pixels of the target; they are one point unless it is a streak.
    @location(0) ends: vec4f,
    // Its radius in tiles (in art pixels for a fleck), 1 for a ring, and its height in art pixels.
    @location(1) shape: vec3f,
    @location(2) colour: vec4f,
}

struct Varyings {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat, either) ends: vec4f,
    @location(1) @interpolate(flat, either) shape: vec2f,
    @location(2) @interpolate(flat, either) colour: vec4f,
}

fn corner_of(mark: Mark, vertex: u32) -> vec2f {
    let reach = (mark.shape.x + 0.2) * TILE * select(vec2f(1.42, 0.71), vec2f(1.0), is_top_down());
    let least = min(mark.ends.xy, mark.ends.zw) - reach;
    let most = max(mark.ends.xy, mark.ends.zw) + reach;
    return mix(least, most, quad_corner(vertex));
}

@vertex
fn mark_vertex(@builtin(vertex_index) vertex: u32, mark: Mark) -> Varyings {
    return Varyings(clip(corner_of(mark, vertex), mark.shape.z + CLEARANCE), mark.ends, mark.shape.xy, mark.colour);
}

// In tiles, to the line between its ends.
fn distance_to(in: Varyings) -> f32 {
    let start = unproject(in.ends.xy, 0.0);
    let along = unproject(in.ends.zw, 0.0) - start;
    let offset = unproject(art_at(in.pixel), 0.0) - start;
    return length(offset - along * saturate(dot(offset, along) / max(dot(along, along), 1e-6)));
}

@fragment
fn ripple_fragment(in: Varyings) -> @location(0) vec4f {
    let distance = distance_to(in);
    let filled = saturate(1.8 * (1.0 - distance / max(in.shape.x, 0.01)));
    let ring = saturate(1.5 - abs(distance - in.shape.x) * 11.0);
    return vec4f(0.0, 0.0, 0.0, in.colour.a * mix(filled, ring, in.shape.y));
}

@fragment
fn marker_fragment(in: Varyings) -> @location(0) vec4f {
    let off = abs(distance_to(in) - in.shape.x);
    // A dark edge keeps it readable on sand and foam.
    let edge = vec4f(in.colour.rgb * 0.3, in.colour.a * 0.45 * step(off, 0.12));
    return select(edge, in.colour, off < 0.06);
}

@vertex
fn light_vertex(@builtin(vertex_index) vertex: u32, mark: Mark) -> Varyings {
    let span = ceil((globals.size + vec2f(0.0, LIGHT_MARGIN)) / LIGHT_PIXEL) * LIGHT_PIXEL;
    let position = vec4f((corner_of(mark, vertex) / span * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    return Varyings(position, mark.ends, mark.shape.xy, mark.colour);
}

@fragment
fn light_fragment(in: Varyings) -> @location(0) vec4f {
    let start = unproject(in.ends.xy, 0.0);
    let along = unproject(in.ends.zw, 0.0) - start;
    let offset = unproject(in.pixel.xy * LIGHT_PIXEL, 0.0) - start;
    let reached = saturate(dot(offset, along) / max(dot(along, along), 1e-6));
    let off = length(offset - along * reached) / in.shape.x;
    let pool = saturate(1.0 - off);
    let beam = saturate(2.5 - 2.5 * off / (0.08 + reached)) * (1.0 - reached * reached);
    return vec4f(in.colour.rgb * in.colour.a * select(pool * (0.35 + 0.9 * pool), beam, dot(along, along) > 0.0), 0.0);
}

// As thick along the screen's nearer axis as it is wide, so that it steps as a drawn line does.
@vertex
fn fleck_vertex(@builtin(vertex_index) vertex: u32, mark: Mark) -> Varyings {
    let corner = quad_corner(vertex) * 2.0 - 1.0;
    let run = mark.ends.zw - mark.ends.xy;
    let across = select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), abs(run.x) > abs(run.y));
    let reach = select(across * corner.y, corner, all(run == vec2f(0.0))) * mark.shape.x;
    let pixel = select(mark.ends.xy, mark.ends.zw, corner.x > 0.0) + 0.51 + reach;
    return Varyings(clip(pixel, mark.shape.z + CLEARANCE), mark.ends, mark.shape.xy, mark.colour);
}

@fragment
fn fleck_fragment(in: Varyings) -> @location(0) vec4f {
    // A large dot is a lumpy puff, lit from above.
    let radius = in.shape.x;
    let off_centre = art_at(in.pixel) - in.ends.xy - 0.51;
    let lumps = noise(off_centre / (radius * 26.0) + radius * 0.004 + in.colour.a * 0.05).b;
    let offset = off_centre * vec2f(1.0, 1.15) * (1.35 - 0.55 * min(lumps, 0.63));
    let is_puff = radius > 1.0 && all(in.ends.xy == in.ends.zw);
    let shade = select(vec3f(1.0), vec3f(0.8, 0.82, 0.9), is_puff && length(offset + radius * vec2f(0.2, 0.3)) > radius);
    return vec4f(in.colour.rgb * shade, in.colour.a * f32(!is_puff || length(offset) < radius));
}
