//! The one thing that a player would most want to do where they are.

use skerry_sim::{Command, Length, Player, PlayerId, State, TreasureMap, Vector, VoyageCommand};

/// A spade is offered this far from the middle of a map: wherever its X could be, and a step more.
const DIGGING_GROUND: Length = Length(TreasureMap::AREA.0 + 2 * TreasureMap::REACH.0);
/// Friends this near lend their maps.
const HELPING: Length = Length::tiles(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    Board,
    Land,
    Dig,
    Harbour,
    /// Takes a gun in this friend's ship.
    Crew(PlayerId),
}

impl Interaction {
    pub(crate) fn of(player: &Player, state: &State) -> Option<Self> {
        let may = |command: Command| state.check(player.id, &command).is_ok();
        let within = |at, reach| Vector::between(player.at(), at).is_within(reach);
        let harbour = player.purse.port.map(|_| Self::Harbour);
        if !player.is_aboard() {
            let party = state.present().filter(|it| within(it.at(), HELPING));
            let maps: Vec<_> = party.flat_map(|it| &it.purse.maps).collect();
            let is_on_x = maps.iter().any(|map| within(map.spot.centre(), TreasureMap::REACH));
            let is_on_map = maps.iter().any(|map| within(map.area.centre(), DIGGING_GROUND));
            return match () {
                () if is_on_x => Some(Self::Dig),
                () if harbour.is_some() => harbour,
                () if player.can_board() => Some(Self::Board),
                () => is_on_map.then_some(Self::Dig),
            };
        }
        let crew = || {
            let others = state.present().filter(|it| it.captain() != player.captain());
            let open = others.filter(|it| may(VoyageCommand::JoinCrew(it.id).into()));
            let nearest = open.min_by_key(|it| Length::between(player.at(), it.ship.at));
            // In a fight, a slip of the finger must not take a ship out of it.
            let is_calm = super::best_shot(player, state).is_none();
            nearest.filter(|_| is_calm && player.duty.crewing.is_none()).map(|it| Self::Crew(it.id))
        };
        harbour.or_else(|| may(Command::Land).then_some(Self::Land)).or_else(crew)
    }
}
