// Enlarges the picture from art pixels to the display's, and draws the plates behind labels.

@group(1) @binding(0) var picture: texture_2d<f32>;

fn picture_pixel(position: vec4f) -> vec2f {
    return art_under(position) / globals.coarseness;
}

// Alpha is all or nothing, and only a clear background has none.
fn finished(colour: vec4f) -> vec4f {
    return vec4f(colour.rgb, f32(colour.a > 0.01 || globals.background != BACKGROUND_CLEAR));
}

@fragment
fn whole_scale_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return finished(textureLoad(picture, vec2i(picture_pixel(position)), 0));
}

// Only the one device pixel that straddles two art pixels is blended, so that all art pixels look
// equally wide and none flickers while the zoom changes.
@fragment
fn any_scale_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let at = picture_pixel(position);
    let seam = round(at);
    let sharpened = seam + clamp((at - seam) * max(globals.scale * globals.coarseness, 1.0), vec2f(-0.5), vec2f(0.5));
    return finished(textureSampleLevel(picture, tiling, sharpened / vec2f(textureDimensions(picture)), 0.0));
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
