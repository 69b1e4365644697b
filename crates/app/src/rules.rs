//! The game in any mode, as lockstep drives it.

use skerry_lockstep::limits::TICK;
use skerry_lockstep::{Admission, Epoch, Game, PlayerId, Stake, StateHash};
use skerry_protocol::{DecodeError, Introduction, Profile, Refusal, decode_game, encode_game};
use skerry_sim::{
    BattleCommand, Command, Exclusion, Reception, State, TICKS_PER_SECOND, TableCommand,
};

const _: () = assert!(
    TICK.as_millis() * TICKS_PER_SECOND as u128 == 1000,
    "the rules assume the host's pace"
);

#[derive(Clone)]
pub(crate) struct Rules(pub State);

impl Rules {
    /// A new or saved game, in which everyone is absent until they join.
    pub fn emptied(state: State) -> Self {
        let present: Vec<_> = state.present().map(|player| player.id).collect();
        let mut game = Self(state);
        present.into_iter().for_each(|player| game.leave(player));
        game
    }

    fn attempt(&mut self, player: PlayerId, command: &Command) -> bool {
        let allowed = self.0.check(player, command).is_ok();
        self.0.apply(player, command);
        allowed
    }
}

impl Game for Rules {
    type Profile = Introduction;
    type Command = Command;

    const MAX_PLAYERS: usize = skerry_sim::limits::MAX_PRESENT_PLAYERS;

    fn owner(&self) -> PlayerId {
        self.0.owner()
    }

    fn knows(&self, player: PlayerId) -> bool {
        self.0.charter().known.contains_key(&player)
    }

    fn admission(&self, player: PlayerId) -> Admission {
        match self.0.reception(player) {
            Reception::Welcome => Admission::Welcome,
            Reception::MustKnock if self.0.charter().knock(player).is_some() => Admission::Waiting,
            Reception::MustKnock => Admission::MustKnock,
            Reception::Refused(exclusion) => Admission::Refused(match exclusion {
                Exclusion::Banned => Refusal::Banned,
                Exclusion::Locked => Refusal::Locked,
                Exclusion::Declined => Refusal::Declined,
                Exclusion::Full => Refusal::Full,
                Exclusion::Crowded | Exclusion::Unattended => Refusal::NobodyToAsk,
            }),
        }
    }

    fn vouches_for(&self, player: PlayerId, Introduction { proof, .. }: &Introduction) -> bool {
        proof.is_some_and(|proof| self.0.check(player, &TableCommand::Claim(proof).into()).is_ok())
    }

    fn knock(&mut self, player: PlayerId, Introduction { profile, .. }: &Introduction) -> bool {
        self.attempt(player, &Command::Knock { name: profile.name.clone(), avatar: profile.avatar })
    }

    fn withdraw_knock(&mut self, player: PlayerId) {
        self.0.apply(player, &Command::Withdraw);
    }

    fn join(&mut self, player: PlayerId, introduction: &Introduction, host: PlayerId) -> bool {
        let Introduction { profile: Profile { name, avatar }, proof, spectates } =
            introduction.clone();
        proof
            .into_iter()
            .for_each(|proof| self.0.apply(player, &TableCommand::Claim(proof).into()));
        let has_joined = self.attempt(player, &Command::Join { name, avatar, beside: Some(host) });
        if !spectates {
            self.0.apply(player, &BattleCommand::Sit(None).into());
        }
        has_joined
    }

    fn stake(&self, player: PlayerId) -> Stake {
        match self.0.lobby() {
            None => Stake::Companion,
            Some(_) if self.0.is_spectator(player) => Stake::Spectator,
            Some(_) => Stake::Rival,
        }
    }

    fn is_present(&self, player: PlayerId) -> bool {
        self.0.is_present(player)
    }

    fn leave(&mut self, player: PlayerId) {
        self.0.apply(player, &Command::Leave);
    }

    fn apply(&mut self, player: PlayerId, command: &Command) -> bool {
        command.travels() && self.attempt(player, command)
    }

    fn tick(&mut self) {
        self.0.tick();
    }

    fn ticks(&self) -> u64 {
        self.0.ticks()
    }

    fn hash(&self) -> StateHash {
        self.0.hash()
    }

    fn first_difference(&self, other: &Self) -> Option<String> {
        self.0.first_difference(&other.0).map(|difference| difference.to_string())
    }

    fn has_work_missing_from(&self, other: &Self) -> bool {
        self.0.has_work_missing_from(&other.0)
    }

    fn adopt(&self, copy: Self) -> Option<Self> {
        self.0.adopt(&copy.0).ok().map(Self)
    }

    fn share_caches_with(&mut self, earlier: &Self) {
        self.0.share_caches_with(&earlier.0);
    }

    // A snapshot's epoch comes in its announcement: the one in the records is for saves.
    fn to_records(&self) -> Vec<Vec<u8>> {
        encode_game(&self.0, Epoch::default())
    }

    fn from_records(records: Vec<Vec<u8>>) -> Result<Self, DecodeError> {
        decode_game(records).map(|(state, _)| Self(state))
    }
}
