//! Browsers: they follow any host that takes them, wait for one that does not, and never host others.

use skerry_lockstep::{Condition, Ending, Epoch, Saved, Stranding};

use crate::kit::tally::{Act, Tally, player};
use crate::kit::{Net, Weather, ms};

/// Apps, the first of them hosting, with the switch on at `open`; and then one browser.
fn game(apps: usize, open: &[usize]) -> (Net, usize) {
    let mut net = Net::of(apps, Weather::LAN);
    open.iter().for_each(|&at| net.let_browsers_join(at));
    let browser = net.add_browser();
    net.enter(browser, 0);
    net.settle();
    (net, browser)
}

#[test]
fn an_heir_who_takes_browsers_comes_first_only_while_one_is_playing() {
    let (mut net, browser) = game(3, &[0, 2]);
    let succession = |net: &Net| net.peer(0).shared().unwrap().succession();
    assert_eq!(succession(&net), [player(2), player(1)]);
    net.quit(browser);
    net.settle();
    assert_eq!(succession(&net), [player(1), player(2)]);
}

#[test]
fn a_browser_follows_a_handover_as_fast_as_an_app_and_with_no_snapshot() {
    let (mut net, browser) = game(3, &[0, 2]);
    net.submit(browser, Act::Say(1));
    net.quit(0);
    let took = net.run_until(|net| net.host_of(browser) == Some(2));
    assert!(took <= ms(500), "{took:?}");
    net.settle();
    assert_eq!((net.seen(browser).restores, net.tally(2).said.len()), (1, 1));
}

#[test]
fn a_browser_waits_for_the_new_hosts_switch_and_says_whose_it_is() {
    let (mut net, browser) = game(2, &[0]);
    net.quit(0);
    net.run(ms(600_000));
    assert_eq!(net.peer(browser).condition(), Condition::Reconnecting);
    assert_eq!(net.peer(browser).stranding(), Some(Stranding::SwitchOff(player(1))));

    net.let_browsers_join(1);
    let took = net.run_until(|net| net.host_of(browser) == Some(1));
    assert!(took <= ms(2500), "{took:?}");
    assert_eq!(net.peer(browser).stranding(), None);
    net.settle();
}

#[test]
fn with_no_app_left_a_browser_waits_until_the_game_is_resumed_and_listed() {
    let (mut net, browser) = game(1, &[0]);
    net.quit(0);
    net.run(ms(60_000));
    assert_eq!((net.hosts(), net.peer(browser).stranding()), (vec![], Some(Stranding::NoApp)));

    net.resume(0);
    net.act(0, |peer| _ = peer.set_listed(false));
    let dials = net.seen(browser).dials;
    net.run(ms(10_000));
    assert_eq!(net.peer(browser).condition(), Condition::Reconnecting);
    assert!(net.seen(browser).dials - dials <= 6, "it would not leave a closed game in peace");

    net.act(0, |peer| _ = peer.set_listed(true));
    assert_eq!(net.settle(), 0);
}

#[test]
fn a_browser_that_is_cut_off_opens_no_branch_and_comes_back() {
    let (mut net, browser) = game(2, &[0, 1]);
    net.split(&[browser]);
    net.run(ms(60_000));
    assert_eq!(net.hosts(), [0]);
    assert_eq!(net.peer(browser).stranding(), Some(Stranding::OutOfReach));
    net.heal();
    assert_eq!(net.settle(), 0);
}

#[test]
fn a_browser_that_a_member_sends_to_a_host_with_the_switch_off_is_told_so() {
    let mut net = Net::of(2, Weather::LAN);
    net.let_browsers_join(1);
    let browser = net.add_browser();
    net.call(browser, 1);
    assert_eq!(net.wait_for_ending(browser), Ending::NoBrowsers);
}

#[test]
fn a_browsers_save_of_a_shared_game_joins_it_or_fails_but_is_never_hosted() {
    let (mut net, browser) = game(1, &[0]);
    net.resume(browser);
    assert_eq!(net.settle(), 0);

    net.quit(0);
    net.resume(browser);
    assert!(matches!(net.wait_for_ending(browser), Ending::LinkClosed(_)));
    assert!(!net.seen(browser).hosts.contains(&(browser as u8)));
}

#[test]
fn a_browser_hosts_a_game_of_its_own_but_cannot_list_it() {
    let mut net = Net::of(1, Weather::LAN);
    let browser = net.add_browser();
    net.devices[browser].save = Some(Saved { state: Tally::default(), epoch: Epoch(0) });
    net.resume(browser);
    net.submit(browser, Act::Say(1));
    net.run(ms(200));
    assert_eq!(net.tally(browser).said.len(), 1);
    assert!(net.peer(browser).is_host() && !net.peer(browser).is_listed());
}

#[test]
fn branches_meet_although_one_has_browsers_that_cannot_call_the_other() {
    let (mut net, first) = game(3, &[0]);
    let browsers = [first, net.add_browser(), net.add_browser()];
    browsers[1..].iter().for_each(|&at| net.enter(at, 0));
    net.split(&[1, 2]);
    net.run(ms(10_000));
    assert_eq!(net.hosts(), [0, 1]);

    net.heal();
    assert_eq!(net.settle_group(&[0, 1, 2]), 1);
    net.run_until(|net| net.peer(first).stranding() == Some(Stranding::SwitchOff(player(1))));
    net.let_browsers_join(1);
    assert_eq!(net.settle(), 1);
}
