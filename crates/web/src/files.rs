//! Files as a browser has them: whole in memory when they are opened, and downloaded when saved.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::Sender;

use js_sys::Uint8Array;
use skerry_app::{Dialog, Source, Target};
use skerry_maps::{NamedFile, Resolver};
use wasm_bindgen::prelude::*;

use crate::page::Page;

/// Files that were picked or dropped together: one to open, and those that it may name.
#[wasm_bindgen]
#[derive(Default)]
pub struct Bundle {
    contents: BTreeMap<String, Vec<u8>>,
    /// With why not.
    unread: BTreeMap<String, String>,
}

#[wasm_bindgen]
impl Bundle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The most bytes of any file that can be opened.
    pub fn limit() -> usize {
        Dialog::MAX_FILE_BYTES
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.contents.insert(name, bytes);
    }

    #[wasm_bindgen(js_name = addUnread)]
    pub fn add_unread(&mut self, name: String, cause: String) {
        self.unread.insert(name, cause);
    }

    #[wasm_bindgen(js_name = addOversized)]
    pub fn add_oversized(&mut self, name: String, bytes: f64) {
        self.unread.insert(name, too_large(bytes as u64, Self::limit()).to_string());
    }
}

fn too_large(bytes: u64, limit: usize) -> io::Error {
    let (length, limit) = (bytes.div_ceil(1 << 20), limit >> 20);
    let cause = format!("it is too large: it has {length} MB, and the most is {limit} MB");
    io::Error::new(ErrorKind::FileTooLarge, cause)
}

impl Source for Bundle {
    fn name(&self) -> String {
        let names = self.contents.keys().chain(self.unread.keys());
        names.min_by_key(|name| Dialog::rank(name)).cloned().unwrap_or_default()
    }

    fn read(&mut self, limit: usize) -> io::Result<Vec<u8>> {
        let name = self.name();
        match self.contents.get(&name) {
            Some(bytes) if bytes.len() > limit => Err(too_large(bytes.len() as u64, limit)),
            Some(bytes) => Ok(bytes.clone()),
            None => Err(io::Error::other(self.unread.get(&name).cloned().unwrap_or_default())),
        }
    }

    fn neighbours(&mut self) -> &mut dyn Resolver {
        &mut self.contents
    }
}

/// One file, or several as a zip.
pub struct Download {
    name: String,
    files: Vec<NamedFile>,
}

impl Download {
    pub fn of(file: NamedFile) -> Self {
        Self { name: file.name.clone(), files: vec![file] }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn start(self, page: &Page) {
        let copy = |file: NamedFile| (file.name, Uint8Array::from(&*file.bytes));
        let (names, contents) = self.files.into_iter().map(copy).unzip();
        page.download(&self.name, names, contents);
    }
}

/// Gathers an export, and sends it on once it is whole.
pub struct Parcel {
    download: Download,
    post: Sender<Download>,
}

impl Parcel {
    pub fn new(name: String, post: Sender<Download>) -> Self {
        Self { download: Download { name, files: Vec::new() }, post }
    }
}

impl Target for Parcel {
    fn name(&self) -> String {
        self.download.name.clone()
    }

    fn create(&mut self, name: &str) -> io::Result<&mut (dyn Write + Send)> {
        let files = &mut self.download.files;
        let index = files.len();
        files.push(NamedFile { name: name.into(), bytes: Vec::new() });
        Ok(&mut files[index].bytes)
    }

    fn commit(self: Box<Self>) -> io::Result<String> {
        let Self { mut download, post } = *self;
        if download.files.len() > 1 {
            let stem = download.name.rsplit_once('.').map_or(&*download.name, |(stem, _)| stem);
            download.name = format!("{stem}.zip");
        }
        let name = download.name.clone();
        post.send(download).map_err(|_| io::Error::other("the game has stopped"))?;
        Ok(name)
    }
}
