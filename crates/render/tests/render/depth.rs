//! Things pass behind cliffs, trees and masts, in whatever order they are listed.

use std::sync::Arc;

use skerry_frame::{Cutout, Frame, Page, Point, Sprite, Stance};
use skerry_render::Offscreen;
use skerry_world::{RegionBuilder, RegionPos, Tile};

use crate::kit::{differing, frame_of, pixel, screen, sloop, sprite, view_at, world};

/// A meadow, with whatever `build` adds to each column; places count from its middle.
fn meadow(build: impl Fn(&mut RegionBuilder, i64, i64)) -> Frame {
    let mut builder = RegionBuilder::default();
    for (x, y) in (0..32).flat_map(|y| (0..32).map(move |x| (x - 16, y - 16))) {
        builder.push(Tile::Grass, -1, 0);
        build(&mut builder, x, y);
        builder.end_column();
    }
    let mut terrain = world();
    terrain.set_region(RegionPos::new(0, 0), Arc::new(builder.finish()));
    frame_of(&terrain, view_at(16, 16))
}

fn sailor(along: f32) -> Sprite {
    Sprite {
        shadow: None,
        ..sprite("avatar/captain/idle", Point::new(along, along, 0.0), 0.125, 0)
    }
}

/// How many pixels of a sprite show when it is added to a frame.
fn showing(screen: &mut Offscreen, frame: &Frame, sprite: Sprite) -> usize {
    let mut with = frame.clone();
    with.sprites.push(sprite);
    differing(&screen.draw(frame).unwrap(), &screen.draw(&with).unwrap())
}

#[test]
fn a_cliff_hides_whoever_is_behind_it_but_for_their_silhouette() {
    let Some(mut screen) = screen() else { return };
    let cliff = meadow(|column, x, y| {
        column.push(Tile::Rock, 0, if (0..3).contains(&x.min(y)) && x.max(y) < 4 { 12 } else { 0 })
    });
    let whole = showing(&mut screen, &cliff, sailor(6.0));
    assert!(whole > 200);
    assert!(showing(&mut screen, &cliff, sailor(3.6)).abs_diff(whole) < whole / 20);
    assert_eq!(showing(&mut screen, &cliff, sailor(-0.6)), 0);
    let outlined = showing(&mut screen, &cliff, Sprite { silhouette: true, ..sailor(-0.6) });
    assert!(outlined.abs_diff(whole) < whole / 20, "{outlined} of {whole}");
}

#[test]
fn a_silhouette_changes_nothing_in_the_open() {
    let Some(mut screen) = screen() else { return };
    let mut frame = meadow(|_, _, _| {});
    frame.sprites.push(sailor(0.0));
    assert_eq!(showing(&mut screen, &frame, Sprite { silhouette: true, ..sailor(0.0) }), 0);
}

#[test]
fn a_tree_hides_whoever_is_behind_it() {
    let Some(mut screen) = screen() else { return };
    let tree = meadow(|column, x, y| column.push(Tile::Oak, 0, i16::from((x, y) == (0, 0))));
    let (behind, before) =
        (showing(&mut screen, &tree, sailor(-0.6)), showing(&mut screen, &tree, sailor(1.4)));
    assert!(behind * 3 < before, "{behind} behind, {before} in front");
}

#[test]
fn the_order_of_sprites_does_not_matter() {
    let Some(mut screen) = screen() else { return };
    let mut frame = meadow(|_, _, _| {});
    frame.sprites = sloop(Point::default(), 0.875);
    let (behind, before) =
        (showing(&mut screen, &frame, sailor(-1.2)), showing(&mut screen, &frame, sailor(1.2)));
    assert!(behind * 3 < before * 2, "{behind} behind the sails, {before} in front");

    frame.sprites.extend([sailor(-1.2), sailor(1.2)]);
    let forwards = screen.draw(&frame).unwrap();
    // The pieces of one ship meet at equal heights, so they keep their order.
    frame.sprites.rotate_right(2);
    frame.sprites.swap(0, 1);
    assert_eq!(differing(&forwards, &screen.draw(&frame).unwrap()), 0);
}

#[test]
fn pictures_from_pages_made_at_run_time_sort_like_sprites() {
    let Some(mut screen) = screen() else { return };
    let tree = meadow(|column, x, y| column.push(Tile::Oak, 0, i16::from((x, y) == (0, 0))));
    let bare = screen.draw(&tree).unwrap();
    // The left half of a page is one colour, and the right half is clear.
    let page = |colour: [u8; 4]| {
        Arc::new(Page::new([20, 30], [colour.repeat(10), vec![0; 40]].concat().repeat(30)).unwrap())
    };
    let (red, blue) = (page([255, 0, 0, 255]), page([0, 0, 255, 255]));
    let mut draw = |standing: &[(&Arc<Page>, f32, f32)]| {
        let cutout = |&(page, x, y): &(&Arc<Page>, f32, f32)| Cutout {
            page: page.clone(),
            rect: [0, 0, 20, 30],
            at: Point::new(x, y, 0.0),
            stance: Stance::Standing,
            offset: [-10.0, -30.0],
            size: [20.0, 30.0],
            opacity: 1.0,
        };
        screen
            .draw(&Frame { cutouts: standing.iter().map(cutout).collect(), ..tree.clone() })
            .unwrap()
    };
    let both = draw(&[(&red, 1.5, 1.5), (&blue, 4.0, 0.0)]);
    assert_eq!(differing(&bare, &both), 2 * 10 * 30);
    assert!(matches!(pixel(&both, 195, 130), [255, 0, 0, 255]));
    assert!(matches!(pixel(&both, 259, 140), [0, 0, 255, 255]));
    assert!(differing(&bare, &draw(&[(&red, -0.6, -0.6)])) < 100);
    assert_eq!(Page::new([20, 30], vec![0; 7]), None);
}
