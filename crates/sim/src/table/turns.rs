//! The turn order. A piece carries its own initiative, so a secret piece's place is secret too.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Table, TableRefusal, TurnCommand};
use crate::limits::MAX_EXTRAS;
use crate::{Name, Piece, PieceId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    /// 0 until the first turn.
    pub round: u32,
    /// It keeps its place in the order when its entrant has gone. `None` during a secret turn.
    pub cursor: Option<Cursor>,
    /// The initiatives of what is not a piece.
    pub extras: BTreeMap<Name, i32>,
}

/// A place in the order, in which the highest initiative is first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub initiative: i32,
    pub entrant: Entrant,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entrant {
    Piece(PieceId),
    Extra(Name),
}

impl Ord for Cursor {
    fn cmp(&self, other: &Self) -> Ordering {
        other.initiative.cmp(&self.initiative).then_with(|| self.entrant.cmp(&other.entrant))
    }
}

impl PartialOrd for Cursor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Table {
    /// First to last.
    pub fn order(&self) -> Vec<Cursor> {
        let pieces = self.board.pieces.iter().filter_map(|(&id, piece)| {
            Some(Cursor { initiative: piece.initiative?, entrant: Entrant::Piece(id) })
        });
        let extras = self.turns.extras.iter().map(|(name, &initiative)| Cursor {
            initiative,
            entrant: Entrant::Extra(name.clone()),
        });
        let mut order: Vec<_> = pieces.chain(extras).collect();
        order.sort();
        order
    }

    pub fn whose_turn(&self) -> Option<&Entrant> {
        let entrant = &self.turns.cursor.as_ref()?.entrant;
        self.initiative_of(entrant).map(|_| entrant)
    }

    fn initiative_of(&self, entrant: &Entrant) -> Option<i32> {
        match entrant {
            Entrant::Piece(id) => self.board.pieces.get(id)?.initiative,
            Entrant::Extra(name) => self.turns.extras.get(name).copied(),
        }
    }

    pub(super) fn check_turn(&self, command: &TurnCommand) -> Result<(), TableRefusal> {
        let extras = &self.turns.extras;
        match command {
            TurnCommand::Next | TurnCommand::Previous if self.order().is_empty() => {
                Err(TableRefusal::NoTurnOrder)
            }
            TurnCommand::Set { cursor: Some(Cursor { entrant, .. }), .. }
                if self.initiative_of(entrant).is_none() =>
            {
                Err(TableRefusal::NoSuchPiece)
            }
            TurnCommand::Extra(name, Some(_))
                if extras.len() >= MAX_EXTRAS && !extras.contains_key(name) =>
            {
                Err(TableRefusal::TooManyExtras)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn take_turn(&mut self, command: &TurnCommand) {
        match command {
            TurnCommand::Next | TurnCommand::Previous => self.pass_turn(command),
            TurnCommand::Set { round, cursor } => {
                self.turns.round = *round;
                self.turns.cursor.clone_from(cursor);
            }
            TurnCommand::Extra(name, Some(it)) => _ = self.turns.extras.insert(name.clone(), *it),
            TurnCommand::Extra(name, None) => _ = self.turns.extras.remove(name),
            TurnCommand::Clear => {
                self.turns = Turns::default();
                self.rewrite_pieces(|piece| {
                    piece.initiative.map(|_| Piece { initiative: None, ..piece.clone() })
                });
            }
        }
    }

    fn pass_turn(&mut self, way: &TurnCommand) {
        let (order, round) = (self.order(), self.turns.round.max(1));
        // Whoever has the turn may have been given another initiative since.
        let here = self.turns.cursor.clone().map(|cursor| Cursor {
            initiative: self.initiative_of(&cursor.entrant).unwrap_or(cursor.initiative),
            ..cursor
        });
        let (round, cursor) = match (here, way) {
            (None, _) => (round, order.first()),
            (Some(here), TurnCommand::Next) => match order.iter().find(|it| **it > here) {
                None => (round.saturating_add(1), order.first()),
                next => (round, next),
            },
            (Some(here), _) => match order.iter().rfind(|it| **it < here) {
                None if round > 1 => (round - 1, order.last()),
                previous => (round, previous.or(order.first())),
            },
        };
        (self.turns.round, self.turns.cursor) = (round, cursor.cloned());
    }
}
