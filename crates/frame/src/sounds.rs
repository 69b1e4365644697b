//! What to play with a frame.

/// All that is heard at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundtrack {
    /// Those that begin with this frame.
    pub sounds: Vec<Sound>,
    /// How loud each [`Bed`] is, from 0 to 1.
    pub beds: [f32; Bed::ALL.len()],
    pub tune: Option<Tune>,
    pub volumes: Volumes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// From 0 to 1. What is faint is far off, and so is also dull.
    pub gain: f32,
    /// From -1, on the left, to 1.
    pub pan: f32,
}

/// The player's sliders, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
    pub ambience: f32,
    pub interface: f32,
}

macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$about])* $variant,)* }

        impl $name {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];
        }
    };
}

listed! {
    /// A sound that happens once.
    Cue {
        Cannon,
        Splash,
        Splinter,
        /// A ball or a stone on the ground, or a keel on a shoal.
        Thud,
        Sinking,
        /// Boarding or landing.
        Creak,
        Alarm,
        Bell,
        Coins,
        Pickup,
        Dig,
        Hammer,
        Discovery,
        Fanfare,
        Defeat,
        Gull,
        SoftStep,
        GrittyStep,
        StoneStep,
        WoodStep,
        Clash,
        Bow,
        Catapult,
        Fall,
        Horn,
        Order,
        Piece,
        Press,
        Toggle,
        Refusal,
        Chat,
        Dice,
    }
}

listed! {
    /// A sound that goes on.
    Bed {
        Swell,
        Surf,
        Wind,
        Rain,
        /// Water along a moving hull.
        Wake,
    }
}

listed! {
    Tune {
        Day,
        Night,
        Danger,
    }
}
