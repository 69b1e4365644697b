//! Who gets in, who is put out, and how they catch up.

use std::sync::Arc;

use rand_core::{RngCore, SeedableRng};
use skerry_lockstep::limits::CHUNK_WINDOW_BYTES;
use skerry_lockstep::{Condition, Ending, Epoch, Game, Refusal, Saved};

use crate::kit::tally::{Act, Tally};
use crate::kit::{Net, Weather, ms};

/// Bytes that do not compress.
pub fn noise(length: usize) -> Arc<[u8]> {
    let mut bytes = vec![0; length];
    rand_pcg::Pcg32::seed_from_u64(1).fill_bytes(&mut bytes);
    bytes.into()
}

#[track_caller]
fn assert_refused(net: &mut Net, at: usize, reason: Refusal) {
    assert_eq!(net.wait_for_ending(at), Ending::Refused(reason));
}

fn stranger_calls(net: &mut Net, member: usize) -> usize {
    let at = net.add();
    net.call(at, member);
    at
}

fn decree(net: &mut Net, act: Act) {
    net.submit(0, act);
    net.run(ms(200));
}

#[test]
fn a_late_joiner_loads_a_large_snapshot_while_the_others_play_on() {
    let state = Tally { ballast: noise(3 * CHUNK_WINDOW_BYTES), ..Tally::default() };
    let mut net = Net::hosting(1, Weather { task_time: ms(1600), ..Weather::FAR }, state);
    let early = net.add_guest();
    net.submit(0, Act::Say(4));
    net.settle();
    let (start, late) = (net.tally(early).ticks, stranger_calls(&mut net, 0));
    let took = net.run_until(|net| net.seen(late).restores == 1);
    assert!(net.tally(early).ticks + 1 >= start + took.as_millis() as u64 / 50, "the game stalled");
    assert_eq!(net.tally(late).ballast, net.tally(0).ballast);
    assert_eq!(net.tally(late).said, [(0, 4)]);
    net.settle();
}

#[test]
fn a_crowd_arriving_at_once_fills_the_game_and_the_next_is_refused() {
    let mut net = Net::of(1, Weather::LAN);
    (1..Tally::MAX_PLAYERS).for_each(|_| _ = stranger_calls(&mut net, 0));
    net.settle();
    let extra = stranger_calls(&mut net, 0);
    assert_refused(&mut net, extra, Refusal::Full);
    net.quit(1);
    net.enter(extra, 0);
}

#[test]
fn any_member_passes_a_caller_on_to_the_host() {
    let mut net = Net::of(3, Weather::LAN);
    let caller = stranger_calls(&mut net, 2);
    assert!(net.run_until(|net| net.host_of(caller) == Some(0)) < ms(300));
}

#[test]
fn a_call_to_nobody_fails_at_once() {
    let mut net = Net::of(1, Weather::LAN);
    let nobody = net.add();
    let caller = stranger_calls(&mut net, nobody);
    net.run(ms(50));
    assert!(matches!(net.seen(caller).ending, Some(Ending::LinkClosed(_))));
}

#[test]
fn joining_twice_makes_one_player_and_the_two_devices_do_not_fight() {
    for told in [true, false] {
        let mut net = Net::of(3, Weather::LAN);
        net.submit(1, Act::Say(1));
        net.settle();
        let twin = net.add();
        net.devices[twin].player = 1;
        if !told {
            net.split(&[1]);
            net.run(ms(8000));
        }
        net.enter(twin, 0);
        net.submit(twin, Act::Say(2));
        net.heal();
        assert_refused(&mut net, 1, Refusal::Replaced);
        net.settle();
        assert_eq!((net.tally(0).present(), net.tally(0).said_by(1)), (vec![0, 1, 2], vec![1, 2]));
    }
}

#[test]
fn joining_yourself_is_refused_whoever_is_called() {
    for called in [0, 1] {
        let mut net = Net::of(2, Weather::LAN);
        let twin = net.add();
        net.devices[twin].player = 0;
        net.call(twin, called);
        assert_refused(&mut net, twin, Refusal::OwnGame);
    }
}

#[test]
fn continuing_a_game_that_you_host_elsewhere_is_refused() {
    let mut net = Net::of(2, Weather::LAN);
    let twin = net.add();
    net.devices[twin].player = 0;
    net.devices[twin].save = Some(Saved { state: net.tally(0).clone().emptied(), epoch: Epoch(1) });
    net.devices[twin].remembered = net.peer(0).contacts();
    net.resume(twin);
    assert!(net.run_until(|net| net.seen(twin).ending.is_some()) < ms(6000));
    assert_refused(&mut net, twin, Refusal::OwnGame);
    assert_eq!((net.seen(twin).restores, net.settle()), (0, 0));
}

#[test]
fn an_unlisted_or_locked_game_turns_newcomers_away_but_not_those_who_dropped() {
    for reason in [Refusal::Closed, Refusal::Locked] {
        let mut net = Net::of(3, Weather::LAN);
        match reason {
            Refusal::Closed => net.act(0, |peer| assert!(peer.set_listed(false))),
            _ => decree(&mut net, Act::Lock),
        }
        net.act(1, |peer| assert!(!peer.set_listed(true), "the switch is the host's"));
        let newcomer = stranger_calls(&mut net, 0);
        assert_refused(&mut net, newcomer, reason);
        net.nap(2, ms(20_000));
        assert_eq!(net.tally(0).present(), [0, 1]);
        assert_eq!(net.settle(), 0);
        assert_eq!(net.tally(0).present(), [0, 1, 2]);
    }
}

#[test]
fn a_caller_whom_the_game_vouches_for_enters_though_it_is_unlisted_and_locked() {
    let mut net = Net::of(2, Weather::LAN);
    decree(&mut net, Act::Lock);
    net.act(0, |peer| assert!(peer.set_listed(false)));
    let caller = stranger_calls(&mut net, 0);
    net.act(caller, |peer| peer.set_profile(crate::kit::tally::PASSWORD));
    net.settle();
    assert_eq!(net.tally(caller).present(), [0, 1, 2]);
}

#[test]
fn a_stranger_waits_for_minutes_and_is_admitted_declined_or_gives_up() {
    let mut net = Net::of(1, Weather::LAN);
    decree(&mut net, Act::AskAboutStrangers);
    let [liked, disliked, bored] = [(); 3].map(|()| stranger_calls(&mut net, 0));
    net.run(ms(180_000));
    assert_eq!(
        (net.peer(liked).condition(), net.tally(0).door.knocking),
        (Condition::Knocking, 0b1110)
    );
    net.quit(bored);
    decree(&mut net, Act::Admit(liked as u8));
    decree(&mut net, Act::Decline(disliked as u8));
    assert_refused(&mut net, disliked, Refusal::Declined);
    net.settle();
    assert_eq!((net.tally(liked).present(), net.tally(liked).door.knocking), (vec![0, 1], 0));

    net.quit(0);
    net.call(bored, liked);
    assert_refused(&mut net, bored, Refusal::NobodyToAsk);
}

#[test]
fn a_knock_outlasts_a_handover() {
    let mut net = Net::of(3, Weather::LAN);
    decree(&mut net, Act::AskAboutStrangers);
    net.nap(0, ms(4000));
    assert_eq!(net.settle(), 1);
    let knocker = stranger_calls(&mut net, 1);
    net.run(ms(60_000));
    net.kill(1);
    net.run(ms(10_000));
    assert_eq!(net.peer(knocker).condition(), Condition::Knocking);
    decree(&mut net, Act::Admit(knocker as u8));
    net.settle();
    assert_eq!(net.tally(knocker).present(), [0, 2, 3]);
}

#[test]
fn those_put_out_are_told_why_and_stay_out_even_if_they_missed_it() {
    let mut net = Net::of(5, Weather::LAN);
    net.split(&[3]);
    for act in [Act::Kick(1), Act::Ban(2), Act::Kick(3)] {
        decree(&mut net, act);
    }
    net.run(ms(8000));
    net.heal();
    assert_refused(&mut net, 1, Refusal::Kicked);
    assert_refused(&mut net, 2, Refusal::Banned);
    assert_refused(&mut net, 3, Refusal::Kicked);
    net.call(2, 4);
    assert_refused(&mut net, 2, Refusal::Banned);
    net.enter(1, 0);
    net.settle();
    assert_eq!(net.tally(4).present(), [0, 1, 4]);
}

#[test]
fn a_player_put_out_after_they_were_missed_is_told_on_their_return() {
    for (act, reason) in [(Act::Kick(2), Refusal::Kicked), (Act::Ban(2), Refusal::Banned)] {
        let mut net = Net::of(3, Weather::LAN);
        net.split(&[2]);
        net.run_until(|net| net.tally(0).present() == [0, 1]);
        decree(&mut net, act);
        net.heal();
        assert_refused(&mut net, 2, reason);
        assert_eq!(net.tally(0).present(), [0, 1]);
    }
}

#[test]
fn hosting_gives_no_rights_and_a_host_that_is_put_out_hands_over() {
    let mut net = Net::of(3, Weather::LAN);
    net.nap(0, ms(4000));
    assert_eq!(net.settle(), 1);
    net.submit(1, Act::Kick(0));
    net.submit(0, Act::Ban(1));
    assert_refused(&mut net, 1, Refusal::Banned);
    assert!(net.run_until(|net| net.hosts().len() == 1) < ms(500));
    net.settle();
    assert_eq!(net.tally(2).present(), [0, 2]);
}
