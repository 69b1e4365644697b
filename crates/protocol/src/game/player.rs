//! A player's record. Ranges that the rules set are checked when the whole state is assembled.

use prost::Message;
use skerry_sim::{
    Ball, Control, Crewing, Duty, Goal, Hull, Impact, Journey, LegEnd, Length, Pace, Player, Post,
    Rig, Ship, Target, Walker,
};
use skerry_world::SiteId;

use super::Profile;
use crate::error::{Result, required};
use crate::pb;
use crate::values::{
    EMPTY, narrow, read_angle, read_choice, read_id, read_pace, read_pos, read_vector, write_angle,
    write_choice, write_pos, write_steer, write_vector,
};
use crate::voyage::{purse, read_pirate_id, write_pirate_id};

pub(super) fn write(player: &Player) -> pb::Player {
    // Taken apart in full, here and below, so that a new field cannot be left out of the saves.
    let Player { id, name, avatar, colour, present, ashore, ship, control, balls, duty, purse } =
        player;
    pb::Player {
        id: id.0.to_vec(),
        profile: Some(Profile { name: name.clone(), avatar: *avatar }.write()),
        colour: (*colour).into(),
        present: *present,
        ashore: ashore.map(write_walker),
        ship: Some(write_ship(*ship)),
        control: match control {
            Control::Idle => None,
            Control::Steer { heading, pace } => {
                Some(pb::player::Control::Steer(write_steer(*heading, *pace)))
            }
            Control::Journey(journey) => Some(pb::player::Control::Journey(write_journey(journey))),
        },
        balls: balls.iter().copied().map(write_ball).collect(),
        duty: Some(write_duty(*duty)),
        purse: purse::write(purse).encode_to_vec(),
    }
}

pub(super) fn read(player: pb::Player) -> Result<Player> {
    let Profile { name, avatar } = Profile::read(required("a player's profile", player.profile)?)?;
    Ok(Player {
        id: read_id(player.id)?,
        name,
        avatar,
        colour: narrow("a player's colour", player.colour)?,
        present: player.present,
        ashore: player.ashore.map(read_walker).transpose()?,
        ship: read_ship(required("a player's ship", player.ship)?)?,
        control: match player.control {
            None => Control::Idle,
            Some(pb::player::Control::Steer(steer)) => Control::Steer {
                heading: read_angle(steer.heading)?,
                pace: read_pace(steer.running),
            },
            Some(pb::player::Control::Journey(journey)) => Control::Journey(read_journey(journey)?),
        },
        balls: player.balls.into_iter().map(read_ball).collect::<Result<_>>()?,
        duty: read_duty(player.duty.unwrap_or_default())?,
        purse: purse::read(Message::decode(&*player.purse)?)?,
    })
}

fn write_duty(Duty { crewing, post, reload, harbour }: Duty) -> pb::Duty {
    pb::Duty {
        crewing: crewing.map(|Crewing { captain, own_ship }| pb::duty::Crewing {
            captain: captain.0.to_vec(),
            own_ship: Some(write_ship(own_ship)),
        }),
        at_guns: post == Post::Guns,
        reload: reload.into(),
        harbour: harbour.map(|site| site.0),
    }
}

fn read_duty(duty: pb::Duty) -> Result<Duty> {
    let read_crewing = |it: pb::duty::Crewing| -> Result<_> {
        let own_ship = read_ship(required("a player's ship", it.own_ship)?)?;
        Ok(Crewing { captain: read_id(it.captain)?, own_ship })
    };
    Ok(Duty {
        crewing: duty.crewing.map(read_crewing).transpose()?,
        post: if duty.at_guns { Post::Guns } else { Post::Helm },
        reload: narrow("a reload", duty.reload)?,
        harbour: duty.harbour.map(SiteId),
    })
}

fn write_walker(Walker { at, facing, anchor }: Walker) -> pb::Walker {
    pb::Walker {
        at: Some(write_pos(at)),
        facing: write_angle(facing),
        anchor: Some(write_pos(anchor)),
    }
}

fn read_walker(walker: pb::Walker) -> Result<Walker> {
    Ok(Walker {
        at: read_pos(walker.at)?,
        facing: read_angle(walker.facing)?,
        anchor: read_pos(walker.anchor)?,
    })
}

pub(crate) fn write_ship(ship: Ship) -> pb::Ship {
    let Ship { at, heading, speed, swing, drift, aground, reload, rig, health, since_hit } = ship;
    let ([port, starboard], Rig { hull, sails, cannon }) = (reload, rig);
    pb::Ship {
        at: Some(write_pos(at)),
        heading: write_angle(heading),
        speed: speed.0,
        swing,
        drift: Some(write_vector(drift)),
        aground,
        port_reload: port.into(),
        starboard_reload: starboard.into(),
        hull: write_choice(&Hull::ALL, hull),
        sails: sails.into(),
        cannon: cannon.into(),
        health: health.into(),
        since_hit: since_hit.into(),
    }
}

pub(crate) fn read_ship(ship: pb::Ship) -> Result<Ship> {
    Ok(Ship {
        at: read_pos(ship.at)?,
        heading: read_angle(ship.heading)?,
        speed: Length(ship.speed),
        swing: ship.swing,
        drift: read_vector(ship.drift)?,
        aground: ship.aground,
        reload: [narrow("a reload", ship.port_reload)?, narrow("a reload", ship.starboard_reload)?],
        rig: Rig {
            hull: read_choice("a hull", &Hull::ALL, ship.hull)?,
            sails: narrow("a ship's sails", ship.sails)?,
            cannon: narrow("a ship's cannon", ship.cannon)?,
        },
        health: narrow("a ship's health", ship.health)?,
        since_hit: narrow("the time since a hit", ship.since_hit)?,
    })
}

fn write_journey(Journey { goal, route, then, pace, delays }: &Journey) -> pb::Journey {
    pb::Journey {
        goal: Some(match *goal {
            Goal::Place(at) => pb::journey::Goal::Place(write_pos(at)),
            Goal::Inland(at) => pb::journey::Goal::Inland(write_pos(at)),
            Goal::Ship => pb::journey::Goal::Ship(EMPTY),
        }),
        route: route.iter().copied().map(write_pos).collect(),
        then: Some(match *then {
            LegEnd::Stop => pb::journey::Then::Stop(EMPTY),
            LegEnd::PlanAgain => pb::journey::Then::PlanAgain(EMPTY),
            LegEnd::Board => pb::journey::Then::Board(EMPTY),
            LegEnd::Land(at) => pb::journey::Then::Land(write_pos(at)),
        }),
        running: *pace == Pace::Run,
        delays: (*delays).into(),
    }
}

fn read_journey(journey: pb::Journey) -> Result<Journey> {
    Ok(Journey {
        goal: match required("a journey's goal", journey.goal)? {
            pb::journey::Goal::Place(at) => Goal::Place(read_pos(at)?),
            pb::journey::Goal::Inland(at) => Goal::Inland(read_pos(at)?),
            pb::journey::Goal::Ship(_) => Goal::Ship,
        },
        route: journey.route.into_iter().map(read_pos).collect::<Result<_>>()?,
        then: match required("a journey's next step", journey.then)? {
            pb::journey::Then::Stop(_) => LegEnd::Stop,
            pb::journey::Then::PlanAgain(_) => LegEnd::PlanAgain,
            pb::journey::Then::Board(_) => LegEnd::Board,
            pb::journey::Then::Land(at) => LegEnd::Land(read_pos(at)?),
        },
        pace: read_pace(journey.running),
        delays: narrow("a journey's delay", journey.delays)?,
    })
}

pub(crate) fn write_ball(ball: Ball) -> pb::Ball {
    let Ball { from, velocity, aim, flight, age, impact, damage, rise, is_aimed } = ball;
    pb::Ball {
        from: Some(write_pos(from)),
        velocity: Some(write_vector(velocity)),
        aim: write_angle(aim),
        flight: flight.into(),
        age: age.into(),
        impact: impact.map(write_impact),
        damage: damage.into(),
        rise: rise.into(),
        is_aimed,
    }
}

pub(crate) fn read_ball(ball: pb::Ball) -> Result<Ball> {
    Ok(Ball {
        from: read_pos(ball.from)?,
        velocity: read_vector(ball.velocity)?,
        aim: read_angle(ball.aim)?,
        flight: narrow("a ball's flight", ball.flight)?,
        age: narrow("a ball's age", ball.age)?,
        impact: ball.impact.map(read_impact).transpose()?,
        damage: narrow("a ball's damage", ball.damage)?,
        rise: narrow("a ball's rise", ball.rise)?,
        is_aimed: ball.is_aimed,
    })
}

fn write_impact(Impact { age, target }: Impact) -> pb::Impact {
    let target = match target {
        Target::Sea => pb::impact::Target::Sea(EMPTY),
        Target::Land => pb::impact::Target::Land(EMPTY),
        Target::Ship(player) => pb::impact::Target::Ship(player.0.to_vec()),
        Target::Pirate(id) => pb::impact::Target::Pirate(write_pirate_id(id)),
        Target::Fort(site) => pb::impact::Target::Fort(site.0),
    };
    pb::Impact { age: age.into(), target: Some(target) }
}

fn read_impact(impact: pb::Impact) -> Result<Impact> {
    let target = match required("what a ball hit", impact.target)? {
        pb::impact::Target::Sea(_) => Target::Sea,
        pb::impact::Target::Land(_) => Target::Land,
        pb::impact::Target::Ship(player) => Target::Ship(read_id(player)?),
        pb::impact::Target::Pirate(id) => Target::Pirate(read_pirate_id(id)?),
        pb::impact::Target::Fort(site) => Target::Fort(SiteId(site)),
    };
    Ok(Impact { age: narrow("a ball's age", impact.age)?, target })
}
