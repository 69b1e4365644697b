// The shadows of clouds, multiplied over everything.

const CLOUD_SHADE = vec3f(0.19, 0.16, 0.07);

@fragment
fn cloud_fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let place = unproject(art_at(position), 0.0);
    let banks = smooth_noise(place * (5.0 / 1024.0) + vec2f(-cycle(400.0), cycle(1000.0)));
    let billows = noise(place * (19.0 / 1024.0) + vec2f(-cycle(90.0), cycle(300.0)));
    let cover = banks.r * 0.56 + banks.g * 0.26 + billows.g * 0.1 + billows.b * 0.08;
    let thickness = cover + (dither(art_at(position)) - 0.5) * 0.022;
    return vec4f(1.0 - CLOUD_SHADE * 0.5 * (step(0.585, thickness) + step(0.62, thickness)), 1.0);
}
