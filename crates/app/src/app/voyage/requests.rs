//! What the page asks for on a voyage, as commands that the rules check like any other.

use skerry_scene::from_chart;
use skerry_sim::{Command, Good, Lead, Mode, PinKind, PlayerId, TradeCommand, VoyageCommand, Ware};
use skerry_world::{Pos, SiteKind, WORLD_LIMIT};

use super::Standpoint;
use super::ids::Id;
use crate::app::App;
use crate::app::campaign::given;
use crate::{ChartPoint, Hint, Notice, Obstacle, VoyageRequest};

impl App {
    pub(in crate::app) fn on_voyage(&mut self, request: VoyageRequest) -> Result<(), Notice> {
        use VoyageRequest as Ask;
        self.logbook.surveyed = None;
        // The page closes what was open as a game ends, and that is no mistake.
        if request == (Ask::ViewChart { window: None }) {
            return self.logbook.cartographer.look_at(None);
        }
        let state = self.playing().ok().filter(|state| state.mode() == Mode::Explore);
        let here = state.and_then(|state| Some(Standpoint { state, me: state.player(self.me)? }));
        let here = here.ok_or(Notice::NotExploring)?;
        let island = || here.state.plot_of(self.me).map(|it| it.0).ok_or(Obstacle::NotYourIsland);
        let command: Command = match request {
            Ask::SetHarbourOpen { open: true } if here.me.purse.port.is_none() => {
                return Err(Obstacle::NotInHarbour.into());
            }
            Ask::SetHarbourOpen { open } => {
                self.scene.set_harbour_open(open);
                return Ok(());
            }
            Ask::SetBuilding { building } => {
                let outcome = self.scene.set_building(building, self.now.as_secs_f64());
                return outcome.map_err(|_| Obstacle::NotYourIsland.into());
            }
            Ask::DismissHint => {
                self.logbook.views.hint.into_iter().for_each(|hint| self.logbook.tutor.learn(hint));
                return Ok(());
            }
            Ask::ViewChart { window } => {
                self.logbook.tutor.learn(Hint::Chart);
                return self.logbook.cartographer.look_at(window);
            }
            Ask::Repair => TradeCommand::Buy(Ware::Repair).into(),
            Ask::Sell { good } => {
                TradeCommand::Sell(good.as_deref().map(good_named).transpose()?).into()
            }
            Ask::Buy { purchase } => TradeCommand::Buy(purchase.ware()).into(),
            Ask::TakeJob { job } => match Id::parse(&job) {
                Some(Id::Job(job)) => TradeCommand::TakeJob(job).into(),
                _ => return Err(Notice::no_such("job", &job)),
            },
            Ask::DropJob { job: id } | Ask::DropMap { map: id } => {
                TradeCommand::Abandon(here.lead(&id)?).into()
            }
            Ask::Follow { id } => {
                TradeCommand::Follow(id.map(|id| here.lead(&id)).transpose()?).into()
            }
            Ask::JumpTo { player: id } => VoyageCommand::JumpTo(player(&id)?).into(),
            Ask::JoinCrew { player: id } => VoyageCommand::JoinCrew(player(&id)?).into(),
            Ask::LeaveCrew => VoyageCommand::LeaveCrew.into(),
            Ask::TakeHelm => VoyageCommand::TakeHelm.into(),
            Ask::SetTerms { terms } => VoyageCommand::SetTerms(terms.into()).into(),
            Ask::Dig => TradeCommand::Dig.into(),
            Ask::Claim => TradeCommand::Claim.into(),
            Ask::ReleaseClaim => TradeCommand::Release(island()?).into(),
            Ask::LetBuildHere { player: id, allowed } => {
                TradeCommand::LetBuild { island: island()?, player: player(&id)?, may: allowed }
                    .into()
            }
            Ask::PutToSea => TradeCommand::PutToSea.into(),
            Ask::SailTo { at } => Command::MoveTo(here.landfall(at.in_world()?)),
            Ask::SailToGoal => {
                let goal = here.state.objective(self.me).and_then(|it| here.course_for(it));
                self.logbook.tutor.learn(Hint::Course);
                Command::MoveTo(goal.ok_or(Obstacle::Gone)?)
            }
            Ask::Pin { at, name } => {
                let (at, label) = (at.in_world()?.tile(), given(&name)?);
                TradeCommand::Pin { at, kind: PinKind::Mark, label }.into()
            }
            Ask::Unpin { pin } => match Id::parse(&pin) {
                Some(Id::Pin(at)) => TradeCommand::Unpin(at).into(),
                _ => return Err(Notice::no_such("pin", &pin)),
            },
        };
        // At once, so that each request meets the voyage as the one before left it.
        self.scene.order(command);
        self.steer();
        Ok(())
    }
}

impl Standpoint<'_> {
    /// A course for a harbour's mark ends at its berth, with the player still aboard.
    fn landfall(self, to: Pos) -> Pos {
        let harbours = self.state.terrain().sites_of_kind_near(SiteKind::Harbour, to.tile(), 2);
        harbours.first().map_or(to, |harbour| harbour.berth.centre())
    }

    fn lead(self, id: &str) -> Result<Lead, Notice> {
        let claims = &self.state.voyage().ledger.claims;
        let place = match Id::parse(id) {
            Some(Id::Job(job)) => return Ok(Lead::Job(job)),
            Some(Id::Map(spot)) => return Ok(Lead::Map(spot)),
            Some(Id::Pin(at) | Id::Place(at)) => Some(at),
            Some(Id::Site(site)) => self.state.terrain().site(site).map(|site| site.berth),
            Some(Id::Claim(island)) => claims.get(&island).map(|claim| claim.flag),
            Some(Id::Player(id)) => self.state.player(id).map(|player| player.at().tile()),
            None => None,
        };
        place.map(Lead::Place).ok_or_else(|| Notice::no_such("job, map or mark", id))
    }
}

impl ChartPoint {
    /// Where a place is on the chart.
    pub fn of(at: Pos) -> Self {
        let [x, y] = skerry_scene::on_chart(at);
        Self { x, y }
    }

    pub(super) fn in_world(self) -> Result<Pos, Notice> {
        // Tested first, since a number that is not one would come out as the world's middle.
        let is_near = self.x.abs() + self.y.abs() <= 4.0 * WORLD_LIMIT as f64;
        let at = is_near.then(|| from_chart([self.x, self.y]));
        at.filter(|at| at.in_world()).ok_or(Notice::OutsideWorld)
    }
}

fn player(id: &str) -> Result<PlayerId, Notice> {
    id.parse().map_err(|_| Notice::NoSuchPlayer)
}

fn good_named(name: &str) -> Result<Good, Notice> {
    Good::ALL.into_iter().find(|it| it.name() == name).ok_or_else(|| Notice::no_such("good", name))
}
