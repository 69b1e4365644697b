// Enlarges the picture from art pixels to the display's, and draws the plates behind labels.

@group(1) @binding(0) var picture: texture_2d<f32>;

// This is the one pass over every device pixel, so all that can be is worked out at its corners.
struct Enlarged {
    @builtin(position) pixel: vec4f,
    // In pixels of the picture.
    @location(0) at: vec2f,
    // 0 on a clear background, and otherwise 1.
    @location(1) @interpolate(flat, either) least_alpha: f32,
}

// One triangle that covers the output.
fn enlarged(vertex: u32) -> Enlarged {
    let corner = quad_corner(vertex) * 2.0;
    let at = art_under(vec4f(corner * globals.output_size, 0.0, 1.0)) / globals.coarseness;
    let position = vec4f((corner * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    return Enlarged(position, at, f32(globals.background != BACKGROUND_CLEAR));
}

@vertex
fn enlarge_vertex(@builtin(vertex_index) vertex: u32) -> Enlarged {
    return enlarged(vertex);
}

// Across only, on a sheet that has a row for each of the picture's.
@vertex
fn widen_vertex(@builtin(vertex_index) vertex: u32) -> Enlarged {
    var out = enlarged(vertex);
    out.at.y = quad_corner(vertex).y * 2.0 * globals.size.y / globals.coarseness;
    return out;
}

// Alpha is all or nothing.
fn finished(in: Enlarged, colour: vec4f) -> vec4f {
    return vec4f(colour.rgb, select(in.least_alpha, 1.0, colour.a > 0.01));
}

@fragment
fn whole_scale_fragment(in: Enlarged) -> @location(0) vec4f {
    return finished(in, textureLoad(picture, vec2i(in.at), 0));
}

// Only the one device pixel that straddles two art pixels is blended, so that all art pixels look
// equally wide and none flickers while the zoom changes.
@fragment
fn any_scale_fragment(in: Enlarged) -> @location(0) vec4f {
    let at = in.at;
    let seam = round(at);
    let sharpened = seam + clamp((at - seam) * max(globals.scale * globals.coarseness, 1.0), vec2f(-0.5), vec2f(0.5));
    return finished(in, textureSampleLevel(picture, tiling, sharpened / vec2f(textureDimensions(picture)), 0.0));
}

struct Plate {
    // Left, top, right and bottom, in device pixels.
    @location(0) bounds: vec4f,
    // Opacity, the height of a bubble's tail, and the corners' radius.
    @location(1) form: vec3f,
}

struct PlateVaryings {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat, either) bounds: vec4f,
    @location(1) @interpolate(flat, either) form: vec3f,
}

@vertex
fn plate_vertex(@builtin(vertex_index) vertex: u32, plate: Plate) -> PlateVaryings {
    let at = mix(plate.bounds.xy, plate.bounds.zw, quad_corner(vertex)) / globals.output_size;
    return PlateVaryings(vec4f((at * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0), plate.bounds, plate.form);
}

@fragment
fn plate_fragment(in: PlateVaryings) -> @location(0) vec4f {
    let tail = in.form.y;
    let radius = in.form.z;
    let half = (in.bounds.zw - in.bounds.xy - vec2f(0.0, tail)) / 2.0;
    let at = in.pixel.xy - in.bounds.xy - half;
    // Device pixels inside the edge.
    let in_body = radius - length(max(abs(at) - half + radius, vec2f(0.0)));
    let in_tail = min((half.y + tail - at.y - abs(at.x)) * 0.7, at.y);
    let inside = select(in_body, max(in_body, in_tail), tail > 0.0);
    let bubble = vec4f(mix(tone(RAMP_IRON, 1.0), tone(RAMP_CLOTH, 4.0), saturate(inside - radius * 0.15)), 1.0);
    let plate = select(vec4f(tone(RAMP_IRON, 0.6), 0.74), bubble, tail > 0.0);
    return vec4f(plate.rgb, plate.a * in.form.x * saturate(inside + 0.5));
}
