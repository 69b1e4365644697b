use skerry_world::{Generator, GeneratorVersion, Seed, Tile, TilePos};

use super::*;

fn world(seed: &str) -> Terrain {
    Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new(seed).unwrap()))
}

fn view_at(x: i64, y: i64) -> View {
    View { origin: [x, y], ..View::default() }
}

/// Streams until nothing more is asked for, and returns what is in view with the jobs it took.
fn settle(
    landscape: &mut Landscape,
    terrain: &Terrain,
    view: &View,
) -> (Vec<Arc<RegionMesh>>, usize) {
    let (mut regions, mut total) = (Vec::new(), 0);
    loop {
        let mut jobs = Vec::new();
        landscape.stream(terrain, view, &mut |job| jobs.push(job), &mut regions);
        if jobs.is_empty() {
            return (regions, total);
        }
        total += jobs.len();
        jobs.into_iter().for_each(|job| job());
    }
}

#[test]
fn the_region_under_the_camera_is_built_first() {
    let (mut landscape, mut jobs, mut regions) = (Landscape::default(), Vec::new(), Vec::new());
    let (terrain, view) = (world("first"), view_at(80, -48));
    landscape.stream(&terrain, &view, &mut |job| jobs.push(job), &mut regions);
    assert!(regions.is_empty() && !landscape.is_complete());

    jobs.remove(0)();
    landscape.stream(&terrain, &view, &mut drop, &mut regions);
    assert_eq!(regions.iter().map(|mesh| mesh.origin).collect::<Vec<_>>(), [[64, -64]]);
}

#[test]
fn every_tile_on_screen_has_its_region_listed() {
    let view = View { size: [1920, 1080], scale: 1.0, ..view_at(1_000_000_007, -999_999_937) };
    let (regions, _) = settle(&mut Landscape::default(), &world("cover"), &view);
    for (right, down) in
        (0..=1920).step_by(40).flat_map(|x| (0..=1080).step_by(40).map(move |y| (x, y)))
    {
        let point = view.to_world([right as f32, down as f32], 0.0);
        let tile = TilePos::new(
            view.origin[0] + point.x.floor() as i64,
            view.origin[1] + point.y.floor() as i64,
        );
        let origin = tile.region().origin();
        assert!(regions.iter().any(|mesh| mesh.origin == [origin.x, origin.y]), "{tile:?}");
    }
}

#[test]
fn an_edit_rebuilds_only_its_neighbourhood() {
    let (mut landscape, mut terrain, view) = (Landscape::default(), world("edit"), view_at(16, 16));
    settle(&mut landscape, &terrain, &view);
    assert_eq!(settle(&mut landscape, &terrain, &view).1, 0);

    let home = RegionPos::new(0, 0);
    let tower =
        terrain.region(home).with_stack(TilePos::new(16, 16).column(), &[(Tile::Rock, -12, 40)]);
    terrain.set_region(home, Arc::new(tower));
    let (regions, jobs) = settle(&mut landscape, &terrain, &view);
    assert_eq!(jobs, 1);
    assert!(regions.iter().flat_map(|mesh| &mesh.tops).any(|cell| cell.level == 40));
}

#[test]
fn a_job_for_the_last_world_is_not_shown_in_the_next() {
    let (mut landscape, mut jobs, mut regions) = (Landscape::default(), Vec::new(), Vec::new());
    landscape.stream(&world("old"), &view_at(0, 0), &mut |job| jobs.push(job), &mut regions);
    landscape.stream(&world("new"), &view_at(0, 0), &mut drop, &mut regions);
    jobs.into_iter().for_each(|job| job());
    landscape.stream(&world("new"), &view_at(0, 0), &mut drop, &mut regions);
    assert!(regions.is_empty());
}

#[test]
fn meshes_left_behind_are_freed() {
    let (mut landscape, terrain) = (Landscape::default(), world("far"));
    let left = Arc::downgrade(&settle(&mut landscape, &terrain, &view_at(0, 0)).0[0]);
    assert!(left.upgrade().is_some());
    settle(&mut landscape, &terrain, &view_at(500, 0));
    assert!(left.upgrade().is_none());
}
