//! Pixels stay square and stay put, wherever the camera is.

use skerry_frame::{Frame, Point, View};
use skerry_render::{Gpu, Picture, Renderer};

use crate::kit::{differing, frame_of, pixel, screen, view_at, world};

#[test]
fn a_whole_scale_only_enlarges_each_art_pixel() {
    let Some(mut screen) = screen() else { return };
    let small = screen.draw(&frame_of(&world(), view_at(0, 0))).unwrap();
    for scale in [2, 3, 5] {
        let view = View { size: [400 * scale, 240 * scale], scale: scale as f32, ..view_at(0, 0) };
        let large = screen.draw(&frame_of(&world(), view)).unwrap();
        for (x, y) in (0..large.height).flat_map(|y| (0..large.width).map(move |x| (x, y))) {
            assert_eq!(
                pixel(&large, x, y),
                pixel(&small, x / scale, y / scale),
                "{x},{y} at ×{scale}"
            );
        }
    }
}

/// As on a window, whose picture takes no copies. The width must be a multiple of 64.
fn draw_by_shading(gpu: &Gpu, frame: &Frame) -> Picture {
    let ([width, height], format) = (frame.view.size, wgpu::TextureFormat::Rgba8Unorm);
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    });
    let buffer = &gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (width * height * 4).into(),
        usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let target = texture.create_view(&Default::default());
    Renderer::new(gpu, format).unwrap().draw(frame, &target).unwrap();
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * 4), ..Default::default() };
    let to = wgpu::TexelCopyBufferInfo { buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), to, texture.size());
    gpu.queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    Picture { width, height, rgba: buffer.get_mapped_range(..).unwrap().to_vec() }
}

#[test]
fn enlarging_by_copies_and_by_shading_give_the_same_picture() {
    let Some(mut screen) = screen() else { return };
    for (scale, aside) in [(2.0, 0.03), (3.0, 0.05), (3.0, 0.09)] {
        let centre = Point::new(aside, 0.0, 0.0);
        let frame = frame_of(&world(), View { size: [384, 251], scale, centre, ..view_at(0, 0) });
        let copied = screen.draw(&frame).unwrap();
        assert_eq!(differing(&copied, &draw_by_shading(screen.gpu(), &frame)), 0, "×{scale}");
    }
}

#[test]
fn between_whole_scales_only_the_seams_are_blended() {
    let Some(mut screen) = screen() else { return };
    let small = screen.draw(&frame_of(&world(), view_at(0, 0))).unwrap();
    let large = screen
        .draw(&frame_of(&world(), View { size: [1000, 600], scale: 2.5, ..view_at(0, 0) }))
        .unwrap();
    let middle = |art: u32| ((art as f32 + 0.5) * 2.5) as u32;
    for (x, y) in (0..small.height).flat_map(|y| (0..small.width).map(move |x| (x, y))) {
        let (got, wanted) = (pixel(&large, middle(x), middle(y)), pixel(&small, x, y));
        assert!(got.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 1), "{x},{y}");
    }
}

#[test]
fn panning_slides_the_picture_and_changes_nothing_in_it() {
    let Some(mut screen) = screen() else { return };
    let view = View { size: [600, 360], scale: 3.0, ..view_at(-3, -3) };
    let before = screen.draw(&frame_of(&world(), view)).unwrap();
    for device_pixels in [1, 2, 7] {
        let slide = device_pixels as f32 / view.scale;
        let centre = view.projection.unproject([slide, slide], 0.0);
        let after = screen.draw(&frame_of(&world(), View { centre, ..view })).unwrap();
        // Refraction reads a pixel to the side, which the very edge lacks.
        for (x, y) in (0..340).flat_map(|y| (10..580).map(move |x| (x, y))) {
            assert_eq!(
                pixel(&after, x, y),
                pixel(&before, x + device_pixels, y + device_pixels),
                "{x},{y}"
            );
        }
    }
}

#[test]
fn a_place_looks_the_same_from_either_side_of_the_wrap() {
    let Some(mut screen) = screen() else { return };
    let from =
        |x: i64, y: i64| View { centre: Point::new(-x as f32, -y as f32, 0.0), ..view_at(x, y) };
    let plain = screen.draw(&frame_of(&world(), from(0, 0))).unwrap();
    for (x, y) in [(-1, 0), (0, -1), (-5, -9)] {
        let wrapped = screen.draw(&frame_of(&world(), from(x, y))).unwrap();
        assert!(
            differing(&plain, &wrapped) < 50,
            "{} pixels from {x},{y}",
            differing(&plain, &wrapped)
        );
    }
}
