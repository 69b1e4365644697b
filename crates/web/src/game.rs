//! The app with its canvas and its sound: all that the page can call.

use std::sync::mpsc::{Receiver, Sender, channel};

use data_encoding::HEXLOWER;
use serde_json::json;
use skerry_app::{
    App, DeviceClass, Dialog, Event, InputEvent, Ports, SystemCall, ViewUpdate, Viewport,
    Visibility,
};
use skerry_display::Pace;
use skerry_net::{Identity, Invite, Network};
use skerry_render::{Gpu, SurfaceRenderer};
use skerry_sound::Tap;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;

use crate::clock::now;
use crate::darkroom::{self, Commission, PosterPainter};
use crate::files::{Bundle, Download, Parcel};
use crate::jobs::{self, Runner};
use crate::limits::FRAME_SLACK;
use crate::page::Page;
use crate::storage::{BrowserStorage, device_key};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    fill_at_random(&mut bytes);
    bytes
}

/// A renderer on a canvas. It lasts until the canvas's context is lost.
#[wasm_bindgen]
pub struct Easel(SurfaceRenderer);

#[wasm_bindgen]
impl Easel {
    pub async fn open(canvas: HtmlCanvasElement) -> Result<Easel, JsError> {
        Ok(Self(SurfaceRenderer::on_canvas(canvas).await?))
    }
}

#[wasm_bindgen]
pub struct Game {
    app: App,
    page: Page,
    key: [u8; 32],
    jobs: Runner,
    easel: Option<SurfaceRenderer>,
    pace: Pace,
    sound: Option<Tap>,
    downloads: Post<Download>,
    commissions: Post<Commission>,
    pictures: Post<Result<Download, String>>,
}

/// How work that runs between steps hands things to the next one.
type Post<T> = (Sender<T>, Receiver<T>);

#[wasm_bindgen]
impl Game {
    /// `key` stands in for the one that the browser keeps.
    pub async fn start(page: Page, key: Option<Vec<u8>>) -> Result<Game, JsValue> {
        let waker = || {
            let page = page.clone();
            move || page.wake()
        };
        let key = key.and_then(|key| key.try_into().ok()).map_or_else(device_key, Ok)?;
        let network = Network::start(Identity::from_secret(key), waker()).map_err(JsError::from)?;
        let (queue, jobs) = jobs::queue();
        let ports = Ports {
            device: DeviceClass::Browser,
            transport: Box::new(network),
            storage: Box::new(BrowserStorage::open(waker()).await),
            jobs: Box::new(queue),
        };
        Ok(Self {
            app: App::new(ports, entropy()),
            page,
            key,
            jobs,
            easel: None,
            pace: Pace::default(),
            sound: None,
            downloads: channel(),
            commissions: channel(),
            pictures: channel(),
        })
    }

    pub fn key(&self) -> Vec<u8> {
        self.key.into()
    }

    /// Does all that is due and a slice of the jobs. Returns the milliseconds until it next wants to.
    pub fn step(&mut self) -> Result<f64, JsError> {
        self.app.stir(entropy());
        let next_step = self.app.step(now());
        self.tend_exports();
        self.report()?;
        let next = self.jobs.run_slice(&self.page).map_or(next_step, |due| due.min(next_step));
        Ok(next.saturating_sub(now()).as_secs_f64() * 1000.0)
    }

    /// Draws at a size in device pixels, unless the frame cap says to wait. After an error there is
    /// no easel.
    pub fn draw(&mut self, width: u32, height: u32, pixel_ratio: f32) -> Result<bool, JsError> {
        let now = now();
        let Some(easel) = self.easel.as_mut().filter(|_| self.pace.rest(now) <= FRAME_SLACK) else {
            return Ok(false);
        };
        self.pace.begin_frame(now);
        self.app.set_viewport(Viewport { size: [width, height], pixel_ratio });
        self.app.step(now);
        let frame = self.app.frame(now);
        self.sound.iter_mut().for_each(|tap| tap.play(&frame.soundtrack, now.as_secs_f64()));
        easel.draw(frame).inspect_err(|_| self.drop_easel())?;
        Ok(true)
    }

    /// Whether the last frame had all the terrain in its view.
    #[wasm_bindgen(js_name = isFrameComplete)]
    pub fn is_frame_complete(&self) -> bool {
        self.app.is_frame_complete()
    }

    #[wasm_bindgen(js_name = setEasel)]
    pub fn set_easel(&mut self, Easel(easel): Easel) {
        self.easel = Some(easel);
    }

    #[wasm_bindgen(js_name = dropEasel)]
    pub fn drop_easel(&mut self) {
        // A picture that is being drawn on the same device must stop waiting for it.
        self.easel.take().into_iter().for_each(|it| it.gpu().mark_lost("its context was lost"));
    }

    /// Makes the sounds, and gives their sample rate.
    #[wasm_bindgen(js_name = openSound)]
    pub fn open_sound(&mut self) -> Result<u32, String> {
        self.sound = Some(Tap::open()?);
        Ok(Tap::SAMPLE_RATE)
    }

    /// Left and right in turn.
    #[wasm_bindgen(js_name = fillSound)]
    pub fn fill_sound(&mut self, samples: &mut [f32]) {
        self.sound.iter_mut().for_each(|tap| tap.fill(samples));
    }

    pub fn request(&mut self, json: &str) -> Result<(), JsError> {
        self.app.request(serde_json::from_str(json)?);
        Ok(())
    }

    pub fn input(&mut self, json: &str) -> Result<(), JsError> {
        self.app.input(&serde_json::from_str::<Vec<InputEvent>>(json)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = resendView)]
    pub fn resend_view(&mut self) {
        self.app.resend_view();
    }

    /// A hidden page on a phone is soon frozen. Elsewhere it is only covered, and plays on.
    #[wasm_bindgen(js_name = setVisibility)]
    pub fn set_visibility(&mut self, is_shown: bool, will_freeze: bool) {
        self.app.set_visibility(match (is_shown, will_freeze) {
            (true, _) => Visibility::Shown,
            (false, false) => Visibility::Covered,
            (false, true) => Visibility::Hidden,
        });
    }

    #[wasm_bindgen(js_name = pressBack)]
    pub fn press_back(&mut self) {
        self.app.press_back();
    }

    /// Saves and says goodbye. Keep stepping until `hasQuit`.
    pub fn quit(&mut self) {
        self.app.quit();
    }

    #[wasm_bindgen(js_name = hasQuit)]
    pub fn has_quit(&self) -> bool {
        self.app.has_quit()
    }

    pub fn join(&mut self, link: &str) {
        self.app.open_link(Invite::check_link(link).map_err(|error| error.to_string()));
    }

    pub fn visit(&mut self, seed: &str, at: Option<String>) {
        self.app.visit(seed, at.as_deref());
    }

    /// The `seed` and the `at` that `visit` takes, for where the player is exploring.
    pub fn whereabouts(&self) -> Option<Vec<String>> {
        self.app.whereabouts().map(|(seed, at)| vec![seed, format!("{},{}", at.x, at.y)])
    }

    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(&mut self, files: Bundle) {
        self.app.open_file(Box::new(files));
    }

    #[wasm_bindgen(js_name = hoverFile)]
    pub fn hover_file(&mut self, is_over: bool) {
        self.app.hover_file(is_over);
    }

    /// The shared state in brief, as JSON.
    pub fn state(&self) -> String {
        let report = self.app.state().map(|state| {
            let players = state.players.iter().map(|it| {
                json!({ "player": it.player.to_string(), "name": it.name, "at": [it.at.x, it.at.y] })
            });
            let map = HEXLOWER.encode(&state.map);
            json!({ "tick": state.tick, "map": map, "players": players.collect::<Vec<_>>() })
        });
        report.unwrap_or_default().to_string()
    }
}

impl Game {
    fn gpu(&self) -> Option<Gpu> {
        self.easel.as_ref().map(|easel| easel.gpu().clone())
    }

    fn tend_exports(&mut self) {
        while let Some(export) = self.app.poll_export() {
            let (gpu, post, page) = (self.gpu(), self.pictures.0.clone(), self.page.clone());
            spawn_local(async move {
                let picture = darkroom::picture(gpu, export).await;
                let _ = post.send(picture.map(Download::of).map_err(|cause| cause.to_string()));
                page.wake();
            });
        }
        for commission in self.commissions.1.try_iter() {
            spawn_local(commission.carry_out(self.gpu()));
        }
        for picture in self.pictures.1.try_iter() {
            self.app.finish_export(picture.map(|download| {
                let name = download.name().into();
                download.start(&self.page);
                name
            }));
        }
        self.downloads.1.try_iter().for_each(|download| download.start(&self.page));
    }

    fn report(&mut self) -> serde_json::Result<()> {
        let updates = self.app.poll_view();
        for update in &updates {
            if let ViewUpdate::Settings(settings) = update {
                self.pace.set_cap(settings.frames_a_second());
            }
        }
        if !updates.is_empty() {
            self.page.show(&serde_json::to_string(&updates)?);
        }
        while let Some(event) = self.app.poll_event() {
            match event {
                Event::Hash { tick, hash } => {
                    self.page.hashed(tick as f64, &HEXLOWER.encode(&hash))
                }
                Event::Dialog(Dialog::Open) => self.page.pick_files(),
                // The browser asks where, if anyone does.
                Event::Dialog(Dialog::Save { name }) => {
                    let parcel = Parcel::new(name, self.downloads.0.clone());
                    let painter = PosterPainter(self.commissions.0.clone());
                    self.app.save_to(Box::new(parcel), Box::new(painter));
                    self.page.wake();
                }
                Event::System(SystemCall::Leave) => self.page.leave(),
                _ => {}
            }
        }
        Ok(())
    }
}
