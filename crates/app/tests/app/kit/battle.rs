//! Short ways to arrange a Battle, and to command an army with the mouse.

use skerry_app::*;
use skerry_battle::{Side, Spot, TILE};
use skerry_frame::Point;
use skerry_world::SEA_LEVEL;

use super::Room;
use super::device::Device;

pub const LEFT: i32 = 0;
pub const RIGHT: i32 = 2;

pub fn configure(setting: Setting) -> BattleRequest {
    BattleRequest::Configure { setting }
}

impl Room {
    /// Ann (player 1) in a lobby that anyone may enter, for one round between small armies.
    pub fn lobby(&mut self) -> usize {
        let ann = self.arrive(1, "Ann");
        let change = ArmyChange::Preset { preset: Preset::Raiders };
        self.arrange(
            ann,
            [
                BattleRequest::NewBattle { name: "Clash".into(), open: true },
                configure(Setting::BestOf(1)),
                BattleRequest::ChangeArmy { slot: None, change },
            ],
        );
        self.open_to_anyone(ann);
        ann
    }

    /// Ann and Bob (player 2), a second into their fight.
    pub fn duel(&mut self) -> (usize, usize) {
        let (ann, bob) = (self.lobby(), self.arrive(2, "Bob"));
        self.join(bob, ann);
        self.begin_match(ann, &[bob]);
        (ann, bob)
    }

    /// Ann alone, a second into her fight against a bot.
    pub fn skirmish(&mut self) -> usize {
        let ann = self.lobby();
        self.arrange(ann, [BattleRequest::SetSlot { slot: 1, bot: Some(Skill::Normal) }]);
        self.begin_match(ann, &[]);
        ann
    }

    pub fn begin_match(&mut self, host: usize, guests: &[usize]) {
        for &guest in guests {
            self.arrange(guest, [BattleRequest::SetReady { ready: true }]);
        }
        self.arrange(host, [BattleRequest::StartMatch]);
        self.run_until(|room| {
            room[host].app.contest().is_some_and(|it| it.battle().forces().ticks >= 20)
        });
    }

    /// All at once, as a quick hand or a script would.
    pub fn arrange(&mut self, device: usize, requests: impl IntoIterator<Item = BattleRequest>) {
        requests.into_iter().for_each(|it| self[device].app.request(Request::Battle(it)));
        self.settle();
        self.settle();
    }

    pub fn spectate(&mut self, guest: usize, host: usize) {
        let invite = self[host].invite.clone();
        self.ask(guest, Request::Battle(BattleRequest::Spectate { invite }));
        self.run_until(|room| room[guest].screen() == Screen::Playing);
    }

    /// Waits for the result everywhere.
    pub fn play_out(&mut self, devices: &[usize]) {
        let is_over =
            |room: &Self| devices.iter().all(|&it| room[it].app.contest().unwrap().is_over());
        for _ in 0..300 {
            if !is_over(self) {
                self.run(super::seconds(1));
            }
        }
        assert!(is_over(self));
    }

    pub fn press(&mut self, device: usize, action: BattleAction) {
        self[device].app.input(&[InputEvent::Battle { action }]);
        self.step();
    }

    /// Sends the whole army at the middle of the board.
    pub fn charge(&mut self, device: usize) {
        self.press(device, BattleAction::SelectArmy);
        self.press(device, BattleAction::Fit);
        self.look(device);
        self.press(device, BattleAction::Arm { order: Aimed::AttackMove });
        let size = self[device].app.contest().unwrap().battle().ground().size();
        self.click(device, LEFT, Spot::of_tile(size.map(|side| side / 2)));
    }

    /// Draws frames until the camera has come to rest.
    pub fn look(&mut self, device: usize) {
        for _ in 0..10 {
            (0..10).for_each(|_| self.step());
            let now = self.now;
            self[device].app.frame(now);
        }
    }

    pub fn click(&mut self, device: usize, button: i32, at: Spot) {
        self.drag(device, button, [at, at]);
    }

    pub fn drag(&mut self, device: usize, button: i32, spots: [Spot; 2]) {
        let now = self.now;
        let view = self[device].app.frame(now).view;
        let ground = self[device].app.contest().unwrap().battle().ground().clone();
        let [from, to] = spots.map(|spot| {
            let along = |length: i32, origin: i64| length as f32 / TILE as f32 - origin as f32;
            let z = f32::from(ground.height(spot).max(SEA_LEVEL));
            view.to_screen(Point::new(
                along(spot.x, view.origin[0]),
                along(spot.y, view.origin[1]),
                z,
            ))
        });
        let phases = [PointerPhase::Move, PointerPhase::Down, PointerPhase::Move, PointerPhase::Up];
        let events = phases.into_iter().zip([from, from, to, to]).map(|(phase, [x, y])| {
            InputEvent::Pointer { phase, id: 1, kind: PointerKind::Mouse, button, x, y }
        });
        self[device].app.input(&events.collect::<Vec<_>>());
        self.step();
    }
}

impl Device {
    pub fn lobby(&self) -> LobbyView {
        self.app.view().lobby.unwrap()
    }

    pub fn sides(&self) -> Vec<SideView> {
        self.app.view().contest.unwrap().sides
    }

    /// Where the living units of a side stand.
    pub fn army(&self, side: u8) -> Vec<Spot> {
        let living = self.app.contest().unwrap().battle().living();
        living.filter(|(_, unit)| unit.side == Side(side)).map(|(_, unit)| unit.at).collect()
    }

    /// Each of its replays as a file, the latest first.
    pub fn recordings(&self) -> Vec<std::sync::Arc<skerry_replay::Replay>> {
        let files = self.disk.contents().replays.clone().into_iter();
        files.map(|(_, file)| skerry_replay::Replay::read(file).unwrap().into()).collect()
    }
}
