//! Firing, and what the balls strike.

use skerry_sim::{Ball, Command, Length, Refusal, Ship, Side, Target};

use crate::kit::*;

fn targets(game: &Game) -> Vec<Option<Target>> {
    game.ada().balls.iter().map(|ball| ball.impact.map(|impact| impact.target)).collect()
}

#[test]
fn three_balls_arc_out_from_the_side_and_splash() {
    for (side, way) in [(Side::Port, -1), (Side::Starboard, 1)] {
        let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
        game.order(ADA, Command::Fire(side)).run(10);
        assert_eq!(targets(&game), [None; 3]);
        game.run(10);
        assert_eq!(targets(&game), [Some(Target::Sea); 3]);
        for ball in &game.ada().balls {
            assert!(ball.height(0) < ball.height(8) && ball.height(ball.flight) == 0);
            assert!(
                Length(ball.at(ball.flight).y * way) > game.ada().ship.rig.guns().range.percent(80)
            );
        }
        game.run(Ball::LIFE.into());
        assert_eq!(game.ada().balls, []);
    }
}

#[test]
fn each_side_reloads_by_itself() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
    game.order(ADA, Command::Fire(Side::Port)).run(u32::from(Ship::RELOAD_TICKS) - 1);
    assert_eq!(game.0.check(ADA, &Command::Fire(Side::Port)), Err(Refusal::Reloading));
    assert_eq!(game.0.check(ADA, &Command::Fire(Side::Starboard)), Ok(()));
    game.run(1);
    assert_eq!(game.0.check(ADA, &Command::Fire(Side::Port)), Ok(()));
}

#[test]
fn a_hit_knocks_a_ship_back() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(0, 6), EAST)]);
    game.order(ADA, Command::Fire(Side::Starboard)).run(30);
    assert_eq!(targets(&game), [Some(Target::Ship(BEN)); 3]);
    assert!(Length(game.player(BEN).at().y - at(0, 6).y) > Length::centitiles(50));
}

#[test]
fn balls_clear_a_low_spit_but_not_a_cliff() {
    for (spit, target) in [("0000000", Target::Ship(BEN)), ("9999999", Target::Land)] {
        let mut game =
            Game::on(&[spit], [aboard(ADA, at(3, -3), EAST), aboard(BEN, at(3, 4), EAST)]);
        game.order(ADA, Command::Fire(Side::Starboard)).run(25);
        assert_eq!(targets(&game), [Some(target); 3], "{spit}");
    }
}

#[test]
fn balls_that_fall_on_land_thud() {
    let mut game = Game::on(&["0000000"; 12], [aboard(ADA, at(3, -3), EAST)]);
    game.order(ADA, Command::Fire(Side::Starboard)).run(25);
    assert_eq!(targets(&game), [Some(Target::Land); 3]);
}

#[test]
fn nobody_fires_from_ashore() {
    assert_eq!(
        Game::started("guns").0.check(ADA, &Command::Fire(Side::Port)),
        Err(Refusal::Ashore)
    );
}
