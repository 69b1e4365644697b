//! A Battle from its lobby to its result, and who may do what on the way.

use std::sync::Arc;

use skerry_battle::{
    ArenaKind, Army, Contest, EventError, Format, Instruction, Kind, OrderError, Preset, Side,
    SiteError, Skill, Team, TermsError,
};
use skerry_sim::BattleCommand::{self, *};
use skerry_sim::limits::STARTING_TICKS;
use skerry_sim::{
    BattleRefusal, Board, Command, Decree, Entry, Holder, Lobby, PlayerId, Refusal, Settings,
    Stage, State,
};

use crate::kit::{ADA, BEN, join, name};

const CAT: PlayerId = PlayerId([3; 32]);

#[track_caller]
fn act(state: &mut State, by: PlayerId, command: impl Into<Command>) {
    let command = command.into();
    assert_eq!(state.check(by, &command), Ok(()));
    state.apply(by, &command);
}

#[track_caller]
fn refuses(state: &mut State, by: PlayerId, command: BattleCommand, why: impl Into<BattleRefusal>) {
    let (hash, command) = (state.hash(), command.into());
    assert_eq!(state.check(by, &command), Err(Refusal::Battle(why.into())));
    state.apply(by, &command);
    assert_eq!(state.hash(), hash);
}

fn lobby(state: &State) -> &Lobby {
    state.lobby().unwrap()
}

fn contest(state: &State) -> &Contest {
    state.contest().unwrap()
}

fn run(state: &mut State, ticks: u32) {
    (0..ticks).for_each(|_| state.tick());
}

/// Ada, the owner, and Ben have the two slots, and Cat watches.
fn gathered() -> State {
    let mut state = State::battle(name("Battle"), ADA, Lobby::new(1).unwrap());
    act(&mut state, ADA, join("Ada"));
    act(&mut state, ADA, Command::Decree(Decree::SetEntry(Entry::Anyone)));
    [BEN, CAT].into_iter().for_each(|id| act(&mut state, id, join("Guest")));
    [ADA, BEN].into_iter().for_each(|id| act(&mut state, id, Sit(None)));
    state
}

fn start(state: &mut State) {
    act(state, BEN, Ready(true));
    act(state, ADA, Start);
    run(state, STARTING_TICKS);
}

fn playing() -> State {
    let mut state = gathered();
    start(&mut state);
    state
}

fn order(state: &State, side: u8, instruction: Instruction) -> BattleCommand {
    let units = contest(state).battle().living().filter(|(_, it)| it.side == Side(side));
    let units = units.map(|(id, _)| id).collect();
    lobby(state).order(skerry_battle::Order { units, instruction, queued: false }).unwrap()
}

fn finish(state: &mut State) {
    act(state, BEN, Resign);
    run(state, 100);
    assert!(contest(state).is_over());
}

#[test]
fn a_match_starts_after_a_countdown_once_the_others_are_ready() {
    let mut state = gathered();
    refuses(&mut state, ADA, Start, BattleRefusal::NotReady);
    act(&mut state, BEN, Ready(true));
    refuses(&mut state, BEN, Start, BattleRefusal::NotArranger);
    act(&mut state, ADA, AddSlot(None));
    refuses(&mut state, ADA, Start, BattleRefusal::NotReady);
    act(&mut state, BEN, Ready(true));
    act(&mut state, ADA, Start);
    refuses(&mut state, CAT, Sit(None), BattleRefusal::Begun);
    run(&mut state, STARTING_TICKS - 1);
    assert!(state.contest().is_none());
    state.tick();
    assert_eq!((lobby(&state).slots.len(), contest(&state).battle().units().len()), (2, 80));
    assert_eq!(state.board().unwrap().areas.len(), 3, "the arena is grown again for two");
    assert_eq!(state.terrain(), &state.board().unwrap().terrain);
}

#[test]
fn any_player_can_stop_the_countdown() {
    for (by, command) in
        [(BEN, Ready(false).into()), (BEN, Command::Leave), (ADA, BackToLobby.into())]
    {
        let mut state = gathered();
        act(&mut state, BEN, Ready(true));
        act(&mut state, ADA, Start);
        act(&mut state, by, command);
        run(&mut state, STARTING_TICKS);
        assert!(matches!(lobby(&state).stage, Stage::Gathering));
    }
}

#[test]
fn a_player_changes_their_own_slot_and_the_owner_the_rest() {
    let mut state = gathered();
    refuses(&mut state, CAT, Sit(None), BattleRefusal::Taken);
    refuses(&mut state, BEN, SetTeam(Side(0), Team(3)), BattleRefusal::NotYours);
    refuses(&mut state, BEN, SetColour(Side(1), 0), BattleRefusal::ColourTaken);
    refuses(&mut state, BEN, AddSlot(None), BattleRefusal::NotArranger);
    refuses(&mut state, ADA, RemoveSlot(Side(1)), BattleRefusal::Slots);
    refuses(&mut state, ADA, SetTeam(Side(2), Team(0)), BattleRefusal::NoSlot);
    refuses(&mut state, ADA, SetTeam(Side(1), Team(8)), BattleRefusal::NoChoice);
    act(&mut state, BEN, SetTeam(Side(1), Team(0)));
    refuses(&mut state, ADA, Start, TermsError::OneTeam);
    (0..6).for_each(|_| act(&mut state, ADA, AddSlot(Some(Skill::Easy))));
    refuses(&mut state, ADA, AddSlot(None), BattleRefusal::Slots);
    act(&mut state, BEN, SetColour(Side(1), 7));
    let colours: Vec<_> = lobby(&state).slots.iter().map(|slot| slot.colour).collect();
    assert_eq!(colours, [0, 7, 2, 3, 4, 5, 6, 1]);
    act(&mut state, ADA, Command::Leave);
    assert_eq!([BEN, CAT].map(|id| state.may_arrange(id)), [true, false]);
    act(&mut state, CAT, Sit(None));
    assert_eq!(lobby(&state).side_of(CAT), Some(Side(0)));
}

#[test]
fn allies_start_side_by_side_in_an_arena() {
    let mut state = gathered();
    for (slot, team) in [(2, 0), (3, 1)] {
        act(&mut state, ADA, AddSlot(Some(Skill::Easy)));
        act(&mut state, ADA, SetTeam(Side(slot), Team(team)));
    }
    let ring = lobby(&state).venue.site.starts(4).unwrap();
    let starts: Vec<_> = lobby(&state).terms().unwrap().sides.iter().map(|it| it.start).collect();
    assert_eq!(starts, [0, 2, 1, 3].map(|place| ring[place]));
}

#[test]
fn armies_are_bought_within_the_budget_and_what_the_map_allows() {
    let mut state = gathered();
    let (knights, ships) = (Army::of([(Kind::Knight, 20)]), Army::of([(Kind::Warship, 1)]));
    refuses(&mut state, BEN, Buy(Side(1), knights), BattleRefusal::NotForSale);
    let settings = Settings { format: Format::Budget, budget: 2699, ..Settings::default() };
    act(&mut state, ADA, Configure(settings));
    let too_dear = BattleRefusal::OverBudget { cost: 2700, budget: 2699 };
    refuses(&mut state, BEN, Buy(Side(1), knights), too_dear);
    refuses(&mut state, BEN, Buy(Side(1), ships), BattleRefusal::NoWater);
    refuses(&mut state, ADA, Buy(Side(1), Army::default()), BattleRefusal::NotYours);
    act(&mut state, ADA, ChooseArena { kind: ArenaKind::Coast, seed: 2 });
    act(&mut state, ADA, Buy(Side(0), ships));
    act(&mut state, ADA, Configure(Settings { budget: 2700, ..settings }));
    act(&mut state, BEN, Buy(Side(1), knights));
    act(&mut state, ADA, ChooseArena { kind: ArenaKind::Hills, seed: 2 });
    start(&mut state);
    let armies: Vec<_> = contest(&state).terms().sides.iter().map(|side| side.army).collect();
    assert_eq!(armies, [Preset::Company.army().scaled_to(2700), knights]);
}

#[test]
fn settings_are_held_to_their_limits() {
    let (mut state, usual) = (gathered(), Settings::default());
    for (settings, why) in [
        (Settings { format: Format::Stress, ..usual }, BattleRefusal::Format),
        (Settings { best_of: 0, ..usual }, TermsError::Rounds.into()),
        (Settings { budget: u32::MAX, ..usual }, BattleRefusal::Budget),
        (Settings { round_minutes: 61, ..usual }, BattleRefusal::Minutes),
        (Settings { hold_seconds: 601, ..usual }, TermsError::Time.into()),
        (
            Settings { army: Army::of([(Kind::Archer, 5001)]), ..usual },
            TermsError::TooManyUnits(10_002).into(),
        ),
    ] {
        refuses(&mut state, ADA, Configure(settings), why);
    }
}

#[test]
fn a_board_is_played_without_its_secrets_if_it_has_the_areas() {
    let mut state = gathered();
    let mut board = Board { notes: "The traitor is Ben".into(), ..state.board().unwrap().clone() };
    Arc::make_mut(&mut board.areas).pop();
    act(&mut state, ADA, ChooseBoard(board));
    assert!(state.board().unwrap().notes.is_empty() && lobby(&state).terms().is_ok());
    act(&mut state, ADA, Configure(Settings { format: Format::Hill, ..Settings::default() }));
    refuses(&mut state, ADA, Start, SiteError::NoHill);
    act(&mut state, ADA, AddSlot(Some(Skill::Hard)));
    refuses(&mut state, ADA, Start, SiteError::NoStart(3));
}

#[test]
fn a_spectator_cannot_act_and_nobody_orders_anothers_units() {
    let mut state = playing();
    let delete = order(&state, 0, Instruction::Delete);
    refuses(&mut state, CAT, delete.clone(), BattleRefusal::Spectator);
    refuses(&mut state, CAT, Resign, BattleRefusal::Spectator);
    refuses(&mut state, CAT, BackToLobby, BattleRefusal::NotArranger);
    refuses(&mut state, BEN, delete.clone(), EventError::Order(OrderError::NoUnits));
    assert_eq!(state.check(ADA, &Command::Halt), Err(BattleRefusal::NoAvatars.into()));
    assert_eq!(state.groups().len(), 1, "chat reaches everyone");
    act(&mut state, ADA, Command::Decree(Decree::SetPaused(true)));
    assert_eq!(state.check(ADA, &delete.into()), Err(Refusal::Paused));
    run(&mut state, 5);
    assert_eq!(contest(&state).ticks(), 0);
}

#[test]
fn a_bot_stands_in_for_a_player_until_they_return() {
    let mut state = playing();
    let bots = |state: &State| [0, 1].map(|side| contest(state).bot(Side(side)));
    act(&mut state, BEN, Command::Leave);
    assert_eq!(bots(&state), [None, Some(Lobby::STAND_IN)]);
    refuses(&mut state, CAT, Sit(None), BattleRefusal::Taken);
    let before = contest(&state).battle().units()[79].at;
    run(&mut state, 200);
    assert_ne!(contest(&state).battle().units()[79].at, before);
    act(&mut state, BEN, join("Ben"));
    assert_eq!((bots(&state), lobby(&state).side_of(BEN)), ([None; 2], Some(Side(1))));
}

#[test]
fn a_rematch_begins_when_all_ask_and_no_old_order_reaches_it() {
    let mut state = playing();
    let late = order(&state, 0, Instruction::Delete);
    refuses(&mut state, ADA, Rematch, BattleRefusal::NotOver);
    finish(&mut state);
    act(&mut state, BEN, Rematch);
    run(&mut state, 5);
    assert_eq!(contest(&state).winner(), Some(Team(0)));
    act(&mut state, ADA, Rematch);
    state.tick();
    assert_eq!((lobby(&state).matches, contest(&state).ticks()), (2, 0));
    refuses(&mut state, ADA, late, EventError::MatchOver);
    act(&mut state, BEN, Command::Leave);
    act(&mut state, ADA, BackToLobby);
    let holders: Vec<_> = lobby(&state).slots.iter().map(|slot| slot.holder).collect();
    assert_eq!(holders, [Holder::Player(ADA), Holder::Open]);
}

#[test]
fn the_journal_alone_leads_from_one_moment_of_a_match_to_another() {
    let mut state = playing();
    let (mut replayed, mark) = (contest(&state).clone(), lobby(&state).journal().bookmark());
    run(&mut state, 70);
    let hold = order(&state, 0, Instruction::Hold);
    act(&mut state, ADA, hold);
    act(&mut state, BEN, Command::Leave);
    run(&mut state, 300);
    let mut events = lobby(&state).journal().since(&mark).unwrap().peekable();
    while replayed.ticks() < contest(&state).ticks() {
        while let Some((_, event)) = events.next_if(|(tick, _)| *tick == replayed.ticks()) {
            replayed.apply(event).unwrap();
        }
        replayed.tick();
    }
    assert_eq!(replayed.first_difference(contest(&state)), None);
    assert!(lobby(&playing()).journal().since(&mark).is_none());
}

#[test]
fn a_match_is_taken_over_with_slots_to_hand_out() {
    let mut old = playing();
    run(&mut old, 100);
    let (venue, moment) = (lobby(&old).venue.clone(), old.contest().unwrap().clone());
    let sides = [(Holder::Open, 4), (Holder::Player(ADA), 5)];
    assert!(Lobby::around(venue.clone(), moment.clone(), &sides[..1]).is_err());
    let mut state =
        State::battle(name("Again"), ADA, Lobby::around(venue, moment, &sides).unwrap());
    act(&mut state, ADA, join("Ada"));
    assert_eq!((contest(&state).ticks(), contest(&state).bot(Side(0))), (100, Some(Skill::Normal)));
    act(&mut state, ADA, Command::Decree(Decree::SetEntry(Entry::Anyone)));
    act(&mut state, BEN, join("Ben"));
    act(&mut state, BEN, Sit(None));
    assert_eq!(contest(&state).bot(Side(0)), None);
    finish(&mut state);
    assert_eq!(
        (contest(&state).winner(), lobby(&state).settings),
        (Some(Team(1)), lobby(&old).settings)
    );
}

#[test]
fn a_clone_shares_the_armies_and_a_difference_in_them_is_named() {
    let state = playing();
    let mut other = state.clone();
    assert!(Arc::ptr_eq(state.contest().unwrap(), other.contest().unwrap()));
    assert_eq!(State::from_parts(state.to_parts()).unwrap().hash(), state.hash());
    act(&mut other, BEN, order(&state, 1, Instruction::Hold));
    assert_ne!(state.hash(), other.hash());
    assert!(state.first_difference(&other).unwrap().field.contains("units[40]"));
}
