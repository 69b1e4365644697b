// Round things that lie flat: foam on the sea, and markers over the world.

// A marker shows over grass and pebbles, and passes behind legs and hulls.
const CLEARANCE = 3.0;

struct Mark {
    // Its two ends, in art pixels of the target; they are one point unless it is a streak.
    @location(0) ends: vec4f,
    // Its radius in tiles, 1 for a ring, and its height in art pixels.
    @location(1) shape: vec3f,
    @location(2) colour: vec4f,
}

struct Varyings {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat, either) ends: vec4f,
    @location(1) @interpolate(flat, either) shape: vec2f,
    @location(2) @interpolate(flat, either) colour: vec4f,
}

@vertex
fn mark_vertex(@builtin(vertex_index) vertex: u32, mark: Mark) -> Varyings {
    let reach = (mark.shape.x + 0.2) * TILE * select(vec2f(1.42, 0.71), vec2f(1.0), is_top_down());
    let least = min(mark.ends.xy, mark.ends.zw) - reach;
    let most = max(mark.ends.xy, mark.ends.zw) + reach;
    return Varyings(clip(mix(least, most, quad_corner(vertex)), mark.shape.z + CLEARANCE), mark.ends, mark.shape.xy, mark.colour);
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
