use std::sync::Arc;

use skerry_battle::Skill::{Easy, Hard, Normal};
use skerry_battle::{
    Advance, ArenaKind, Battle, Bot, Ground, Instruction, Kind, Objective, Preset, Side, Skill,
    TILE, Task,
};

use crate::games::{LONGEST, fight, in_a_meadow, in_an_arena, in_any_arena, losses, play};
use crate::kit::{BLUE, Field, RED, march, terrain, tile};
use crate::properties::{armies, rough};

fn even_meadow(seed: u32, ours: Side) -> Field {
    in_a_meadow(seed, ours, 100)
}

/// Blue is a bot, and red does as it was told.
fn command(field: &mut Field, skill: Skill, ticks: u32) {
    for _ in 0..ticks {
        play(field, BLUE, Some(skill));
        field.run(1);
    }
}

#[test]
fn the_hard_bot_beats_attack_move_in_nine_of_ten_games_with_mixed_armies() {
    let lost = losses(100, [Some(Hard), None], even_meadow);
    assert!(lost.len() <= 10, "lost {lost:?}");
}

#[test]
fn the_hard_bot_beats_attack_move_in_nine_of_ten_games_in_the_arenas() {
    let lost = losses(100, [Some(Hard), None], |seed, _| in_any_arena(seed));
    assert!(lost.len() <= 10, "lost {lost:?}");
}

#[test]
fn each_skill_beats_the_one_below_and_attack_move_beats_the_easiest() {
    for players in [[Some(Hard), Some(Normal)], [Some(Normal), Some(Easy)], [None, Some(Easy)]] {
        let lost = losses(40, players, even_meadow);
        assert!(lost.len() <= 13, "{players:?} lost {lost:?}");
    }
}

#[test]
fn good_control_beats_an_army_that_is_half_as_big_again() {
    let lost = losses(40, [Some(Hard), None], |seed, ours| in_a_meadow(seed, ours, 150));
    assert!(lost.len() <= 10, "lost {lost:?}");
}

#[test]
fn mirrored_armies_win_about_as_often_from_either_side() {
    let winners: Vec<_> =
        (0..100).filter_map(|seed| fight(&mut even_meadow(seed, BLUE), [None; 2])).collect();
    let wins = [BLUE, RED].map(|side| winners.iter().filter(|&&it| it == side).count());
    assert!(wins.iter().all(|&it| it >= 35), "{wins:?}");
}

#[test]
fn two_hard_bots_do_not_dance_round_each_other_for_ever() {
    for seed in 0..16 {
        let mut field = even_meadow(seed, BLUE);
        fight(&mut field, [Some(Hard); 2]);
        assert_eq!(field.alive(BLUE).min(field.alive(RED)), 0, "seed {seed}");
    }
}

#[test]
fn bots_of_one_skill_finish_a_fight_among_several_teams_in_every_arena() {
    for (seed, kind) in (0..).zip(ArenaKind::ALL) {
        for skill in Skill::ALL {
            let sides = 2 + seed as u8;
            let army = if kind.has_ships() { Preset::Landing } else { Preset::Company };
            let mut field = in_an_arena(kind, seed, sides.into(), army);
            let left = |field: &Field| (0..sides).filter(|&it| field.alive(Side(it)) > 0).count();
            while left(&field) > 1 {
                assert!(field.0.forces().ticks < 2 * u64::from(LONGEST), "{kind:?}, {skill:?}");
                (0..sides).for_each(|side| play(&mut field, Side(side), Some(skill)));
                field.run(1);
            }
        }
    }
}

#[test]
fn a_bot_gets_at_foes_round_a_wall_across_a_channel_and_from_the_sea() {
    type Plan = fn(i64, i64) -> char;
    let cases: [(Plan, Kind, Kind); 4] = [
        (|x, y| if x == 32 && y < 60 { 'T' } else { '.' }, Kind::Knight, Kind::Archer),
        (|x, _| if (50..53).contains(&x) { '~' } else { '.' }, Kind::Archer, Kind::Swordsman),
        (|x, _| if x < 52 { '~' } else { '.' }, Kind::Warship, Kind::Swordsman),
        (|x, _| if x < 52 { '.' } else { '~' }, Kind::Catapult, Kind::Warship),
    ];
    for ((plan, ours, theirs), skill) in
        cases.into_iter().flat_map(|it| Skill::ALL.map(|skill| (it, skill)))
    {
        let mut field = Field::of(plan);
        field.army(BLUE, ours, 8, tile(6, 8));
        let foes = [8, 50].map(|y| field.add(RED, theirs, tile(54, y)));
        field.tell(&foes, Instruction::Hold);
        command(&mut field, skill, LONGEST);
        assert_eq!(field.alive(RED), 0, "{skill:?} {ours:?}");
    }
}

#[test]
fn a_bot_takes_its_objective_stays_there_and_drives_off_whoever_comes() {
    for skill in Skill::ALL {
        let (mut field, hill) = (Field::open(), Objective { at: tile(32, 20), radius: 3 * TILE });
        let ours = field.army(BLUE, Kind::Swordsman, 12, tile(8, 40));
        let foe = field.add(RED, Kind::Spearman, tile(60, 60));
        let hold = |field: &mut Field| {
            for _ in 0..1200 {
                Bot { side: BLUE, skill, objective: Some(hill) }.play(&mut field.0);
                field.run(1);
            }
            assert!(ours.iter().any(|&id| (field.unit(id).at - hill.at).is_within(hill.radius)));
            assert!(field.is_idle(), "{skill:?}");
        };
        hold(&mut field);
        assert_eq!(field.harm(foe), 0);
        field.tell(&[foe], march(Advance::Move, tile(40, 24)));
        hold(&mut field);
        assert_eq!(field.alive(RED), 0, "{skill:?}");
    }
}

#[test]
fn a_bot_takes_over_units_that_were_left_holding_or_on_patrol() {
    for instruction in [Instruction::Hold, march(Advance::Patrol, tile(8, 20))] {
        let mut field = Field::open();
        let ours = field.army(BLUE, Kind::Knight, 4, tile(8, 8));
        field.add(RED, Kind::Archer, tile(56, 56));
        field.tell(&ours, instruction);
        command(&mut field, Normal, 1200);
        assert_eq!(field.alive(RED), 0, "{instruction:?}");
    }
}

#[test]
fn a_bot_leaves_its_allies_alone() {
    let ground = Ground::of(&terrain([64, 64], |_, _| '.')).unwrap();
    let mut field = Field(Battle::new(Arc::new(ground), [0, 1, 0, 3, 4, 5, 6, 7]));
    field.army(BLUE, Kind::Archer, 6, tile(8, 8));
    let ally = field.add(Side(2), Kind::Catapult, tile(8, 14));
    field.add(RED, Kind::Spearman, tile(56, 8));
    command(&mut field, Hard, 1200);
    assert_eq!((field.alive(RED), field.harm(ally), field.unit(ally).at), (0, 0, tile(8, 14)));
}

#[test]
fn a_bot_remembers_nothing_and_keeps_to_its_rate() {
    for skill in Skill::ALL {
        let (mut battle, mut given) = (armies(&rough(5)), 0);
        for tick in 0..600 {
            let mut fresh = battle.clone();
            for bot in [BLUE, RED].map(|side| Bot { side, skill, objective: None }) {
                let orders = bot.orders(&fresh.clone());
                let is_turn = tick % skill.turn_ticks() == 0;
                assert!(orders.len() <= if is_turn { skill.orders_a_turn() } else { 0 });
                orders.iter().for_each(|order| fresh.order(bot.side, order).unwrap());
                given += orders.len();
                bot.play(&mut battle);
            }
            battle.tick();
            fresh.tick();
            assert_eq!(battle.forces().first_difference(fresh.forces()), None);
        }
        assert!(given > 5, "{skill:?}");
    }
}

#[test]
fn the_hard_bot_kites_and_dodges_where_the_normal_one_stands_and_dies() {
    let duels = [
        (Kind::Archer, Kind::Spearman),
        (Kind::Swordsman, Kind::Catapult),
        (Kind::Archer, Kind::Archer),
    ];
    for (ours, theirs) in duels {
        let [normal, hard] = [Normal, Hard].map(|skill| {
            let mut field = Field::open();
            let ours = field.army(BLUE, ours, 4, tile(26, 32));
            let theirs =
                field.army(RED, theirs, 1 + 250 / theirs.stats().cost as usize, tile(40, 32));
            field.tell(&theirs, march(Advance::AttackMove, tile(10, 32)));
            command(&mut field, skill, 900);
            let harm = |ids: &[_]| ids.iter().map(|&id| field.harm(id)).sum::<i16>();
            harm(&theirs) - harm(&ours)
        });
        assert!(hard > normal.max(0), "{ours:?} against {theirs:?}: {hard} and {normal}");
    }
}

#[test]
fn the_hard_bot_spreads_a_volley_so_that_few_arrows_are_wasted() {
    let mut field = Field::open();
    field.army(BLUE, Kind::Archer, 20, tile(30, 32));
    let foes = field.army(RED, Kind::Spearman, 6, tile(34, 32));
    field.tell(&foes, Instruction::Hold);
    command(&mut field, Hard, 22);
    // Seven arrows kill one, so twenty are enough for two and most of a third.
    assert_eq!(field.alive(RED), 4);
    assert!(field.0.forces().tallies[0].damage >= 150);
}

#[test]
fn the_hard_bot_s_catapult_holds_its_fire_while_friends_are_round_the_target() {
    let [normal, hard] = [Normal, Hard].map(|skill| {
        let mut field = Field::open();
        field.add(RED, Kind::Knight, tile(30, 32));
        field.army(BLUE, Kind::Swordsman, 4, tile(29, 32));
        field.run(20);
        field.add(BLUE, Kind::Catapult, tile(24, 32));
        command(&mut field, skill, 30);
        field.0.forces().shots.len()
    });
    assert_eq!([normal, hard], [1, 0]);
}

#[test]
fn the_hard_bot_waits_on_high_ground_for_a_foe_who_is_coming() {
    let mut field = Field::of(|x, y| if x < 18 && y < 29 { '1' } else { '.' });
    let ours = field.army(BLUE, Kind::Archer, 4, tile(16, 32));
    let foe = field.add(RED, Kind::Catapult, tile(44, 32));
    field.tell(&[foe], march(Advance::Move, tile(4, 32)));
    command(&mut field, Hard, 240);
    assert_eq!(field.0.ground().height(field.middle(&ours)), 2);
    assert!(ours.iter().all(|&id| field.unit(id).errand.task == Task::Idle));
}
