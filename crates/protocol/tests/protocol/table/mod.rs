//! An evening at a table, with every command and snapshot passing through its bytes.

mod boards;
mod campaigns;
mod properties;
mod samples;
mod secrecy;

use std::collections::VecDeque;

use skerry_protocol::limits::MAX_COMMAND_BYTES;
use skerry_protocol::{Courier, Epoch, Wire, decode_game, encode_game};
use skerry_sim::TableCommand::*;
use skerry_sim::*;
use skerry_world::{Action, BoardSize, NO_CEILING, Shape, Stack, Terrain, Tile, TilePos, TileRect};

const ADA: PlayerId = PlayerId([1; 32]);
const BEN: PlayerId = PlayerId([2; 32]);
const CAT: PlayerId = PlayerId([3; 32]);
const KEY: CampaignKey = CampaignKey([9; 32]);
const FIRST: BoardId = BoardId(1);
const HERO: PieceId = PieceId(1);
const FOE: PieceId = PieceId(2);

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn tile(x: i64, y: i64) -> TilePos {
    TilePos::new(x, y)
}

fn square(x: i64, y: i64, side: i64) -> TileRect {
    TileRect::between(tile(x, y), tile(x + side - 1, y + side - 1))
}

fn meadow(side: u64) -> Board {
    let size = BoardSize::new(side, side).unwrap();
    Board::new(name("Meadow"), Terrain::board(size, |_, it| *it = Stack::ground(Tile::Grass, 1)))
}

fn piece(called: &str, at: TilePos) -> Piece {
    Piece::new(name(called), Portrait::Figure(Figure::Goblin), at)
}

fn paint(area: TileRect, with: Tile) -> TableCommand {
    let (shape, action) = (Shape::Rectangle(area), Action::Paint(with.into()));
    Edit(skerry_world::Edit::Draw { shape, action, ceiling: NO_CEILING }, Drag::Begins)
}

fn fog(area: TileRect, covers: bool) -> TableCommand {
    let fog = if covers { skerry_sim::Fog::Cover } else { skerry_sim::Fog::Lift };
    TableCommand::Fog {
        shape: Shape::Rectangle(area),
        ceiling: NO_CEILING,
        fog,
        drag: Drag::Begins,
    }
}

fn move_to(id: PieceId, to: TilePos) -> TableCommand {
    ChangePiece(id, PieceChange::Move { to, ceiling: NO_CEILING })
}

fn join() -> Command {
    Command::Join { name: name("Player"), avatar: Avatar::default(), beside: None }
}

fn restored(state: &State) -> State {
    decode_game(encode_game(state, Epoch(0))).unwrap().0
}

/// Ada is the game master, and Ben and Cat are her guests.
struct Evening {
    state: State,
    master: PlayerId,
    keeper: Keeper,
    courier: Courier,
    /// The game master's commands that await a turn.
    sent: VecDeque<Command>,
    disk: Campaign,
    is_disk_full: bool,
    /// Everything that has crossed the wire from the game master, unpacked and as text.
    overheard: String,
}

impl Evening {
    fn new() -> Self {
        let campaign = Campaign::new(name("Isles"), KEY, FIRST, meadow(40));
        let mut state = State::tabletop(name("Isles"), ADA, campaign.table().unwrap());
        state.apply(ADA, &join());
        state.apply(ADA, &Command::Decree(Decree::SetEntry(Entry::Anyone)));
        [BEN, CAT].iter().for_each(|&guest| state.apply(guest, &join()));
        let mut evening = Self {
            state,
            master: ADA,
            keeper: Keeper::new(ADA, campaign.clone(), [0; 32]),
            courier: Courier::default(),
            sent: VecDeque::new(),
            disk: campaign,
            is_disk_full: false,
            overheard: String::new(),
        };
        evening.update();
        evening
    }

    #[track_caller]
    fn give(&mut self, command: TableCommand) -> &mut Self {
        self.keeper.give(command.into()).unwrap();
        self
    }

    #[track_caller]
    fn guest(&mut self, by: PlayerId, command: TableCommand) -> &mut Self {
        let command = Command::decode(&Command::Table(command).encode()).unwrap();
        self.state.check(by, &command).unwrap();
        self.state.apply(by, &command);
        self
    }

    fn update(&mut self) {
        self.keeper.update(&self.state, self.sent.iter().chain(self.courier.waiting()));
        if !self.is_disk_full && self.disk != *self.keeper.campaign() {
            self.disk = self.keeper.campaign().clone();
            self.keeper.handle_saved(self.disk.clone());
        }
        while let Some(command) = self.keeper.poll_command() {
            self.courier.send(command).into_iter().for_each(|packing| packing());
        }
        while let Some(command) = self.courier.poll(self.sent.len()) {
            self.sent.push_back(command);
        }
    }

    fn turn(&mut self) -> &mut Self {
        self.update();
        for command in self.sent.drain(..self.sent.len().min(4)) {
            let bytes = command.encode();
            assert!(command.travels() && bytes.len() <= MAX_COMMAND_BYTES);
            let command = Command::decode(&bytes).unwrap();
            if let Command::Table(Part(part)) = &command {
                let told = part.portions.iter().filter(|it| !matches!(it, Portion::Region(..)));
                self.overheard.extend(told.map(|portion| format!("{portion:?}")));
            } else {
                self.overheard += &format!("{command:?}");
            }
            self.state.apply(self.master, &command);
        }
        self.state.tick();
        self.update();
        self
    }

    /// Gives how many turns it took for nothing more to be on its way.
    fn settle(&mut self) -> usize {
        (1..400).find(|_| self.turn().sent.is_empty()).expect("the keeper never comes to rest")
    }

    /// The game master's device starts again, from what is on its disk.
    fn restart(&mut self) -> &mut Self {
        (self.courier, self.sent) = Default::default();
        let entropy = self.state.hash();
        self.keeper = Keeper::new(self.master, self.disk.clone(), entropy);
        self.state.apply(self.master, &join());
        self.settle();
        self
    }

    fn shown(&self) -> &Board {
        self.state.board().unwrap()
    }

    fn seen(&self) -> &Board {
        self.keeper.view().unwrap().board().unwrap()
    }

    /// All that a guest who joined now would be sent.
    fn snapshot(&self) -> String {
        format!("{:?}", restored(&self.state))
    }
}
