//! Values that between them use every field of what travels on a link. The fixtures hold these.

use skerry_protocol::*;
use skerry_sim::{Angle, Command, Pace, Side};
use skerry_world::Pos;

use crate::samples::{EPOCH, profile, state};

pub type Sent = Message<Profile, Command>;

pub const GAME: GameId = GameId([9; 16]);
pub const MARK: Mark = Mark { epoch: EPOCH, tick: 1_000_020, chain: u64::MAX - 5 };
pub const FUTURE_VERSION: Version = Version { protocol: 900, rules: 80, generator: 7 };
const FIRST_VERSION: Version = Version { protocol: 1, rules: 1, generator: 1 };
const STAMP: Stamp = Stamp { run: RunId(0xfeed_f00d), sequence: 77 };
const ANN: PlayerId = PlayerId([3; 32]);

fn contact() -> Contact {
    Contact::new("skerry://somewhere").unwrap().taking_browsers(true)
}

pub fn member(reach: Reach) -> Member {
    let (device, contact) = (Device::Phone, Some(contact()));
    Member { player: ANN, last: STAMP, device, contact, reach, caught_up: true }
}

pub fn command(command: Command) -> Sent {
    Sent::Command(Stamped { stamp: STAMP, command })
}

pub fn empty_turn() -> Turn<Profile, Command> {
    let (changes, orders) = (Vec::new(), Vec::new());
    Turn { game: GAME.tag(), epoch: EPOCH, tick: MARK.tick, changes, orders, hash: None }
}

fn full_turn() -> Turn<Profile, Command> {
    let changes = vec![
        Change::Preside(ANN),
        Change::Join(member(Reach::Untested), profile()),
        Change::Update(member(Reach::Unreachable)),
        Change::Left(ANN),
        Change::Lost(ANN),
        Change::Knock(ANN, profile()),
        Change::Unknock(ANN),
        Change::Listed(false),
    ];
    let orders =
        vec![Order { place: 0, command: Some(Command::Halt) }, Order { place: 200, command: None }];
    Turn { changes, orders, hash: Some([5; 32]), ..empty_turn() }
}

/// All but the hello, whose bytes change with the version, and the refusals.
pub fn messages() -> Vec<Sent> {
    let commands = [
        Command::Steer { heading: Angle::new(1023), pace: Pace::Run },
        Command::Steer { heading: Angle::new(0), pace: Pace::Walk },
        Command::Halt,
        Command::MoveTo(Pos::new(-(1 << 40), 5)),
        Command::Board,
        Command::Land,
        Command::Fire(Side::Port),
        Command::Fire(Side::Starboard),
    ];
    let claim = Claim {
        provisional: true,
        game: GAME,
        epoch: EPOCH,
        players: 3,
        has_owner: true,
        unreachable: true,
        contact: Some(contact()),
    };
    let stances = [
        Stance::Outside,
        Stance::Seeking(MARK),
        Stance::Following { host: ANN, contact: Some(contact()) },
        Stance::Hosting(claim),
    ];
    let statuses =
        stances.map(|stance| Sent::Status(Status { round: 1, echo: 2, asks: true, stance }));
    let starts = [Opening::Tail, Opening::Snapshot, Opening::OlderSnapshot]
        .map(|opening| Sent::Start(Start { attempt: 6, mark: MARK, opening }));
    let request = Request {
        attempt: 6,
        profile: profile(),
        device: Device::Browser,
        contact: Some(contact()),
        issued: STAMP,
        returning: true,
        mark: Some(MARK),
        holding: Some(Holding { since: 8, tick: 9 }),
    };
    let others = [
        Sent::Heartbeat,
        Sent::Fetch(MARK),
        Sent::Turn(full_turn()),
        Sent::Turn(empty_turn()),
        Sent::Farewell(Farewell::Leaving),
        Sent::Farewell(Farewell::Dropped("sent too many messages".into())),
        Sent::Chunk(Chunk { offset: 7, total: 10, data: vec![1, 2, 3] }),
        Sent::Received { bytes: 0 },
        Sent::Aside(vec![4, 5]),
        Sent::Request(request),
        Sent::Progress(Some(0)),
        Sent::Progress(None),
        Sent::Mismatch { tick: 40 },
        Sent::Contact(Some(contact())),
        Sent::Contact(None),
        Sent::Knocking,
        Sent::Lead { player: ANN, contact: contact() },
        Sent::CopyOffered,
        Sent::CopyWanted,
        Sent::CopyTaken,
    ];
    commands.into_iter().map(command).chain(statuses).chain(starts).chain(others).collect()
}

pub fn refusals() -> Vec<Sent> {
    use Refusal::*;
    let reasons =
        [Version, Full, Closed, OwnGame, Banned, Locked, Declined, NobodyToAsk, Kicked, Replaced];
    reasons.map(|reason| Sent::Refusal { host: FIRST_VERSION, reason }).into()
}

pub fn advert() -> Advert {
    Advert {
        version: FIRST_VERSION,
        game: Some(GAME),
        name: "Misty Isles".into(),
        mode: "explore".into(),
        players: vec!["Åsa".into(), "نور".into()],
    }
}

pub fn snapshot() -> Snapshot {
    let former = [Parting::Left, Parting::Lost, Parting::PutOut]
        .map(|parting| Former { member: member(Reach::Untested), parting });
    let roster = Roster {
        host: ANN,
        listed: true,
        resumed_at: 17,
        members: vec![member(Reach::Reachable)],
        former: former.into(),
        knocking: vec![ANN],
    };
    Snapshot { hash: [6; 32], roster, records: encode_game(&state(), EPOCH) }
}
