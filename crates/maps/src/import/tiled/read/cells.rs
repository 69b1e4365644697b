//! Unpacks a tile layer's cells from any encoding, and never more of them than it claims.

use std::io::Read;
use std::mem::take;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use skerry_world::BoardSize;

use super::element::{Budget, Element, gid_from};
use crate::MapError;
use crate::import::tiled::model::{Chunk, Gids};
use crate::import::warnings::quoted;

/// `size` is the map's, which a layer has unless it gives its own.
pub fn chunks(
    layer: &mut Element,
    size: [u32; 2],
    budget: &mut Budget,
) -> Result<Vec<Chunk>, MapError> {
    let name = quoted(layer.string("name"));
    let size =
        [layer.count("width")?.unwrap_or(size[0]), layer.count("height")?.unwrap_or(size[1])];
    let corner = layer.pair("x", "y")?;
    let Some(data) = layer.children.iter_mut().find(|child| &*child.tag == "data") else {
        return Ok(Vec::new());
    };
    let [encoding, compression] = ["encoding", "compression"].map(|it| data.string(it).to_owned());
    let mut unpacker =
        Unpacker { name: &name, encoding: &encoding, compression: &compression, budget };
    if data.child("chunk").is_none() {
        let is_blank = data.gids.length == 0 && data.text.trim().is_empty();
        return Ok(if is_blank { Vec::new() } else { vec![unpacker.chunk(data, corner, size)?] });
    }
    let chunks = data.children.iter_mut().filter(|child| &*child.tag == "chunk");
    chunks.map(|it| unpacker.chunk(it, it.pair("x", "y")?, it.size("width", "height")?)).collect()
}

/// White space counts for nothing, and padding may be left off.
pub fn from_base64(mut text: String) -> Option<Vec<u8>> {
    const LENIENT: GeneralPurposeConfig = GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true);
    const BASE64: GeneralPurpose = GeneralPurpose::new(&base64::alphabet::STANDARD, LENIENT);
    BASE64.decode(text.trim()).ok().or_else(|| {
        text.retain(|character| !character.is_whitespace());
        BASE64.decode(text).ok()
    })
}

struct Unpacker<'a> {
    /// The layer's, quoted.
    name: &'a str,
    encoding: &'a str,
    compression: &'a str,
    budget: &'a mut Budget,
}

impl Unpacker<'_> {
    fn chunk(
        &mut self,
        source: &mut Element,
        corner: [f64; 2],
        [width, height]: [u32; 2],
    ) -> Result<Chunk, MapError> {
        BoardSize::new(width.into(), height.into())?;
        let claimed = width * height;
        self.budget.claim_cells(claimed.into())?;
        let (text, mut gids) = (take(&mut source.text), take(&mut source.gids));
        match self.encoding {
            _ if gids.length > 0 => {}
            "" | "csv" => self.read_csv(&text, &mut gids)?,
            "base64" => {
                let packed = from_base64(text).ok_or_else(|| self.broken("base64"))?;
                self.read_bytes(&self.inflate(packed, claimed as usize * 4)?, &mut gids)?;
            }
            other => return Err(self.unknown("encoding", other)),
        }
        gids.filled.shrink_to_fit();
        let (name, found) = (self.name, gids.length);
        let count = || format!("the layer {name} has {found} cells where it should have {claimed}");
        match found.cmp(&claimed) {
            std::cmp::Ordering::Less => Err(MapError::Truncated(count())),
            std::cmp::Ordering::Greater => Err(MapError::Damaged(count())),
            std::cmp::Ordering::Equal => {
                Ok(Chunk { corner: corner.map(|it| it as i64), width, gids })
            }
        }
    }

    fn read_csv(&mut self, text: &str, gids: &mut Gids) -> Result<(), MapError> {
        for cell in text.split([',', '\n', '\r']).map(str::trim).filter(|cell| !cell.is_empty()) {
            let gid =
                cell.parse().ok().or_else(|| gid_from(cell.parse().ok()?)).ok_or_else(|| {
                    let (name, cell) = (self.name, quoted(cell));
                    MapError::Damaged(format!(
                        "the layer {name} has {cell} where a tile's number should be"
                    ))
                })?;
            self.budget.push(gids, gid)?;
        }
        Ok(())
    }

    fn read_bytes(&mut self, bytes: &[u8], gids: &mut Gids) -> Result<(), MapError> {
        const EMPTY: [u8; 256] = [0; 256];
        for run in bytes.chunks(EMPTY.len()) {
            if *run == EMPTY {
                gids.length += EMPTY.len() as u32 / 4;
                continue;
            }
            for &gid in run.as_chunks().0 {
                self.budget.push(gids, u32::from_le_bytes(gid))?;
            }
        }
        Ok(())
    }

    fn inflate(&self, packed: Vec<u8>, claimed: usize) -> Result<Vec<u8>, MapError> {
        let bounded = |decoder: &mut dyn Read| {
            let mut bytes = Vec::with_capacity(claimed + 1);
            decoder.take(claimed as u64 + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
        };
        let bytes = match self.compression {
            "" => return Ok(packed),
            // Tiled takes either of these under either name.
            "zlib" | "gzip" if packed.starts_with(&[0x1f, 0x8b]) => {
                bounded(&mut GzDecoder::new(&*packed))
            }
            "zlib" | "gzip" => bounded(&mut ZlibDecoder::new(&*packed)),
            "zstd" => from_zstd(&packed, claimed),
            other => return Err(self.unknown("compression", other)),
        };
        match bytes.ok_or_else(|| self.broken(self.compression))? {
            bytes if bytes.len() > claimed => Err(self.bomb(claimed)),
            bytes => Ok(bytes),
        }
    }

    fn bomb(&self, claimed: usize) -> MapError {
        let (name, cells) = (self.name, claimed / 4);
        MapError::TooLarge(format!("the layer {name} decompresses to more than its {cells} cells"))
    }

    fn broken(&self, form: &str) -> MapError {
        MapError::Damaged(format!(
            "the {form} data of the layer {} is corrupt or truncated",
            self.name
        ))
    }

    fn unknown(&self, what: &str, value: &str) -> MapError {
        let (name, value) = (self.name, quoted(value));
        MapError::Unsupported(format!("its layer {name} has the unknown {what} {value}"))
    }
}

/// Stops soon after `claimed` bytes. A streaming decoder would first fill whatever window the data asks for.
fn from_zstd(mut packed: &[u8], claimed: usize) -> Option<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).ok()?;
    match decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(claimed + 1)).ok()? {
        true => decoder.collect(),
        false => Some(vec![0; claimed + 1]),
    }
}
