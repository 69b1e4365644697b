// What is laid over the enlarged picture at the display's resolution: a board's own art and
// tokens, the grid and the fog, then tints and lines. The heights say what stands in front.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var heights: texture_2d<f32>;
@group(1) @binding(2) var nearest: sampler;
@group(2) @binding(0) var page: texture_2d<f32>;

// How far above its floor a pixel may be and still count as floor: a path, or a shadow.
const FLOOR_MARGIN = 1.0;
// How strongly a tint shows through what stands in front of it.
const HIDDEN_TINT = 0.4;

fn height_under(position: vec4f) -> f32 {
    let at = art_under(position) / globals.coarseness / vec2f(textureDimensions(heights));
    return textureSampleLevel(heights, nearest, at, 0.0).r * 1024.0 - 32.0;
}

fn output_clip(pixel: vec2f) -> vec4f {
    return vec4f((pixel / globals.output_size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

fn on_output(place: vec2f, height: f32) -> vec4f {
    return output_clip((project(place, height) - globals.output_offset) * globals.scale);
}

// A parallelogram at one height, which is how every stance lands on the screen.
struct Cutout {
    // Its top left corner in tiles, its height, and 1 if the corner counts from tile (0, 0).
    @location(0) place: vec4f,
    // Its top and left edges, in tiles.
    @location(1) edges: vec4f,
    // How high its top and bottom edges reach above its floor, its opacity, and 1 if it is flat.
    @location(2) look: vec4f,
    @location(3) rect: vec4u,
}

struct CutoutVaryings {
    @builtin(position) pixel: vec4f,
    // In the page's texels, and then in tiles.
    @location(0) at: vec4f,
    @location(1) rise: f32,
    @location(2) @interpolate(flat, either) rect: vec4f,
    // Its height, its opacity, and 1 if it is flat.
    @location(3) @interpolate(flat, either) look: vec3f,
}

@vertex
fn cutout_vertex(@builtin(vertex_index) vertex: u32, cutout: Cutout) -> CutoutVaryings {
    let along = quad_corner(vertex);
    let corner = cutout.place.xy - globals.wrapped_by * cutout.place.w;
    let place = corner + along.x * cutout.edges.xy + along.y * cutout.edges.zw;
    let rect = vec4f(cutout.rect);
    return CutoutVaryings(
        on_output(place, cutout.place.z),
        vec4f(rect.xy + along * rect.zw, place),
        mix(cutout.look.x, cutout.look.y, along.y),
        rect,
        vec3f(cutout.place.z, cutout.look.zw),
    );
}

@fragment
fn cutout_fragment(in: CutoutVaryings) -> @location(0) vec4f {
    // Enlarged texels stay square, as the world's do; shrunk ones come from a smaller level.
    let across = dpdx(in.at.xy);
    let down = dpdy(in.at.xy);
    let stride = max(sqrt(across * across + down * down), vec2f(1e-4));
    let level = clamp(log2(max(stride.x, stride.y)) - 0.5, 0.0, 3.0);
    let seam = round(in.at.xy);
    let sharpened = select(in.at.xy, seam + clamp((in.at.xy - seam) / stride, vec2f(-0.5), vec2f(0.5)), stride < vec2f(1.0));
    // It keeps clear of its neighbours in the page.
    let inset = min(vec2f(exp2(ceil(level)) - 0.5), in.rect.zw / 2.0);
    let at = clamp(sharpened, in.rect.xy + inset, in.rect.xy + in.rect.zw - inset);
    let colour = textureSampleLevel(page, tiling, at / vec2f(textureDimensions(page)), level);

    let in_front = height_under(in.pixel) > in.look.x + max(in.rise, 0.0) + FLOOR_MARGIN;
    let has_no_floor = in.look.z > 0.5 && floor_code(in.at.zw) < FLOOR_GROUND;
    let under = textureLoad(picture, vec2i(art_under(in.pixel) / globals.coarseness), 0).a;
    let bare = select(saturate((under - UNPRINTABLE) / (1.0 - UNPRINTABLE)), 1.0, in.rise > 0.0 || under == 0.0);
    return colour * in.look.y * bare * f32(!in_front && !has_no_floor);
}

// A dark line with a pale one beside it, so that the grid reads on any ground.
fn grid_lines(place: vec2f) -> vec4f {
    let pixels_apart = globals.scale * select(14.3, TILE, is_top_down());
    let past = (fract(place + 0.5) - 0.5) * pixels_apart;
    let reach = 0.55 * globals.pixel_ratio + 0.5;
    let dark = saturate(reach - abs(past));
    let pale = saturate(reach - abs(past - 1.1 * globals.pixel_ratio));
    return vec4f(0.0, 0.0, 0.01, 0.3) * max(dark.x, dark.y) + vec4f(0.13) * max(pale.x, pale.y);
}

@fragment
fn veil_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let art = art_under(position);
    let height = max(height_under(position), 0.0);
    let level = round(height / STEP_HEIGHT);
    let is_level = abs(height - level * STEP_HEIGHT) < FLOOR_MARGIN;
    let on_floor = unproject(art, level * STEP_HEIGHT);
    let code = floor_code(on_floor);
    let is_floor = is_level && code > 0.0 && max(code - FLOOR_GROUND, 0.0) == level;
    var veil = grid_lines(on_floor) * globals.grid * f32(is_floor);

    // Fog is cut in art pixels. Its billows lie at sea level, so they give no relief away.
    let pixel = floor(art) + 0.5;
    let thickness = textureSampleLevel(tile_map, tiling, unproject(pixel, height) / MAP_TILES, 0.0).b;
    if thickness > 0.2 {
        let billows = noise(unproject(pixel, 0.0) / 32.0 + vec2f(cycle(240.0), -cycle(400.0)));
        let threshold = dither(pixel);
        let cover = floor(saturate((thickness + (billows.g - 0.5) * 0.14 - 0.28) * 5.0) * 3.0 + threshold * 0.9) / 3.0;
        let shade = floor((billows.r * 0.7 + billows.g * 0.3) * 5.0 + threshold * 0.8) / 5.0;
        let fog = vec4f(FOG_COLOUR * (0.7 + 0.6 * shade), 1.0) * min(cover, 1.0) * globals.fog;
        veil = fog + veil * (1.0 - fog.a);
    }
    return veil;
}

// A tint's corner in tiles and its size, or a line's ends in device pixels.
struct Stroke {
    @location(0) ends: vec4f,
    // A tint's height, or a line's radius.
    @location(1) measure: f32,
    @location(2) colour: vec4f,
}

struct StrokeVaryings {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat, either) ends: vec4f,
    @location(1) @interpolate(flat, either) measure: f32,
    @location(2) @interpolate(flat, either) colour: vec4f,
}

fn stroked(position: vec4f, stroke: Stroke) -> StrokeVaryings {
    return StrokeVaryings(position, stroke.ends, stroke.measure, vec4f(stroke.colour.rgb, 1.0) * stroke.colour.a);
}

@vertex
fn tint_vertex(@builtin(vertex_index) vertex: u32, tint: Stroke) -> StrokeVaryings {
    return stroked(on_output(tint.ends.xy + quad_corner(vertex) * tint.ends.zw, tint.measure), tint);
}

@fragment
fn tint_fragment(in: StrokeVaryings) -> @location(0) vec4f {
    return in.colour * select(1.0, HIDDEN_TINT, height_under(in.pixel) > in.measure + 2.0 * FLOOR_MARGIN);
}

@vertex
fn line_vertex(@builtin(vertex_index) vertex: u32, line: Stroke) -> StrokeVaryings {
    let corner = quad_corner(vertex);
    let along = normalize(line.ends.zw - line.ends.xy + vec2f(1e-3, 0.0)) * (line.measure + 1.0);
    let reach = (corner.x * 2.0 - 1.0) * along + (corner.y * 2.0 - 1.0) * vec2f(-along.y, along.x);
    return stroked(output_clip(mix(line.ends.xy, line.ends.zw, corner.x) + reach), line);
}

@fragment
fn line_fragment(in: StrokeVaryings) -> @location(0) vec4f {
    let along = in.ends.zw - in.ends.xy;
    let offset = in.pixel.xy - in.ends.xy;
    let off = length(offset - along * saturate(dot(offset, along) / max(dot(along, along), 1e-6)));
    return in.colour * saturate(in.measure + 0.5 - off);
}
