//! The crates below know nothing of the page, so it is given copies of their enums.

/// Enums with the same members as another crate's, and the conversions both ways. `$case` is
/// how the page spells their members.
macro_rules! mirror {
    ($case:tt; $(
        $(#[$attribute:meta])*
        $ours:ident = $theirs:ty { $($(#[$note:meta])* $member:ident),* $(,)? }
    )*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = $case)]
        $(#[$attribute])*
        pub enum $ours { $($(#[$note])* $member,)* }

        impl From<$theirs> for $ours {
            fn from(theirs: $theirs) -> Self {
                type Theirs = $theirs;
                match theirs { $(Theirs::$member => Self::$member,)* }
            }
        }

        impl From<$ours> for $theirs {
            fn from(ours: $ours) -> Self {
                match ours { $($ours::$member => Self::$member,)* }
            }
        }
    )*};
}

pub(super) use mirror;
