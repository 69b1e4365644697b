//! Files in memory, and a painter that needs no graphics device.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use skerry_app::*;
use skerry_maps::{Progress, Resolver, encode_png};
use skerry_scene::Poster;

use super::Room;

pub type Files = BTreeMap<String, Vec<u8>>;

/// One file of a folder.
pub struct Picked(pub String, pub Files);

impl Source for Picked {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn read(&mut self, _: usize) -> io::Result<Vec<u8>> {
        self.1.get(&self.0).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn neighbours(&mut self) -> &mut dyn Resolver {
        &mut self.1
    }
}

#[derive(Default)]
pub struct Outlet {
    pub name: String,
    pub is_full: bool,
    pub committed: Arc<Mutex<Files>>,
    pub drafts: Files,
}

impl Target for Outlet {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn create(&mut self, name: &str) -> io::Result<&mut (dyn Write + Send)> {
        if self.is_full {
            return Err(io::Error::other("the disk is full"));
        }
        Ok(self.drafts.entry(name.into()).or_default())
    }

    fn commit(self: Box<Self>) -> io::Result<String> {
        *self.committed.lock().unwrap() = self.drafts;
        Ok(format!("maps/{}", self.name))
    }
}

/// Paints a blank picture of the poster's size.
pub struct Whitewash;

impl Painter for Whitewash {
    fn paint<'a>(
        &'a mut self,
        poster: Poster,
        _: Vec<(&'static str, String)>,
        png: &'a mut (dyn Write + Send),
        _: Progress,
    ) -> Painting<'a> {
        let white = picture(poster.size(), |_, _| [255; 4]);
        Box::pin(async move { png.write_all(&white).map_err(|cause| cause.to_string()) })
    }
}

pub fn picture([width, height]: [u32; 2], pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let rgba: Vec<_> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encode_png([width, height], &rgba).unwrap()
}

impl Room {
    /// Asks for an export, and gives the name that the dialog suggests.
    pub fn ask_to_export(&mut self, device: usize, request: FileRequest) -> String {
        let suggested = |room: &Self| {
            room[device].events.iter().find_map(|event| match event {
                Event::Dialog(Dialog::Save { name }) => Some(name.clone()),
                _ => None,
            })
        };
        self[device].events.clear();
        self.ask(device, Request::File(request));
        self.run_until(|room| suggested(room).is_some());
        suggested(self).unwrap()
    }

    /// Exports under the suggested name.
    pub fn export(&mut self, device: usize, request: FileRequest) -> Picked {
        let name = self.ask_to_export(device, request);
        let outlet = Outlet { name: name.clone(), ..Outlet::default() };
        let files = outlet.committed.clone();
        self[device].app.save_to(Box::new(outlet), Box::new(Whitewash));
        self.finish_task(device);
        assert!(
            self[device].notices().contains(&Notice::FileSaved { path: format!("maps/{name}") })
        );
        Picked(name, files.lock().unwrap().clone())
    }

    pub fn import(&mut self, device: usize, file: Picked) -> Option<ImportView> {
        self[device].app.open_file(Box::new(file));
        self.finish_task(device);
        self[device].app.view().import
    }

    pub fn finish_task(&mut self, device: usize) {
        self.step();
        self.run_until(|room| room[device].app.view().task.is_none());
    }
}
