//! The sounds of what people, ships and pieces have done since the last state.

use skerry_frame::Cue;
use skerry_sim::{
    Ball, Dealing, Happening, Outcome, Player, PlayerId, Sinking, State, Target, Victim, Ware,
};
use skerry_world::Tile;

use super::Ear;
use crate::space::place;

/// Between a walker's footfalls.
const STEP_TICKS: u64 = 6;

pub(super) fn hear(before: &State, now: &State, me: PlayerId, ear: &mut Ear) {
    let (voyage, ticks) = (now.voyage(), (now.ticks() - before.ticks()) as u8);
    if let Some((was, table)) = before.table().zip(now.table())
        && was.board_id == table.board_id
        && was.board.pieces != table.board.pieces
    {
        ear.play(Cue::Piece);
    }
    if now.charter().paused {
        return;
    }
    for player in now.present() {
        player.balls.iter().for_each(|ball| hear_ball(ball, ticks, ear));
        if let Some(was) = before.player(player.id).filter(|it| it.present) {
            let is_footfall = before.ticks() / STEP_TICKS != now.ticks() / STEP_TICKS;
            hear_player(was, player, is_footfall.then_some(now), ear);
        }
    }
    let of_pirates = voyage.pirates.iter().flat_map(|pirate| &pirate.balls);
    let of_forts = voyage.forts.iter().flat_map(|fort| &fort.balls);
    of_pirates.chain(of_forts).for_each(|ball| hear_ball(ball, ticks, ear));
    let captain = now.player(me).map_or(me, Player::captain);
    for entry in voyage.log.since(before.voyage().log.next_number()) {
        hear_happening(&entry.happening, [me, captain], ear);
    }
}

fn hear_ball(ball: &Ball, ticks: u8, ear: &mut Ear) {
    let has_just_reached = |age: u8| ball.age >= age && ball.age - age < ticks;
    if has_just_reached(1) {
        ear.place(Cue::Cannon, place(ball.from));
    }
    if let Some(impact) = ball.impact.filter(|impact| has_just_reached(impact.age)) {
        let cue = match impact.target {
            Target::Sea => Cue::Splash,
            Target::Land | Target::Fort(_) => Cue::Thud,
            Target::Ship(_) | Target::Pirate(_) => Cue::Splinter,
        };
        ear.place(cue, place(ball.at(impact.age)));
    }
}

/// `footfall` is the state, if a walker's foot would have come down since the last.
fn hear_player(was: &Player, now: &Player, footfall: Option<&State>, ear: &mut Ear) {
    let at = place(now.at());
    if was.is_aboard() != now.is_aboard() {
        ear.place(Cue::Creak, at);
    } else if now.is_aboard() && now.ship.aground && !was.ship.aground {
        ear.place(Cue::Thud, at);
    } else if let Some(state) = footfall.filter(|_| !now.is_aboard() && was.at() != now.at()) {
        ear.place(step_on(state.terrain().surface(now.at().tile()).ground), at);
    }
}

fn step_on(ground: Tile) -> Cue {
    use Tile::*;
    match ground {
        Grass | Moss | Soil | Farmland | Seagrass | FreshWater => Cue::SoftStep,
        Sand | Snow | Ash | Shingle => Cue::GrittyStep,
        Pier | DeckPlanks | Floorboards | Parquet => Cue::WoodStep,
        _ => Cue::StoneStep,
    }
}

/// `ours` are the listener and the captain of their ship.
fn hear_happening(happening: &Happening, ours: [PlayerId; 2], ear: &mut Ear) {
    let [me, our_captain] = ours;
    match *happening {
        Happening::Chased { captain, .. } if captain == our_captain => ear.play(Cue::Alarm),
        Happening::Sunk(Sinking { at, victim, ref victors }) => {
            ear.place(Cue::Sinking, place(at));
            if victim == Victim::Player(our_captain) {
                ear.play(Cue::Defeat);
            } else if victors.contains(&me) {
                ear.play(Cue::Fanfare);
            }
        }
        Happening::Silenced { at, .. } => ear.place(Cue::Splinter, place(at)),
        Happening::Woke { player, .. } | Happening::Jumped { player, .. } if player == me => {
            ear.play(Cue::Bell);
        }
        Happening::JoinedCrew { player, captain } | Happening::LeftCrew { player, captain }
            if player == me || captain == me =>
        {
            ear.play(Cue::Creak);
        }
        Happening::Trade(Dealing { player, at, gold, outcome }) => {
            if matches!(outcome, Outcome::Missed(_) | Outcome::Unearthed) {
                ear.place(Cue::Dig, place(at));
            }
            if player == me {
                let coins = (gold > 0).then_some(Cue::Coins);
                cue_of(outcome).into_iter().chain(coins).for_each(|cue| ear.play(cue));
            }
        }
        _ => {}
    }
}

fn cue_of(outcome: Outcome) -> Option<Cue> {
    use Outcome::*;
    match outcome {
        PickedUp(_) | TookJob(_) | Advanced(_) => Some(Cue::Pickup),
        GotMap(_) | Sighted(_) | Searched(_) => Some(Cue::Discovery),
        Unearthed | Finished(_) | Claimed(_) | Bought(Ware::Hull(_)) => Some(Cue::Fanfare),
        Bought(Ware::Repair | Ware::Sails | Ware::Cannon) => Some(Cue::Hammer),
        Called(_) => Some(Cue::Bell),
        Missed(_) | Shared | Prize | Bought(Ware::Map) | Sold(_) | Failed(_) | Rescued | Staked => {
            None
        }
    }
}
