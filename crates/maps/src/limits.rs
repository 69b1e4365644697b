//! Every bound on map files, with its reason.

/// An exported file's name, which leaves room for a tileset's suffix within every system's 255 bytes.
pub const MAX_FILE_STEM_BYTES: usize = 200;
/// Pixels along the side of an exported tileset's image: the largest texture that every device takes.
pub const MAX_SHEET_SIDE: usize = 2048;
/// Pixels in all the tilesets of an export: 32 full images, where the built-in art needs two.
pub const MAX_TILESET_PIXELS: usize = 128 << 20;
/// Imported pictures that an export keeps decoded at once: sixteen of the largest.
pub const MAX_DECODED_BYTES: usize = 256 << 20;
/// Cells over all layers of an export, empty ones too: a TMJ of 16 MB, which a hilly board of 256×256
/// fits. A map with more is written in chunks, which leave the empty parts out.
pub const MAX_DENSE_CELLS: usize = 8 << 20;
/// Pixels along the side of a Universal VTT picture: what browsers draw well.
pub const MAX_UVTT_SIDE: u32 = 8192;

/// A map or a picture to import: above a TMJ of the largest board, or a lossless battle map.
pub const MAX_IMPORT_BYTES: usize = 256 << 20;
/// A picture to import: a battle map of 64×64 squares at 140 pixels, or a photo of 64 megapixels.
pub const MAX_PICTURE_PIXELS: u64 = 81_000_000;
/// Those pixels with four channels of 8 bits. Deeper pictures have fewer.
pub const MAX_PICTURE_BYTES: u64 = 4 * MAX_PICTURE_PIXELS;
/// Decoded pictures up to this size are given their memory on trust. Larger ones must first show
/// that they are whole and no bomb, so that a refusal stays under 200 MB.
pub const MAX_TRUSTED_BYTES: u64 = 128 << 20;
/// Times its file's size that such a picture may take: nearly what a blank one does.
pub const MAX_EXPANSION: u64 = 900;
/// Pixels along a picture to import: above the tallest strip of tiles, and as many as a JPEG can have.
pub const MAX_SOURCE_SIDE: u32 = 65_535;
/// Pixels along a page of imported art: so little under a texture's that even noise fits a blob.
pub const PAGE_SIDE: u32 = 2040;
/// A battle map is reduced to this many pixels: 96 MB of textures, which a phone can spare.
pub const MAX_BATTLE_MAP_PIXELS: u64 = 24_000_000;
/// Steps from a height map's black to its white: all the levels that a board has.
pub const MAX_RELIEF: u8 = 64;

/// Attributes in all of a Tiled map's files, with three for each element but a cell: 100,000 objects.
pub const MAX_TILED_NODES: usize = 1_000_000;
/// Elements within elements: groups nested far deeper than anyone's.
pub const MAX_TILED_DEPTH: usize = 48;
/// Cells in all of a Tiled map's layers, empty ones too: 64 layers of the largest board.
pub const MAX_CLAIMED_CELLS: u64 = 64 << 20;
/// Cells that are not empty: the largest board filled eight times over, in 64 MB.
pub const MAX_FILLED_CELLS: usize = 8 << 20;
/// Many times the layers of an export, which has some for each height.
pub const MAX_TILED_LAYERS: usize = 4096;
/// Ten times the tilesets of a large game.
pub const MAX_TILESETS: usize = 1024;
/// As many templates as a large game has kinds of thing.
pub const MAX_TEMPLATES: usize = 4096;
/// All of a map's external tilesets and templates together, where a large one has a megabyte.
pub const MAX_REFERENCED_BYTES: usize = 64 << 20;
/// Images that one map reads, where a large collection has a thousand.
pub const MAX_TILED_IMAGES: usize = 8192;
/// Pixels in those images, which are in memory together: six sheets of 4,096 a side.
pub const MAX_TILED_PIXELS: u64 = 101_000_000;
/// Pages of art that a Tiled map is packed into: 200 MB of textures, where most maps need part of one.
pub const MAX_ART_PAGES: usize = 12;
/// Copies of an image layer that repeats: a backdrop of small patterns, and an eighth of a board's prints.
pub const MAX_IMAGE_REPEATS: usize = 2048;
/// Unused tiles that come along for the palette: more than anyone scrolls through.
pub const MAX_SPARE_TILES: usize = 4096;
/// The pixels of those tiles, which every guest fetches: about one page.
pub const MAX_SPARE_PIXELS: usize = 4 << 20;
/// A place or a length in a Tiled map, in pixels or cells: beyond all that Tiled itself can hold.
pub const MAX_COORDINATE: f64 = 4e9;
/// How far a picture reaches from its anchor, in its units: across the largest board many times.
pub const MAX_ART_REACH: f64 = 16_777_216.0;
/// A path in a map: as long as any system's.
pub const MAX_PATH_BYTES: usize = 4096;
/// Folders along such a path: far deeper than any project.
pub const MAX_PATH_PARTS: usize = 64;
/// Names that are looked through in one folder, for one that differs only in letter case.
pub const MAX_FOLDER_ENTRIES: usize = 65_536;
/// Warnings that are listed before the rest are counted: every image of a large collection.
pub const MAX_WARNINGS: usize = 1000;
/// Characters of a file's own text in one message: a long path.
pub const MAX_QUOTED_CHARACTERS: usize = 200;
