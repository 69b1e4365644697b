//! A voyage and its commands, which between them use every field and every variant.

use std::sync::Arc;

use skerry_sim::*;
use skerry_world::{
    Action, Change, Edit, IslandId, Pos, RegionBuilder, RegionChange, RegionPos, Shape, SiteId,
    Tile, TilePos, TileRect,
};

const ADA: PlayerId = PlayerId([0; 32]);
const BEN: PlayerId = PlayerId([1; 32]);
const SITE: SiteId = SiteId(u64::MAX - 5);
pub const ISLAND: IslandId = IslandId(1 << 60);
const HERE: Pos = Pos::new(-5000, 70_000);
const SPOT: TilePos = TilePos::new(-300, 41);
const ROVER: PirateId = PirateId { x: -9, y: 4 };
const TASKS: [Task; 3] =
    [Task::Deliver { good: Good::Silk, to: SITE }, Task::Hunt { sunk: 1, of: 3 }, Task::Raze(SITE)];
const LEADS: [Lead; 3] = [Lead::Map(SPOT), Lead::Job(JobId(1)), Lead::Place(SPOT)];
const WARES: [Ware; 5] =
    [Ware::Repair, Ware::Sails, Ware::Cannon, Ware::Hull(Hull::Brig), Ware::Map];
const FINDS: [Find; 5] = [
    Find::Bottle,
    Find::Crate(Good::Spice, 2),
    Find::Spill(Good::Pearls, 9),
    Find::Barrel,
    Find::Chest(75),
];

/// Its health is given, so that the fixtures outlast a change to the balance of the game.
pub fn plain_ship() -> Ship {
    Ship { health: 40, ..Ship::new(HERE, Angle::new(40)) }
}

pub fn purse(number: u8) -> Purse {
    let job = |(id, task)| Job { id: JobId(id), from: SiteId(7), task, at: SPOT, gold: 95 };
    Purse {
        gold: 120,
        earned: 3400,
        cargo: Cargo([1, 0, 2, 0, number]),
        maps: vec![TreasureMap { spot: SPOT, area: SPOT.offset(4, -3), gold: 130 }],
        jobs: (0..).zip(TASKS).map(job).collect(),
        following: LEADS.get(usize::from(number)).copied(),
        firsts: Firsts(0b1011),
        port: (number == 1).then_some(SITE),
        turnover: 6,
        work: 11,
    }
}

pub fn voyage(balls: &[Ball]) -> Voyage {
    let moods = [Mood::Patrol, Mood::Seek(ADA), Mood::Attack(ADA), Mood::Flee(BEN)];
    let pirates = (0..).zip(moods).zip(PirateKind::ALL).map(|((x, mood), kind)| Pirate {
        mood,
        ship: plain_ship(),
        pause: 8,
        balls: balls.into(),
        foes: vec![ADA, BEN],
        ..Pirate::new(PirateId { x, y: -2 }, kind, HERE, Angle::new(40))
    });
    let guns = vec![FortGun { at: HERE, aim: Angle::new(9), health: 17, reload: 3 }];
    let fort = Fort { site: SITE, at: HERE, guns, balls: balls.into(), foes: vec![BEN] };
    let mut beaten = Beaten { forts: [SiteId(3)].into(), ..Beaten::default() };
    beaten.add_pirate(ROVER);
    let entries = (70..).zip(happenings());
    let entries = entries.map(|(number, happening)| LogEntry { number, tick: 9, happening });
    Voyage {
        terms: Terms::FreeForAll,
        pirates: Arc::new(pirates.collect()),
        forts: Arc::new(vec![fort]),
        beaten: Arc::new(beaten),
        log: Arc::new(Log { entries: entries.collect() }),
        ledger: ledger(),
    }
}

fn ledger() -> Ledger {
    let mut sheet = Sheet {
        sites: [(SITE, Finding::Visited), (SiteId(3), Finding::Sighted)].into(),
        holes: vec![
            Hole { at: SPOT, held_treasure: true },
            Hole { at: SPOT.offset(1, 2), held_treasure: false },
        ],
        ..Sheet::default()
    };
    (sheet.seen[0], sheet.seen[1], sheet.seen[63]) = (u64::MAX, 0b0110_0001, 1 << 63);
    let pins = (0..).zip(PinKind::ALL).map(|(x, kind)| Pin {
        at: SPOT.offset(x, 0),
        by: BEN,
        kind,
        label: (x == 1).then(|| Name::new("鯨 <b>").unwrap()),
    });
    let flotsam = FINDS.map(|find| Flotsam { at: HERE, from: Pos::new(3, 4), since: 88, find });
    let bounds = TileRect::between(SPOT, SPOT.offset(40, 3));
    let plot = bounds.tiles().step_by(3).collect();
    let claim = Claim { owner: ADA, flag: SPOT, plot, bounds, builders: [BEN].into() };
    Ledger {
        chart: Kept::new(SeaChart { sheets: [(SheetPos::of(SPOT), Kept::new(sheet))].into() }),
        pins: Kept::new(pins.collect()),
        flotsam: Kept::new(flotsam.into()),
        claims: Kept::new([(ISLAND, Kept::new(claim))].into()),
        works: Kept::default(),
    }
}

/// What only a snapshot holds.
pub fn works() -> Works {
    let region = |top| {
        let mut region = RegionBuilder::default();
        region.push(Tile::Rock, -5, top);
        region.end_column();
        Arc::new(region.finish())
    };
    let work = |top| {
        let change = RegionChange { before: region(top), after: region(top + 1) };
        let regions = [(RegionPos::new(-3, 8), change)].into();
        Kept::new(Work { island: ISLAND, change: Change { regions } })
    };
    Works { done: vec![work(0), work(1)], undone: vec![work(3)], is_open: true }
}

fn happenings() -> Vec<Happening> {
    let (player, captain, kind) = (ADA, BEN, PirateKind::Flagship);
    let victims = [Victim::Pirate { id: ROVER, kind }, Victim::Fort(SITE), Victim::Player(BEN)];
    let mut outcomes = vec![
        Outcome::GotMap(SPOT),
        Outcome::Unearthed,
        Outcome::Shared,
        Outcome::Prize,
        Outcome::Sold(7),
        Outcome::Claimed(ISLAND),
        Outcome::Rescued,
        Outcome::Staked,
    ];
    outcomes.extend(FINDS.map(Outcome::PickedUp));
    outcomes.extend(Warmth::ALL.map(Outcome::Missed));
    outcomes.extend(WARES.map(Outcome::Bought));
    outcomes.extend([Outcome::Sighted, Outcome::Called, Outcome::Searched].map(|it| it(SITE)));
    let of_jobs = [Outcome::TookJob, Outcome::Advanced, Outcome::Finished, Outcome::Failed];
    outcomes.extend(of_jobs.map(|it| it(TASKS[1])));

    let mut all = vec![
        Happening::Chased { pirate: ROVER, kind, captain },
        Happening::Silenced { fort: SITE, at: HERE, guns_left: 2 },
        Happening::Woke { player, harbour: Some(SITE) },
        Happening::Woke { player, harbour: None },
        Happening::JoinedCrew { player, captain },
        Happening::LeftCrew { player, captain },
        Happening::TookHelm { player, captain },
        Happening::Jumped { player, to: BEN },
        Happening::TermsSet(Terms::Peaceful),
    ];
    all.extend(
        victims.map(|victim| Happening::Sunk(Sinking { at: HERE, victim, victors: vec![ADA] })),
    );
    let dealing = |outcome| Happening::Trade(Dealing { player, at: HERE, gold: 35, outcome });
    all.extend(outcomes.into_iter().map(dealing));
    all
}

pub fn commands() -> Vec<Command> {
    use TradeCommand as It;
    let draw = Edit::Draw { shape: Shape::Flood(SPOT), action: Action::Raise, ceiling: 9 };
    let shift = Edit::Move { from: TileRect::between(SPOT, SPOT.offset(2, 2)), to: SPOT, turns: 3 };
    let mut trade = vec![
        It::Dig,
        It::Follow(None),
        It::Abandon(LEADS[0]),
        It::Sell(None),
        It::Sell(Some(Good::Timber)),
        It::TakeJob(JobId(u32::MAX)),
        It::Pin { at: SPOT, kind: PinKind::Danger, label: Some(Name::new("Kraken").unwrap()) },
        It::Pin { at: SPOT, kind: PinKind::Mark, label: None },
        It::Unpin(SPOT),
        It::Claim,
        It::Release(ISLAND),
        It::LetBuild { island: ISLAND, player: BEN, may: true },
        It::Build(draw, Drag::Continues),
        It::Build(shift, Drag::Begins),
        It::Undo,
        It::Redo,
        It::CancelDrag,
        It::PutToSea,
    ];
    trade.extend(LEADS.map(|lead| It::Follow(Some(lead))));
    trade.extend(WARES.map(It::Buy));
    let at_sea = [
        VoyageCommand::JoinCrew(BEN),
        VoyageCommand::LeaveCrew,
        VoyageCommand::TakeHelm,
        VoyageCommand::Shoot(HERE),
        VoyageCommand::JumpTo(BEN),
    ];
    let at_sea = at_sea.into_iter().chain(Terms::ALL.map(VoyageCommand::SetTerms));
    at_sea.map(Command::from).chain(trade.into_iter().map(Command::from)).collect()
}
