//! What lockstep needs of a game.

use skerry_protocol::{DecodeError, PlayerId, Refusal, StateHash, Wire};

/// A deterministic state: the same calls in the same order give the same hash on every device.
/// A clone is taken for each snapshot, on the game's thread, so it should be cheap.
pub trait Game: Clone + Send + 'static {
    /// What a player tells the game about themselves.
    type Profile: Wire + Clone + Send;
    type Command: Wire + Clone + Send;

    const MAX_PLAYERS: usize;

    fn owner(&self) -> PlayerId;
    /// Whether a player has been let in, and not put out since. It outlasts a save.
    fn knows(&self, player: PlayerId) -> bool;
    /// How a caller stands. Asked again at every turn while they wait.
    fn admission(&self, player: PlayerId) -> Admission;
    /// Whether a caller's profile proves a right to enter whatever their admission, and even if the
    /// game is unlisted. [`Game::join`] must then let them in.
    fn vouches_for(&self, _player: PlayerId, _profile: &Self::Profile) -> bool {
        false
    }
    /// Lists a caller as waiting. False, with nothing changed, if the list is full.
    fn knock(&mut self, player: PlayerId, profile: &Self::Profile) -> bool;
    /// A caller has stopped waiting, for whatever reason. They may be off the list already.
    fn withdraw_knock(&mut self, player: PlayerId);

    /// Brings a player in, or back. It is also called, whatever their admission, for a host and
    /// for a player who only dropped. False, with nothing changed, if they cannot come in.
    fn join(&mut self, player: PlayerId, profile: &Self::Profile, host: PlayerId) -> bool;
    fn leave(&mut self, player: PlayerId);
    /// A member who stops being present because of a command has been put out.
    fn is_present(&self, player: PlayerId) -> bool;
    fn stake(&self, _player: PlayerId) -> Stake {
        Stake::Companion
    }

    /// Checks a command and carries it out. False, with nothing changed, if it is against the rules.
    fn apply(&mut self, player: PlayerId, command: &Self::Command) -> bool;
    fn tick(&mut self);
    /// How many ticks have run.
    fn ticks(&self) -> u64;
    fn hash(&self) -> StateHash;

    /// Names the first field that differs, for a report.
    fn first_difference(&self, other: &Self) -> Option<String>;
    /// Whether something built here would be lost if `other` took its place. Moving about is not
    /// building. When in doubt say yes, which costs only a spare save.
    fn has_work_missing_from(&self, other: &Self) -> bool;
    /// A guest's copy, made fit to go on in place of this game: with this game's rights, and with
    /// the same players present or knocking. None if it cannot be.
    fn adopt(&self, copy: Self) -> Option<Self>;
    /// A snapshot is taking the place of `earlier`, whose caches may serve it. The hash must not change.
    fn share_caches_with(&mut self, earlier: &Self);

    fn to_records(&self) -> Vec<Vec<u8>>;
    /// The records come from a peer, and may be anything.
    fn from_records(records: Vec<Vec<u8>>) -> Result<Self, DecodeError>;
}

/// What a member has at stake in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// Even motion matters more to them than a few milliseconds.
    Companion,
    /// They race the other rivals. They run each turn as it arrives, and get no head start by
    /// hosting.
    Rival,
    /// They come after players in the succession.
    Spectator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Welcome,
    /// A stranger who is not on the list. One who was on it a moment ago has been declined.
    MustKnock,
    /// On the list.
    Waiting,
    Refused(Refusal),
}

pub(crate) type Change<G> = skerry_protocol::Change<<G as Game>::Profile>;
pub(crate) type Request<G> = skerry_protocol::Request<<G as Game>::Profile>;
pub(crate) type Turn<G> = skerry_protocol::Turn<<G as Game>::Profile, <G as Game>::Command>;
pub(crate) type Message<G> = skerry_protocol::Message<<G as Game>::Profile, <G as Game>::Command>;
