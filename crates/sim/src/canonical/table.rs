//! The walk over a table and its board. What is large has its digest kept until it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::{Change, RegionChange, TilePos, TileRect, TileSet};

use super::fields::{Fields, count, fields, list, records, values, variants};
use super::{Bytes, Step as Path, Value, Visitor};
use crate::{
    Area, Backdrop, BlobId, Board, BoardId, Clipping, Cursor, Deed, Delivery, Entrant, Figure,
    Health, History, Lie, MasterKey, OwnArt, OwnTile, Piece, PieceId, Pieces, Ping, Portrait,
    Print, Ruler, RulerKind, Status, Step, Swap, Table, Turns,
};

impl Fields for Table {
    fn visit(&self, out: &mut impl Visitor) {
        let Self {
            board_id,
            board,
            master_key,
            work,
            covered,
            removed,
            is_frozen,
            builders,
            all_build,
            shows_avatars,
            turns,
            pings,
            rulers,
            histories,
            deliveries,
            sees_all: _,
            cache,
        } = self;
        fields!(out: board_id, master_key);
        out.inside(Path::Field("board"), |out| {
            let Board { name, terrain, backdrop, arrival, areas, fog, art, pieces, notes } = board;
            let last = board.rect().most();
            fields!(out: name, last, backdrop, arrival, notes);
            out.inside(Path::Field("terrain"), |out| out.memo(&cache.terrain, terrain));
            out.inside(Path::Field("areas"), |out| out.memo(&cache.areas, areas));
            out.inside(Path::Field("fog"), |out| out.memo(&cache.fog, fog));
            out.inside(Path::Field("art"), |out| out.memo(&cache.art, art));
            out.inside(Path::Field("pieces"), |out| out.memo(&cache.pieces, &Listed(pieces)));
        });
        let covered = Listed(covered);
        fields!(out: covered, removed, is_frozen, builders, all_build, shows_avatars, turns);
        fields!(out: pings, rulers, histories, deliveries, work);
    }
}

impl Board {
    /// Of all that it holds but its name, its art's file names, its pieces' ids and the turn order.
    pub fn content_hash(&self) -> [u8; 32] {
        let Self { name: _, terrain, backdrop, arrival, areas, fog, art, pieces, notes } = self;
        let bare =
            |piece: &Arc<Piece>| Bytes::digest(&Piece { initiative: None, ..Piece::clone(piece) });
        let mut pieces: Vec<_> = pieces.values().map(bare).collect();
        pieces.sort_unstable();
        let (last, out) = (self.rect().most(), &mut Bytes::default());
        let OwnArt { tiles, prints, sources: _ } = &**art;
        fields!(out: last, terrain, backdrop, arrival, areas, fog, tiles, prints, notes);
        pieces.into_iter().for_each(|digest| out.value(Value::Digest(digest)));
        blake3::hash(&out.0).into()
    }
}

records! {
    Area { name, rect }
    TilePos { x, y }
    OwnArt { tiles, prints, sources }
    OwnTile { name, layer, clipping }
    Print { anchor, level, layer, clipping }
    Clipping { picture, rect, lie, offset, size, opacity }
    Piece {
        name, portrait, at, ceiling, facing, size, colour, owners, health, statuses, initiative,
        hidden
    }
    Health { now, most }
    Ping { by, at, tick }
    Ruler { kind, from, to }
    Cursor { initiative, entrant }
    History { done, undone, made, is_open }
}

variants! {
    Backdrop { Sea, Dark }
    Lie { Flat, Upright }
    Portrait { Figure(figure), Token(picture) }
    RulerKind { Line, Circle, Cone }
    Entrant { Piece(id), Extra(name) }
    Deed { Piece(id, swap), Area(place, swap), Print(place, swap), Arrival(swap), Backdrop(swap) }
}

values! {
    i16: number => Value::Number((*number).into());
    u16: number => Value::Number((*number).into());
    BoardId: id => Value::Number(id.0.cast_signed());
    PieceId: id => Value::Number(id.0.cast_signed());
    BlobId: id => Value::Digest(id.0);
    MasterKey: key => Value::Digest(key.0);
    Figure: figure => Value::Kind(figure.name());
}

struct Listed<'a>(&'a Pieces);

impl Fields for Listed<'_> {
    fn visit(&self, out: &mut impl Visitor) {
        count(out, self.0.len());
        for (id, piece) in self.0.iter() {
            out.inside(Path::Piece(*id), |out| {
                fields!(out: id);
                piece.visit(out);
            });
        }
    }
}

impl Fields for BTreeSet<Status> {
    fn visit(&self, out: &mut impl Visitor) {
        let mut names: Vec<_> = self.iter().map(|status| status.name()).collect();
        names.sort_unstable();
        out.value(Value::Text(&names.join(" ")));
    }
}

impl Fields for TileRect {
    fn visit(&self, out: &mut impl Visitor) {
        let (least, most) = (self.least(), self.most());
        fields!(out: least, most);
    }
}

impl Fields for TileSet {
    fn visit(&self, out: &mut impl Visitor) {
        count(out, self.regions().len());
        for (pos, bits) in self.regions() {
            let (x, y, bits) =
                (pos.x, pos.y, blake3::hash(bits.map(u32::to_le_bytes).as_flattened()));
            out.inside(Path::Region(pos), |out| {
                fields!(out: x, y);
                out.value(Value::Digest(bits.into()));
            });
        }
    }
}

impl Fields for Turns {
    fn visit(&self, out: &mut impl Visitor) {
        let Self { round, cursor, extras } = self;
        let (names, initiatives): (Vec<_>, Vec<_>) = extras.clone().into_iter().unzip();
        fields!(out: round, cursor, names, initiatives);
    }
}

impl Fields for Delivery {
    fn visit(&self, out: &mut impl Visitor) {
        let Self { tick, digest, .. } = self;
        fields!(out: tick);
        out.inside(Path::Field("digest"), |out| out.value(Value::Digest(*digest)));
    }
}

impl Fields for Step {
    fn visit(&self, out: &mut impl Visitor) {
        out.memo(&self.digest, &Contents(self));
    }
}

struct Contents<'a>(&'a Step);

impl Fields for Contents<'_> {
    fn visit(&self, out: &mut impl Visitor) {
        let Step { serial, terrain, fogged, lifted, deeds, digest: _ } = self.0;
        fields!(out: serial, terrain, fogged, lifted, deeds);
    }
}

impl Fields for Change {
    fn visit(&self, out: &mut impl Visitor) {
        let places: Vec<_> = self.regions.keys().map(|pos| [pos.x, pos.y]).collect();
        fields!(out: places);
        list(out, self.regions.iter().map(|(pos, change)| (Path::Region(*pos), change)));
    }
}

impl Fields for RegionChange {
    fn visit(&self, out: &mut impl Visitor) {
        out.inside(Path::Field("before"), |out| out.value(Value::Digest(self.before.hash())));
        out.inside(Path::Field("after"), |out| out.value(Value::Digest(self.after.hash())));
    }
}

impl<T: Fields> Fields for Swap<T> {
    fn visit(&self, out: &mut impl Visitor) {
        let Self { was, now } = self;
        fields!(out: was, now);
    }
}
