//! What a crowd costs its host and its guests, with everyone steering as people do.

use std::time::Duration;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skerry_app::{Action, InputEvent};
use skerry_sim::TICKS_PER_SECOND;

use super::Figure;
use super::party::{Member, Party};
use crate::Outcome;

const SECONDS: u32 = 60;
/// Each player does something new after this many ticks on average: twice a second.
const TICKS_PER_WHIM: u32 = 10;
/// How far off a click may be each way, in tiles: about a screen.
const CLICK_RANGE: i64 = 20;

/// All that the host's app does, its jobs and its page's view included; sockets are not.
pub fn host_tick_32() -> Outcome<Vec<Figure>> {
    let mut party = Party::gather(32)?;
    party.members[0].busy = Duration::ZERO;
    mill_about(&mut party)?;
    let value = (party.members[0].busy / (SECONDS * TICKS_PER_SECOND)).as_secs_f64() * 1000.0;
    Ok(vec![Figure::new("host_tick_32", value, "ms")])
}

/// The messages that reach the busiest guest, from the host and from every other member.
pub fn guest_traffic_8() -> Outcome<Vec<Figure>> {
    let mut party = Party::gather(8)?;
    party.wire.traffic().received.clear();
    mill_about(&mut party)?;
    let most = party.wire.traffic().received.range(1..).map(|(_, &bytes)| bytes).max();
    let value = most.ok_or("the guests were sent nothing")? as f64 / f64::from(SECONDS);
    Ok(vec![Figure::new("guest_traffic_8", value, "bytes/s")])
}

fn mill_about(party: &mut Party) -> Outcome {
    let mut random = Pcg32::new(2, 1);
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        for member in &mut party.members {
            if random.next_u32().is_multiple_of(TICKS_PER_WHIM) {
                follow_whim(member, &mut random)?;
            }
        }
        party.play(Duration::from_secs(1) / TICKS_PER_SECOND)?;
    }
    Ok(())
}

/// Mostly a new direction; now and then a click, a broadside, or boarding or landing.
fn follow_whim(member: &mut Member, random: &mut Pcg32) -> Outcome {
    let mut press = |action| member.app.input(&[InputEvent::Action { action }]);
    match random.next_u32() % 16 {
        0 => press(Action::Interact),
        1 => press(Action::FirePort),
        2 | 3 => {
            let mut tiles = || i64::from(random.next_u32()) % (2 * CLICK_RANGE + 1) - CLICK_RANGE;
            let to = member.place()?.tile().offset(tiles(), tiles()).centre();
            member.steer(None);
            member.app.move_to(to);
        }
        _ => member.steer(Some(random.next_u32() as usize)),
    }
    Ok(())
}
