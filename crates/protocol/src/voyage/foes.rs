//! Pirates and forts, and which of them are beaten.

use skerry_sim::{Beaten, Fort, FortGun, Mood, Pirate, PirateId, PirateKind};
use skerry_world::SiteId;

use super::read_all;
use crate::error::{Result, required};
use crate::game::player::{read_ball, read_ship, write_ball, write_ship};
use crate::pb::{self, pirate};
use crate::values::{
    narrow, read_angle, read_choice, read_id, read_pos, write_angle, write_choice, write_id,
    write_pos,
};

pub(super) fn write(pirates: &[Pirate], forts: &[Fort]) -> pb::Foes {
    pb::Foes {
        pirates: pirates.iter().map(write_pirate).collect(),
        forts: forts.iter().map(write_fort).collect(),
    }
}

pub(super) fn read(foes: pb::Foes) -> Result<(Vec<Pirate>, Vec<Fort>)> {
    Ok((read_all(foes.pirates, read_pirate)?, read_all(foes.forts, read_fort)?))
}

pub(crate) fn write_pirate_id(PirateId { x, y }: PirateId) -> pb::Point {
    pb::Point { x: x.into(), y: y.into() }
}

pub(crate) fn read_pirate_id(id: impl Into<Option<pb::Point>>) -> Result<PirateId> {
    let pb::Point { x, y } = required("a pirate's id", id.into())?;
    Ok(PirateId { x: narrow("a pirate's id", x)?, y: narrow("a pirate's id", y)? })
}

pub(super) fn read_kind(kind: u32) -> Result<PirateKind> {
    read_choice("a pirate's kind", &PirateKind::ALL, kind)
}

fn write_pirate(pirate: &Pirate) -> pb::Pirate {
    let Pirate { id, kind, ship, home, mood, course, pause, balls, foes } = pirate;
    pb::Pirate {
        id: Some(write_pirate_id(*id)),
        kind: write_choice(&PirateKind::ALL, *kind),
        ship: Some(write_ship(*ship)),
        home: Some(write_pos(*home)),
        mood: match mood {
            Mood::Patrol => None,
            Mood::Seek(captain) => Some(pirate::Mood::Seek(write_id(captain))),
            Mood::Attack(captain) => Some(pirate::Mood::Attack(write_id(captain))),
            Mood::Flee(captain) => Some(pirate::Mood::Flee(write_id(captain))),
        },
        course: write_angle(*course),
        pause: (*pause).into(),
        balls: balls.iter().copied().map(write_ball).collect(),
        foes: foes.iter().map(write_id).collect(),
    }
}

fn read_pirate(pirate: pb::Pirate) -> Result<Pirate> {
    Ok(Pirate {
        id: read_pirate_id(pirate.id)?,
        kind: read_kind(pirate.kind)?,
        ship: read_ship(required("a pirate's ship", pirate.ship)?)?,
        home: read_pos(pirate.home)?,
        mood: match pirate.mood {
            None => Mood::Patrol,
            Some(pirate::Mood::Seek(captain)) => Mood::Seek(read_id(captain)?),
            Some(pirate::Mood::Attack(captain)) => Mood::Attack(read_id(captain)?),
            Some(pirate::Mood::Flee(captain)) => Mood::Flee(read_id(captain)?),
        },
        course: read_angle(pirate.course)?,
        pause: narrow("a reload", pirate.pause)?,
        balls: read_all(pirate.balls, read_ball)?,
        foes: read_all(pirate.foes, read_id)?,
    })
}

fn write_fort(Fort { site, at, guns, balls, foes }: &Fort) -> pb::Fort {
    let write_gun = |&FortGun { at, aim, health, reload }| pb::fort::Gun {
        at: Some(write_pos(at)),
        aim: write_angle(aim),
        health: health.into(),
        reload: reload.into(),
    };
    pb::Fort {
        site: site.0,
        at: Some(write_pos(*at)),
        guns: guns.iter().map(write_gun).collect(),
        balls: balls.iter().copied().map(write_ball).collect(),
        foes: foes.iter().map(write_id).collect(),
    }
}

fn read_fort(fort: pb::Fort) -> Result<Fort> {
    Ok(Fort {
        site: SiteId(fort.site),
        at: read_pos(fort.at)?,
        guns: read_all(fort.guns, |gun| {
            Ok(FortGun {
                at: read_pos(gun.at)?,
                aim: read_angle(gun.aim)?,
                health: narrow("a gun's health", gun.health)?,
                reload: narrow("a reload", gun.reload)?,
            })
        })?,
        balls: read_all(fort.balls, read_ball)?,
        foes: read_all(fort.foes, read_id)?,
    })
}

pub(super) fn write_beaten(Beaten { pirates, forts }: &Beaten) -> pb::Beaten {
    pb::Beaten {
        pirates: pirates.iter().map(|(&(x, y), &bits)| pb::beaten::Block { x, y, bits }).collect(),
        forts: forts.iter().map(|fort| fort.0).collect(),
    }
}

pub(super) fn read_beaten(beaten: pb::Beaten) -> Beaten {
    Beaten {
        pirates: beaten.pirates.into_iter().map(|it| ((it.x, it.y), it.bits)).collect(),
        forts: beaten.forts.into_iter().map(SiteId).collect(),
    }
}
