//! What orders cost in a match between two real apps: their traffic, and how soon they are obeyed.

use std::thread::sleep;
use std::time::{Duration, Instant};

use skerry_app::{
    App, ArmyChange, BattleAction, BattleRequest, InputEvent, Opening, PointerKind, PointerPhase,
    Preset, Request,
};
use skerry_battle::{Phase, Side, Spot};
use skerry_sim::TICKS_PER_SECOND;

use super::Figure;
use super::party::{Party, SEED};
use crate::Outcome;
use crate::battle::Times;
use crate::client::Client;

const ORDERS: u32 = 30;
/// Each player gives two orders a second.
const BETWEEN_ORDERS: Duration = Duration::from_millis(500);
/// Longer than the lobby's countdown and the round's together.
const COUNTDOWNS: Duration = Duration::from_secs(8);
const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
const READY: Request = Request::Battle(BattleRequest::SetReady { ready: true });
const START: Request = Request::Battle(BattleRequest::StartMatch);

/// The messages that reach the guest while both players march their whole armies to and fro.
pub fn battle_traffic() -> Outcome<Vec<Figure>> {
    let figure = |preset| -> Outcome<Figure> {
        let mut party = Party::gather_at(arena(), 2)?;
        let army = BattleRequest::ChangeArmy { slot: None, change: ArmyChange::Preset { preset } };
        for (member, request) in [(0, Request::Battle(army)), (1, READY), (0, START)] {
            party.members[member].app.request(request);
            party.play(Duration::from_secs(1))?;
        }
        party.play(COUNTDOWNS)?;
        let armies = |party: &Party| [0, 1].map(|side| places(&party.members[1].app, Side(side)));
        party.wire.traffic().received.clear();
        for order in 0..ORDERS {
            let before = armies(&party);
            for member in &mut party.members {
                member.app.frame(party.now);
                member.input(&march(order));
            }
            party.play(BETWEEN_ORDERS)?;
            if before.iter().zip(&armies(&party)).any(|(before, after)| before == after) {
                return Err(format!("an army of {preset:?} did not obey order {order}").into());
            }
        }
        let bytes = *party.wire.traffic().received.get(&1).ok_or("the guest was sent nothing")?;
        let name = format!("battle_traffic_{}", armies(&party).concat().len());
        Ok(Figure::new(&name, bytes as f64 / (BETWEEN_ORDERS * ORDERS).as_secs_f64(), "bytes/s"))
    };
    [Preset::Company, Preset::Horde].into_iter().map(figure).collect()
}

/// On loopback: from a click until the first unit has moved in that same device's game.
pub fn order_delay() -> Outcome<Vec<Figure>> {
    let (host, guest) = (Client::start("Host", "captain")?, Client::start("Guest", "deckhand")?);
    guest.join(&host.open("Bench", arena())?)?;
    guest.handle().request(READY);
    host.wait_until(|app| app.view().lobby.is_some_and(|lobby| lobby.may_start))?;
    host.handle().request(START);

    let mut figures = Vec::new();
    let players = [("order_delay_host", &host, Side(0)), ("order_delay_guest", &guest, Side(1))];
    for (name, client, side) in players {
        client.wait_until(|app| app.contest().is_some_and(|it| it.phase() == Phase::Fight))?;
        let mut times = Times::default();
        for order in 0..ORDERS {
            let at_rest = halt(client, side)?;
            // The clicks are spread over the whole of a tick.
            sleep(TICK * order / ORDERS);
            client.handle().frame();
            let clicked = Instant::now();
            client.handle().input(&march(order));
            client.wait_until(|app| places(app, side) != at_rest)?;
            times.0.push(clicked.elapsed());
        }
        figures.push(Figure::ms(name, times.mean()));
        figures.push(Figure::ms(&format!("{name}_worst"), times.worst()));
    }
    Ok(figures)
}

fn arena() -> Opening {
    Opening::Battle { seed: Some(SEED.into()), map: None }
}

/// Selects the army, and right-clicks to the left or the right of where it began.
fn march(order: u32) -> [InputEvent; 3] {
    let (x, y) = (if order.is_multiple_of(2) { 440.0 } else { 840.0 }, 360.0);
    let button =
        |phase| InputEvent::Pointer { phase, id: 1, kind: PointerKind::Mouse, button: 2, x, y };
    let select = InputEvent::Battle { action: BattleAction::SelectArmy };
    [select, button(PointerPhase::Down), button(PointerPhase::Up)]
}

fn places(app: &App, side: Side) -> Vec<Spot> {
    let units = app.contest().into_iter().flat_map(|contest| contest.battle().units());
    units.filter(|unit| unit.side == side).map(|unit| unit.at).collect()
}

/// Stops the army, and gives its places once it has stood still for some ticks.
fn halt(client: &Client, side: Side) -> Outcome<Vec<Spot>> {
    const STILL_TICKS: u64 = 5;
    client.handle().input(&[InputEvent::Battle { action: BattleAction::Stop }]);
    let (mut last, mut since) = (Vec::new(), 0);
    client.wait_until(|app| {
        let (now, tick) = (places(app, side), app.contest().map_or(0, |it| it.ticks()));
        if now != last {
            (last, since) = (now, tick);
        }
        tick >= since + STILL_TICKS
    })?;
    Ok(last)
}
