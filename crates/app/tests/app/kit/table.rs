//! Short ways to run a campaign.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use skerry_app::*;
use skerry_world::TilePos;

use super::device::Device;
use super::{Room, Shelves};

pub fn blank(side: u32) -> BoardSource {
    let ground = Some("grass".into());
    BoardSource::Blank { width: side, height: side, ground, backdrop: Backdrop::Sea }
}

pub fn make(into: Destination, name: &str, source: BoardSource) -> Request {
    Request::Campaign(CampaignRequest::MakeBoard { into, name: name.into(), source })
}

pub fn change(piece: &PieceView, change: PieceChange) -> Request {
    Request::Table(TableRequest::ChangePiece { piece: piece.id.clone(), change })
}

pub fn make_token(piece: &PieceView, file: &[u8]) -> Request {
    let (piece, picture) = (Some(piece.id.clone()), BASE64_STANDARD.encode(file));
    Request::Table(TableRequest::MakeToken { piece, name: String::new(), picture })
}

impl Room {
    /// Ann (player 1) alone in the campaign Saga, whose one board is Meadow.
    pub fn campaign(&mut self) -> usize {
        let ann = self.arrive(1, "Ann");
        self.ask(ann, make(Destination::NewCampaign { name: "Saga".into() }, "Meadow", blank(64)));
        self.run_until(|room| room[ann].plays_with(&["Ann"]));
        ann
    }

    /// With Bob (player 2) at the table.
    pub fn table(&mut self) -> (usize, usize) {
        let (ann, bob) = (self.campaign(), self.arrive(2, "Bob"));
        self.open_to_anyone(ann);
        self.join(bob, ann);
        self.settle();
        (ann, bob)
    }

    /// Long enough for a command to go round.
    pub fn settle(&mut self) {
        self.run(Duration::from_millis(400));
    }

    /// It is in hand afterwards. Gives its id.
    pub fn add_board(&mut self, master: usize, name: &str) -> String {
        self.ask(master, make(Destination::ThisCampaign, name, blank(16)));
        self.run_until(|room| room[master].table().name == name);
        self[master].board(name).id
    }

    pub fn open_board(&mut self, master: usize, name: &str) {
        let board = self[master].board(name).id;
        self.ask(master, Request::Campaign(CampaignRequest::OpenBoard { board }));
        self.run_until(|room| room[master].table().name == name);
    }

    pub fn show_board(&mut self, master: usize, name: &str) {
        let board = self[master].board(name).id;
        self.ask(master, Request::Campaign(CampaignRequest::ShowBoard { board }));
        self.run_until(|room| room[master].board(name).shown);
        self.settle();
    }

    pub fn paint(&mut self, device: usize, x: i64, tile: &str) {
        self[device].app.paint(TilePos::new(x, 3), tile);
        self.settle();
    }

    pub fn place(&mut self, device: usize, name: &str, hidden: bool) -> PieceView {
        let x = self[device].pieces().len() as i64;
        self[device].app.place(TilePos::new(x, 5), name, hidden);
        self.settle();
        self[device].piece(name)
    }

    pub fn at_table(&mut self, device: usize, request: TableRequest) {
        self.ask(device, Request::Table(request));
        self.settle();
    }

    /// Quits, and continues in a new process.
    pub fn restart(&mut self, device: usize) -> usize {
        self.quit(device);
        let again = self.relaunch(device);
        self.continue_latest(again);
        self.settle();
        again
    }
}

impl Device {
    pub fn table(&self) -> TableView {
        self.app.view().table.unwrap()
    }

    /// By name.
    pub fn pieces(&self) -> Vec<String> {
        self.app.state().unwrap().pieces.into_iter().map(|piece| piece.name).collect()
    }

    pub fn piece(&self, name: &str) -> PieceView {
        self.app.view().pieces.into_iter().find(|piece| piece.name == name).unwrap()
    }

    pub fn boards(&self) -> Vec<String> {
        self.app.view().campaign.unwrap().boards.into_iter().map(|board| board.name).collect()
    }

    pub fn board(&self, name: &str) -> BoardView {
        self.app.view().campaign.unwrap().boards.into_iter().find(|it| it.name == name).unwrap()
    }

    /// Of its only save.
    pub fn shelves(&self) -> Shelves {
        let contents = self.disk.contents();
        assert_eq!(contents.saves.len(), 1);
        contents.saves.values().next().unwrap().shelves.clone()
    }
}
