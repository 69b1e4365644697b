//! A player's commands on their way out. It turns a bulky one into parts, and keeps the order.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use skerry_sim::{BattleCommand, Board, Command, Head, Keeping, Name, Purpose, TableCommand};
use skerry_world::{BoardSize, Edit};

use crate::board::pack;
use crate::limits::{MAX_COMMANDS_AHEAD, MAX_PARTS_AHEAD};

/// So many regions, pieces or tiles are packed in less time than it takes to hand them to a worker.
const FEW: usize = 4;

/// Slow work, for another thread.
pub type Packing = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub struct Courier {
    /// What touches neither a table nor a lobby, and so need not wait behind a board.
    urgent: VecDeque<Command>,
    queue: VecDeque<Waiting>,
}

struct Waiting {
    command: Command,
    /// Where the parts of a bulky command will be put.
    parts: Option<Arc<OnceLock<Vec<Command>>>>,
}

impl Courier {
    /// Takes any command. What it gives back must be run before that one and the later ones can go.
    #[must_use]
    pub fn send(&mut self, command: Command) -> Option<Packing> {
        let cargo = match &command {
            Command::Table(at_table) => cargo(at_table).map(|(board, it)| (board, Some(it))),
            Command::Battle(BattleCommand::ChooseBoard(board)) => Some((board.for_battle(), None)),
            Command::Battle(_) => None,
            _ => {
                self.urgent.push_back(command);
                return None;
            }
        };
        let Some((board, purpose)) = cargo else {
            self.queue.push_back(Waiting { command, parts: None });
            return None;
        };
        let art = board.art.tiles.len() + board.art.prints.len();
        let is_light = board.terrain.edited().len() + board.pieces.len() + art <= FEW;
        let slot = Arc::new(OnceLock::new());
        self.queue.push_back(Waiting { command, parts: Some(slot.clone()) });
        let packing = move || _ = slot.set(in_parts(&board, purpose));
        if is_light {
            packing();
            return None;
        }
        Some(Box::new(packing))
    }

    /// The next command to submit, when so many that were submitted are still unconfirmed.
    pub fn poll(&mut self, unconfirmed: usize) -> Option<Command> {
        if let Some(command) = self.urgent.pop_front() {
            return Some(command);
        }
        if let Some(slot) = &self.queue.front()?.parts {
            let parts = slot.get()?.clone();
            self.queue.pop_front();
            for command in parts.into_iter().rev() {
                self.queue.push_front(Waiting { command, parts: None });
            }
        }
        let next = self.queue.pop_front_if(|next| match next.command {
            Command::Table(TableCommand::Part(_)) | Command::Battle(BattleCommand::Part(_)) => {
                unconfirmed < MAX_PARTS_AHEAD
            }
            _ => unconfirmed < MAX_COMMANDS_AHEAD,
        });
        next.map(|next| next.command)
    }

    /// All that has been sent and not yet polled, in order.
    pub fn waiting(&self) -> impl Iterator<Item = &Command> {
        self.urgent.iter().chain(self.queue.iter().map(|waiting| &waiting.command))
    }
}

/// What a bulky command carries, as a board.
fn cargo(command: &TableCommand) -> Option<(Board, Purpose)> {
    let bare = |size: Option<BoardSize>| {
        let (name, size) = (Name::new("cargo").ok()?, size.or(BoardSize::new(1, 1).ok())?);
        let head = Head { name, size, backdrop: Default::default(), arrival: Default::default() };
        Some(head.bare_board())
    };
    Some(match command {
        TableCommand::Keeping(Keeping::Show(id, board)) => (board.clone(), Purpose::Show(*id)),
        TableCommand::Keeping(Keeping::Reveal(pieces)) => {
            (Board { pieces: pieces.clone(), ..bare(None)? }, Purpose::Reveal)
        }
        TableCommand::AddArt(art) => (Board { art: art.clone(), ..bare(None)? }, Purpose::AddArt),
        &TableCommand::Edit(Edit::Paste { ref clip, to, turns }, drag) => {
            let board = Board { terrain: clip.clone(), ..bare(clip.size())? };
            (board, Purpose::Paste { to, turns, drag })
        }
        _ => return None,
    })
}

/// For a table's purpose, or else for a lobby.
fn in_parts(board: &Board, purpose: Option<Purpose>) -> Vec<Command> {
    let packed = pack(board).into_iter();
    let parts = packed.len() as u32;
    match purpose {
        Some(purpose) => {
            let deliver = TableCommand::Deliver { parts, purpose };
            packed.map(TableCommand::Part).chain([deliver]).map(Command::Table).collect()
        }
        None => {
            let deliver = BattleCommand::Deliver { parts };
            packed.map(BattleCommand::Part).chain([deliver]).map(Command::Battle).collect()
        }
    }
}
