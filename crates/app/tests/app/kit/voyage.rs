//! Playing a voyage through the page's own requests.

use base64::prelude::{BASE64_STANDARD, Engine};
use skerry_app::*;
use skerry_frame::Point;
use skerry_world::{Pos, TILE_LENGTH};

use super::{Device, Room, seconds};

pub fn hindered(obstacle: Obstacle) -> Notice {
    Notice::Hindered { obstacle }
}

/// A picture's width, and its rows of pixels.
pub fn pixels(image: &DataUrl) -> (usize, Vec<[u8; 4]>) {
    let file = BASE64_STANDARD.decode(image.0.strip_prefix("data:image/png;base64,").unwrap());
    let ([width, _], rgba) = skerry_maps::decode_page(&file.unwrap()).unwrap();
    (width as usize, rgba.as_chunks().0.to_vec())
}

impl Room {
    /// Ann and Bob, whom no pirate will attack.
    pub fn peaceful_pair(&mut self) -> (usize, usize) {
        let (ann, bob) = self.pair();
        self.on_voyage(ann, VoyageRequest::SetTerms { terms: Terms::Peaceful });
        (ann, bob)
    }

    /// Waits for it to take effect.
    #[track_caller]
    pub fn on_voyage(&mut self, device: usize, request: VoyageRequest) {
        let errors = self[device].errors();
        self.ask(device, Request::Voyage(request));
        self.run(seconds(1) / 2);
        assert_eq!(self[device].errors(), errors);
    }

    #[track_caller]
    pub fn voyage_refusal(&mut self, device: usize, request: VoyageRequest) -> Notice {
        self.refusal(device, Request::Voyage(request))
    }

    pub fn act(&mut self, device: usize, action: Action) {
        self[device].app.input(&[InputEvent::Action { action }]);
        self.run(seconds(1) / 2);
    }

    /// Sets a course from the chart, and waits until the player has stopped.
    pub fn travel(&mut self, device: usize, to: Pos) {
        self.on_voyage(device, VoyageRequest::SailTo { at: ChartPoint::of(to) });
        let mut was = None;
        while was.replace(self[device].place()) != Some(self[device].place()) {
            self.run(seconds(1));
        }
    }

    #[track_caller]
    pub fn follow_goal(&mut self, device: usize) {
        let (_, at) = self[device].app.voyage().unwrap().goal.unwrap();
        self.travel(device, at.unwrap());
    }

    pub fn fetch_bottle(&mut self, device: usize) {
        let afloat = self[device].app.voyage().unwrap().afloat;
        self.travel(device, afloat.iter().find(|(kind, _)| *kind == "bottle").unwrap().1);
    }

    /// Goes to the X of the first map, and presses the one button.
    pub fn dig_up(&mut self, device: usize) {
        self.travel(device, self[device].app.voyage().unwrap().maps[0].1);
        assert_eq!(self[device].page.hud.as_ref().unwrap().interaction, Some(Interaction::Dig));
        self.act(device, Action::Interact);
    }

    /// With the gold of a first treasure, by the goal's pointer alone.
    pub fn reach_harbour(&mut self, device: usize) {
        self.fetch_bottle(device);
        self.dig_up(device);
        self.follow_goal_into_harbour(device);
    }

    /// The goal may make a detour or two.
    pub fn follow_goal_into_harbour(&mut self, device: usize) {
        for _ in 0..4 {
            if self[device].page.harbour.is_none() {
                self.follow_goal(device);
            }
        }
    }

    /// Presses and lets go of the mouse over a place on the sea's level.
    pub fn click_on(&mut self, device: usize, place: Pos) {
        let now = self.now;
        let view = self[device].app.frame(now).view;
        let [x, y] = [(place.x, 0), (place.y, 1)].map(|(length, axis)| {
            (length - view.origin[axis] * TILE_LENGTH) as f32 / TILE_LENGTH as f32
        });
        self.click_screen(device, view.to_screen(Point::new(x, y, 0.0)));
    }

    pub fn click_screen(&mut self, device: usize, [x, y]: [f32; 2]) {
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            let kind = PointerKind::Mouse;
            self[device].app.input(&[InputEvent::Pointer { phase, id: 1, kind, button: 0, x, y }]);
            self.step();
        }
        self.run(seconds(1) / 2);
    }
}

impl Device {
    pub fn place(&self) -> Pos {
        self.position_of(self.who)
    }

    /// As the page has it.
    pub fn shown(&self) -> &ViewModel {
        &self.page
    }

    pub fn voyage(&self) -> VoyageView {
        self.page.voyage.clone().unwrap()
    }

    pub fn goal(&self) -> GoalView {
        self.page.goal.clone().unwrap()
    }

    pub fn harbour(&self) -> HarbourView {
        self.page.harbour.clone().unwrap()
    }

    /// All that the page has been sent of this kind, each once.
    pub fn news(&self, what: NewsKind) -> Vec<News> {
        let lists = self.updates.iter().filter_map(|update| match update {
            ViewUpdate::News(news) => Some(news),
            _ => None,
        });
        let mut all: Vec<_> = lists.flatten().filter(|it| it.what == what).cloned().collect();
        all.sort_by_key(|news| news.id);
        all.dedup();
        all
    }

    /// In the order in which they were first given.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        for update in &self.updates {
            if let ViewUpdate::Hint(Some(hint)) = update
                && !hints.contains(hint)
            {
                hints.push(*hint);
            }
        }
        hints
    }
}
