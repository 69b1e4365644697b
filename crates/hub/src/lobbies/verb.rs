//! The names of the commands.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Get,
    List,
    Create,
    Delete,
    Join,
    SetData,
    Lock,
    Unlock,
    Hide,
    Publish,
    SetGame,
    WhereAmI,
    Info,
    Open,
    Resume,
    SetAddress,
    SetKey,
    Enter,
    Find,
    Watch,
    Unwatch,
}

impl Verb {
    /// In the order above.
    pub const ALL: [(Self, &str); 21] = [
        (Self::Get, "lobby/get"),
        (Self::List, "lobby/list"),
        (Self::Create, "lobby/create"),
        (Self::Delete, "lobby/delete"),
        (Self::Join, "lobby/join"),
        (Self::SetData, "lobby/set-data"),
        (Self::Lock, "lobby/lock"),
        (Self::Unlock, "lobby/unlock"),
        (Self::Hide, "lobby/hide"),
        (Self::Publish, "lobby/publish"),
        (Self::SetGame, "session/set-game"),
        (Self::WhereAmI, "whereami"),
        (Self::Info, "hub/info"),
        (Self::Open, "lobby/open"),
        (Self::Resume, "lobby/resume"),
        (Self::SetAddress, "lobby/set-address"),
        (Self::SetKey, "lobby/set-key"),
        (Self::Enter, "lobby/enter"),
        (Self::Find, "lobby/find"),
        (Self::Watch, "lobby/watch"),
        (Self::Unwatch, "lobby/unwatch"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, known)| *known == name).map(|&(verb, _)| verb)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// nohub forgets to check three of these.
    pub fn must_be_request(self) -> bool {
        !matches!(self, Self::WhereAmI | Self::Unlock | Self::Hide | Self::Publish)
    }
}
