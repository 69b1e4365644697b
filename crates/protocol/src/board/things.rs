//! What lies on a board: pieces, areas, fog and its own art.

use std::collections::BTreeSet;

use skerry_sim::{
    Area, BlobId, Clipping, Figure, Health, Lie, OwnArt, OwnTile, Piece, PieceId, Portrait, Print,
    Status,
};
use skerry_world::{RegionBits, TileSet};

use super::region;
use crate::error::{Result, exact, required};
use crate::pb::portrait::Kind;
use crate::values::{
    narrow, read_id, read_name, read_pos, read_rect, read_tile, write_id, write_pos, write_rect,
    write_tile,
};
use crate::{DecodeError, pb};

pub(crate) fn write_piece(id: PieceId, piece: &Piece) -> pb::Piece {
    let Piece {
        name,
        portrait,
        at,
        ceiling,
        facing,
        size,
        colour,
        owners,
        health,
        statuses,
        initiative,
        hidden,
    } = piece;
    pb::Piece {
        id: id.0,
        name: name.to_string(),
        portrait: Some(write_portrait(*portrait)),
        at: Some(write_tile(*at)),
        ceiling: (*ceiling).into(),
        facing: (*facing).into(),
        size: (*size).into(),
        colour: (*colour).into(),
        owners: owners.iter().map(write_id).collect(),
        health: health.map(|Health { now, most }| pb::Health { now, most }),
        statuses: statuses.iter().map(|status| status.name().into()).collect(),
        initiative: *initiative,
        hidden: *hidden,
    }
}

pub(crate) fn read_piece(piece: pb::Piece) -> Result<(PieceId, Piece)> {
    let read = Piece {
        name: read_name(&piece.name)?,
        portrait: read_portrait(required("a piece's portrait", piece.portrait)?)?,
        at: read_tile(piece.at)?,
        ceiling: narrow("a height", piece.ceiling)?,
        facing: narrow("a piece's facing", piece.facing)?,
        size: narrow("a piece's size", piece.size)?,
        colour: narrow("a piece's colour", piece.colour)?,
        owners: piece.owners.into_iter().map(read_id).collect::<Result<_>>()?,
        health: piece.health.map(|pb::Health { now, most }| Health { now, most }),
        statuses: piece.statuses.iter().map(|name| read_status(name)).collect::<Result<_>>()?,
        initiative: piece.initiative,
        hidden: piece.hidden,
    };
    Ok((PieceId(piece.id), read))
}

pub(crate) fn read_status(name: &str) -> Result<Status> {
    Status::named(name).ok_or(DecodeError::Newer)
}

pub(crate) fn write_portrait(portrait: Portrait) -> pb::Portrait {
    let kind = match portrait {
        Portrait::Figure(figure) => Kind::Figure(figure.name().into()),
        Portrait::Token(picture) => Kind::Token(picture.0.into()),
    };
    pb::Portrait { kind: Some(kind) }
}

pub(crate) fn read_portrait(portrait: pb::Portrait) -> Result<Portrait> {
    match required("a piece's portrait", portrait.kind)? {
        Kind::Figure(name) => Figure::named(&name).map(Portrait::Figure).ok_or(DecodeError::Newer),
        Kind::Token(picture) => Ok(Portrait::Token(BlobId(exact("a picture's hash", &picture)?))),
    }
}

pub(crate) fn write_area(Area { name, rect }: &Area) -> pb::Area {
    pb::Area { name: name.to_string(), rectangle: Some(write_rect(*rect)) }
}

pub(crate) fn read_area(area: pb::Area) -> Result<Area> {
    Ok(Area { name: read_name(&area.name)?, rect: read_rect(area.rectangle)? })
}

pub(super) fn write_fog(fog: &TileSet) -> pb::Fog {
    let regions = fog.regions().map(|(pos, bits)| {
        let rows = bits.map(u32::to_le_bytes).as_flattened().into();
        pb::fog::Square { x: pos.x, y: pos.y, rows }
    });
    pb::Fog { regions: regions.collect() }
}

pub(super) fn read_fog(fog: pb::Fog) -> Result<TileSet> {
    let mut tiles = TileSet::default();
    for pb::fog::Square { x, y, rows } in fog.regions {
        let rows: [u8; size_of::<RegionBits>()] = exact("a region's fog", &rows)?;
        let (words, _) = rows.as_chunks();
        tiles.set_region(
            region::read_pos(x, y)?,
            std::array::from_fn(|y| u32::from_le_bytes(words[y])),
        );
    }
    Ok(tiles)
}

pub(crate) fn write_art(art: &OwnArt) -> pb::Art {
    let OwnArt { tiles, prints, sources } = art;
    let pictures: Vec<BlobId> = BTreeSet::from_iter(art.pictures()).into_iter().collect();
    let clipping = |&Clipping { picture, rect, lie, offset, size, opacity }: &Clipping| {
        let [left, top, width, height] = rect.map(u32::from);
        let ([offset_x, offset_y], [size_x, size_y]) = (offset, size);
        Some(pb::Clipping {
            picture: pictures.partition_point(|&other| other < picture) as u32,
            left,
            top,
            width,
            height,
            is_upright: lie == Lie::Upright,
            offset_x,
            offset_y,
            size_x,
            size_y,
            opacity: opacity.into(),
        })
    };
    let tile = |OwnTile { name, layer, clipping: it }: &OwnTile| pb::art::Tile {
        name: name.to_string(),
        layer: (*layer).into(),
        clipping: clipping(it),
    };
    let print = |Print { anchor, level, layer, clipping: it }: &Print| pb::art::Print {
        anchor: Some(write_pos(*anchor)),
        level: (*level).into(),
        layer: (*layer).into(),
        clipping: clipping(it),
    };
    pb::Art {
        tiles: tiles.iter().map(tile).collect(),
        prints: prints.iter().map(print).collect(),
        sources: sources.iter().map(ToString::to_string).collect(),
        pictures: pictures.iter().map(|picture| picture.0.into()).collect(),
    }
}

pub(crate) fn read_art(art: pb::Art) -> Result<OwnArt> {
    let clipping = |field: Option<pb::Clipping>| -> Result<Clipping> {
        let it = required("a part of a picture", field)?;
        let picture = required("a picture", art.pictures.get(it.picture as usize))?;
        let pixels = |wide| narrow("a place in a picture", wide);
        Ok(Clipping {
            picture: BlobId(exact("a picture's hash", picture)?),
            rect: [pixels(it.left)?, pixels(it.top)?, pixels(it.width)?, pixels(it.height)?],
            lie: if it.is_upright { Lie::Upright } else { Lie::Flat },
            offset: [it.offset_x, it.offset_y],
            size: [it.size_x, it.size_y],
            opacity: narrow("an opacity", it.opacity)?,
        })
    };
    let tile = |tile: pb::art::Tile| {
        let (layer, clipping) = (narrow("a layer", tile.layer)?, clipping(tile.clipping)?);
        Ok(OwnTile { name: tile.name.into(), layer, clipping })
    };
    let print = |print: pb::art::Print| {
        Ok(Print {
            anchor: read_pos(print.anchor)?,
            level: narrow("a height", print.level)?,
            layer: narrow("a layer", print.layer)?,
            clipping: clipping(print.clipping)?,
        })
    };
    Ok(OwnArt {
        tiles: art.tiles.into_iter().map(tile).collect::<Result<_>>()?,
        prints: art.prints.into_iter().map(print).collect::<Result<_>>()?,
        sources: art.sources.into_iter().map(Into::into).collect(),
    })
}
