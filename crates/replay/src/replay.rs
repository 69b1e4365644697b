//! A file that has been checked, and where each tick and keyframe lies in it.

use std::ops::Range;
use std::sync::Arc;

use skerry_battle::{Contest, Event};
use skerry_protocol::{decode_board, decode_contest, decode_event};
use skerry_sim::{RULES_VERSION, Venue};

use crate::cast::read_sides;
use crate::chunk::{Chunks, Kind};
use crate::fields::{Reader, read_records};
use crate::limits::{MAX_EVENTS, MAX_FILE_BYTES, MAX_KEYFRAMES, MAX_TICKS};
use crate::recorder::Mark;
use crate::{Actor, ReplayError};

/// Its ticks count from the start of the recording, which may be later than that of the match.
pub struct Replay {
    file: Vec<u8>,
    rules: u32,
    cast: Vec<Actor>,
    venue: Arc<Venue>,
    index: Index,
}

#[derive(Default)]
struct Index {
    /// Where each tick's turn starts.
    turns: Vec<u32>,
    /// In order, and the first is at tick 0.
    keyframes: Vec<Keyframe>,
    events: usize,
    is_whole: bool,
}

pub(crate) struct Keyframe {
    /// How many ticks lie before it.
    pub tick: u64,
    pub is_jump: bool,
    body: Range<usize>,
}

impl Replay {
    /// Takes any bytes at all. It checks every checksum, and so is slow. Keyframes after the first
    /// are inflated only when they are needed.
    pub fn read(file: Vec<u8>) -> Result<Self, ReplayError> {
        ReplayError::within("its size", file.len(), MAX_FILE_BYTES)?;
        let mut chunks = Chunks::of(&file)?;
        let mut expect = |wanted| match chunks.next()? {
            Some((kind, body)) if kind == wanted => Ok(&file[body]),
            Some(_) => Err(out_of_order()),
            None => Err(ReplayError::NothingToPlay),
        };
        let head = &mut Reader(expect(Kind::Head)?);
        let (rules, cast) = (head.number()?, read_sides(head, Actor::read)?);
        let board = expect(Kind::Board)?;
        let index = Index::of(&file, chunks)?;

        let board = decode_board(read_records(board)?)?;
        let venue = Arc::new(Venue::new(&board).map_err(ReplayError::damaged)?);
        let replay = Self { file, rules, cast, venue, index };
        replay.restore(replay.keyframe_before(0)?)?;
        Ok(replay)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.file
    }

    /// By side.
    pub fn cast(&self) -> &[Actor] {
        &self.cast
    }

    pub fn venue(&self) -> &Arc<Venue> {
        &self.venue
    }

    /// Its length.
    pub fn ticks(&self) -> u64 {
        self.index.turns.len() as u64
    }

    /// Whether its end is missing. It plays up to there.
    pub fn is_cut(&self) -> bool {
        !self.index.is_whole
    }

    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// Whether it was made under other rules, so that it strays between its keyframes.
    pub fn is_approximate(&self) -> bool {
        self.rules != RULES_VERSION
    }

    /// The events that come before a tick, and the mark of the match after it. None at the end.
    pub(crate) fn turn(&self, tick: u64) -> Result<Option<(Vec<Event>, Mark)>, ReplayError> {
        let start = usize::try_from(tick).ok().and_then(|tick| self.index.turns.get(tick));
        start.map(|&start| read_turn(&mut Reader(&self.file[start as usize..]))).transpose()
    }

    /// Those after exactly so many ticks, in order: seldom more than one.
    pub(crate) fn keyframes_at(&self, tick: u64) -> &[Keyframe] {
        let earlier = self.keyframes_up_to(tick);
        &earlier[earlier.partition_point(|keyframe| keyframe.tick < tick)..]
    }

    /// The last at or before a tick.
    pub(crate) fn keyframe_before(&self, tick: u64) -> Result<&Keyframe, ReplayError> {
        self.keyframes_up_to(tick).last().ok_or(ReplayError::NothingToPlay)
    }

    fn keyframes_up_to(&self, tick: u64) -> &[Keyframe] {
        let all = &self.index.keyframes;
        &all[..all.partition_point(|keyframe| keyframe.tick <= tick)]
    }

    pub(crate) fn restore(&self, keyframe: &Keyframe) -> Result<Contest, ReplayError> {
        let record = &self.file[keyframe.body.clone()];
        let contest = decode_contest(record, self.venue.site.ground.clone())?;
        match contest.sides().count() == self.cast.len() {
            true => Ok(contest),
            false => Err(ReplayError::damaged("a keyframe has other sides than the head")),
        }
    }
}

impl Index {
    fn of(file: &[u8], mut chunks: Chunks) -> Result<Self, ReplayError> {
        let mut index = Self::default();
        while let Some((kind, body)) = chunks.next()? {
            match kind {
                Kind::Head | Kind::Board => return Err(out_of_order()),
                _ if index.keyframes.is_empty() && kind != Kind::Jump => return Err(out_of_order()),
                Kind::Keyframe | Kind::Jump => {
                    let (tick, is_jump) = (index.turns.len() as u64, kind == Kind::Jump);
                    index.keyframes.push(Keyframe { tick, is_jump, body });
                    let count = index.keyframes.len();
                    ReplayError::within("its count of keyframes", count, MAX_KEYFRAMES)?;
                }
                Kind::Turns => index.add_turns(file, body)?,
                Kind::End if chunks.is_spent() => index.is_whole = true,
                Kind::End => return Err(ReplayError::damaged("there is more after its end")),
            }
        }
        Ok(index)
    }

    fn add_turns(&mut self, file: &[u8], body: Range<usize>) -> Result<(), ReplayError> {
        let mut fields = Reader(&file[body.clone()]);
        while !fields.is_empty() {
            self.turns.push((body.end - fields.0.len()) as u32);
            self.events += read_turn(&mut fields)?.0.len();
            ReplayError::within("its count of ticks", self.turns.len(), MAX_TICKS)?;
            ReplayError::within("its count of orders", self.events, MAX_EVENTS)?;
        }
        Ok(())
    }
}

fn read_turn(fields: &mut Reader) -> Result<(Vec<Event>, Mark), ReplayError> {
    let count = fields.number()?;
    ReplayError::within("its count of orders", count, MAX_EVENTS)?;
    let events = (0..count).map(|_| Ok(decode_event(fields.bytes()?)?));
    Ok((events.collect::<Result<_, ReplayError>>()?, fields.array()?))
}

fn out_of_order() -> ReplayError {
    ReplayError::damaged("its chunks are out of order")
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Replay").field("rules", &self.rules).field("ticks", &self.ticks()).finish()
    }
}
