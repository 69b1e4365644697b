//! Maps that other people made, which lie in `shared/maps` beside the repository where that exists.

use std::fs;
use std::path::{Path, PathBuf};

use skerry_maps::{Imported, Progress, Resolver, Unread, import_tiled};

use super::kit::tiles_at;

struct Disk(PathBuf);

impl Resolver for Disk {
    fn read(&mut self, path: &str, _: usize) -> Result<Vec<u8>, Unread> {
        fs::read(self.0.join(path)).map_err(|_| Unread::Missing)
    }

    fn list(&mut self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn locate(&self, path: &str) -> String {
        path.into()
    }
}

/// Each map's path, what it became, and the rest of its row of `counts.tsv`.
fn public_maps() -> Vec<(PathBuf, Imported, Vec<String>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/maps");
    let Ok(counts) = fs::read_to_string(folder.join("counts.tsv")) else {
        eprintln!("skipped: there are no public maps in {}", folder.display());
        return Vec::new();
    };
    let import = |line: &str| {
        let row: Vec<_> = line.split('\t').map(String::from).collect();
        let path = folder.join(&row[0]);
        let (bytes, mut disk) = (fs::read(&path).unwrap(), Disk(path.parent().unwrap().into()));
        let imported = import_tiled(&row[0], &bytes, &mut disk, &Progress::default());
        (path, imported.unwrap_or_else(|error| panic!("{}: {error}", row[0])), row)
    };
    counts.lines().skip(1).map(import).collect()
}

#[test]
fn public_maps_give_their_true_counts() {
    for (path, imported, row) in public_maps() {
        assert_eq!(
            [imported.cells, imported.objects].map(|it| it.to_string()),
            row[5..7],
            "{path:?}"
        );
        imported.map.board.check().unwrap();
        let lacks_images =
            imported.warnings.iter().any(|it| it.contains("the image") && it.contains("missing"));
        assert_eq!(lacks_images, row[7].contains("images left out"), "{path:?}");
    }
}

#[test]
fn each_column_holds_the_tiles_that_the_tiled_crate_reads_there() {
    let (maps, mut compared) = (public_maps(), 0);
    for (path, imported, row) in &maps {
        // Only on these is a cell always on the tile of the same place, and named by its number.
        let is_plain = matches!(&*row[1], "orthogonal" | "isometric")
            && !["infinite", "image-collection"].iter().any(|it| row[7].contains(it));
        // That crate cannot read them all.
        let Some(theirs) = tiled::Loader::new().load_tmx_map(path).ok().filter(|_| is_plain) else {
            continue;
        };
        compared += 1;
        let layers: Vec<_> =
            theirs.layers().filter(|it| it.visible).filter_map(|it| it.as_tile_layer()).collect();
        for at in imported.map.board.rect().tiles() {
            let tiles = layers.iter().filter_map(|layer| layer.get_tile(at.x as i32, at.y as i32));
            let expected = tiles.map(|tile| {
                let class =
                    tile.get_tile().map(|it| it.user_type.clone()).filter(|it| !it.is_empty());
                class.unwrap_or(format!("{} {}", tile.get_tileset().name, tile.id()))
            });
            let found =
                tiles_at(&imported.map, at.x, at.y).into_iter().map(|tile| tile.name.to_string());
            assert_eq!(
                found.collect::<Vec<_>>(),
                expected.collect::<Vec<_>>(),
                "{path:?} at {at:?}"
            );
        }
    }
    assert!(maps.is_empty() || compared >= 4, "only {compared} were compared");
}
