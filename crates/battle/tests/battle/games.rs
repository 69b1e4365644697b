//! Plays seeded games between bots and a player who only attack-moves.

use skerry_battle::{
    Advance, Arena, ArenaKind, Bot, Contender, Contest, Facing, Format, Kind, Order, Preset, Side,
    Site, Skill, Spot, Task, Team, Terms,
};
use skerry_world::TilePos;

use crate::kit::{Field, march, terrain, tile};

pub const BUDGET: u32 = 3000;
/// Five minutes.
pub const LONGEST: u32 = 6000;

pub fn draw(seed: u32, what: i64, below: u64) -> u64 {
    (TilePos::new(what, 77).scramble(seed) >> 32) % below
}

/// Knolls and copses, the same after half a turn, and in one game of three a wood in the middle.
pub fn meadow(seed: u32) -> Field {
    Field::on(&terrain([64, 48], |x, y| {
        let (x, y) = if x < 32 { (x, y) } else { (63 - x, 47 - y) };
        let [fine, coarse] = [2, 6].map(|it| TilePos::new(x / it, y / it).scramble(seed) >> 58);
        match (fine, coarse) {
            _ if seed.is_multiple_of(3) && x > 27 && (18..30).contains(&y) => 'T',
            (0..2, _) if x > 16 => 'T',
            (_, 0..10) => '1',
            _ => '.',
        }
    }))
}

/// Named here, so that a new kind does not deal every seed a different game.
const MIXED: [Kind; 6] = {
    use Kind::{Archer, Catapult, Knight, Skirmisher, Spearman, Swordsman};
    [Swordsman, Spearman, Archer, Skirmisher, Knight, Catapult]
};

/// Three or more kinds, in shares that the seed picks.
pub fn army(seed: u32, budget: u32) -> Vec<Kind> {
    let kinds = MIXED.into_iter();
    let share = |kind: Kind| {
        let is_sure = (kind as u32 + seed).is_multiple_of(2);
        draw(seed, kind as i64, 4) as u32 + u32::from(is_sure)
    };
    let whole: u32 = kinds.clone().map(share).sum();
    let mut army: Vec<_> = kinds
        .flat_map(|it| vec![it; (budget * share(it) / whole).div_ceil(it.stats().cost) as usize])
        .collect();
    army.sort_by_key(|it| it.stats().rank);
    army
}

pub fn muster(field: &mut Field, side: Side, army: &[Kind]) {
    let forwards = 1 - 2 * i32::from(side.0);
    for (i, &kind) in (0..).zip(army) {
        let offset = Spot::new(-20_000 - i / 12 * 900, (i % 12) * 900 - 5000).scaled(forwards, 1);
        let middle = tile(32, 24) - Spot::new(512, 512);
        field.0.spawn(side, kind, middle + offset, Facing::along(Spot::new(forwards, 0))).unwrap();
    }
}

/// A bot, or with `None`, an attack-move at the enemy for all who stand idle, once a second.
pub fn play(field: &mut Field, side: Side, player: Option<Skill>) {
    if let Some(skill) = player {
        return Bot { side, skill, objective: None }.play(&mut field.0);
    }
    if field.0.forces().ticks.is_multiple_of(20) {
        let own = field.0.living().filter(|it| it.1.side == side);
        let idle = own.filter(|it| it.1.errand.task == Task::Idle && it.1.target.is_none());
        let idle: Vec<_> = idle.map(|it| it.0).collect();
        let foes = field.0.living().filter(|it| field.0.are_foes(side, it.1.side));
        let middle = field.middle(&idle);
        if let Some(to) = foes.map(|it| it.1.at).min_by_key(|&at| (at - middle).length()) {
            let instruction = march(Advance::AttackMove, to);
            let order = Order { units: idle.into_iter().collect(), instruction, queued: false };
            _ = field.0.order(side, &order);
        }
    }
}

/// The side that is left, if only one is in time.
pub fn fight(field: &mut Field, players: [Option<Skill>; 2]) -> Option<Side> {
    for _ in 0..LONGEST {
        match [0, 1].map(|side| field.alive(Side(side))) {
            [0, 0] => return None,
            [_, 0] => return Some(Side(0)),
            [0, _] => return Some(Side(1)),
            _ => (0..).zip(players).for_each(|(side, it)| play(field, Side(side), it)),
        }
        field.0.tick();
    }
    None
}

/// The seed's army, and for the other side so many hundredths of it.
pub fn in_a_meadow(seed: u32, ours: Side, odds: u32) -> Field {
    let mut field = meadow(seed);
    for side in [Side(0), Side(1)] {
        let budget = if side == ours { BUDGET } else { BUDGET * odds / 100 };
        muster(&mut field, side, &army(seed, budget));
    }
    field
}

/// As a match would begin, with each side its own team.
pub fn in_an_arena(kind: ArenaKind, seed: u32, sides: usize, preset: Preset) -> Field {
    let army = preset.army();
    let grown = Arena::new(kind, seed, sides, army.total()).grow().unwrap();
    let contender = |(team, &start)| Contender { team: Team(team), army, start };
    let terms = Terms {
        format: Format::Rounds,
        best_of: 1,
        round_ticks: LONGEST,
        hold_ticks: 0,
        hill: Some(grown.hill),
        sides: (0..).zip(&grown.starts).map(contender).collect(),
    };
    let ground = Site::survey(&grown.terrain, &[]).unwrap().ground;
    Field(Contest::new(ground, terms).unwrap().battle().clone())
}

/// Every kind of arena with every army of up to 200, in turn.
pub fn in_any_arena(seed: u32) -> Field {
    let kind = ArenaKind::ALL[seed as usize % ArenaKind::ALL.len()];
    let presets =
        [Preset::Archers, Preset::Raiders, Preset::Company, Preset::Siege, Preset::Landing];
    let preset =
        if seed % 33 == 32 { Preset::Legion } else { presets[seed as usize % presets.len()] };
    in_an_arena(kind, seed, 2, preset)
}

/// The seeds that the first player does not win, taking either side as the seed says.
pub fn losses(
    games: u32,
    players: [Option<Skill>; 2],
    field: impl Fn(u32, Side) -> Field,
) -> Vec<u32> {
    let is_lost = |&seed: &u32| {
        let (ours, mut players) = (Side(draw(seed, 99, 2) as u8), players);
        players.rotate_left(ours.index());
        fight(&mut field(seed, ours), players) != Some(ours)
    };
    let lost: Vec<_> = (0..games).filter(is_lost).collect();
    println!("{players:?} lost {} of {games}", lost.len());
    lost
}
