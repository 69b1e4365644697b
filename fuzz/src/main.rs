//! Gives libFuzzer the target that `SKERRY_FUZZ_TARGET` names. Its seeds and findings go in
//! `SKERRY_FUZZ_FOLDER`. A panic is shrunk and kept, once for each place, and the run goes on.

#![no_main]
#![allow(clippy::unwrap_used, clippy::expect_used)]

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::{env, fs, panic};

use libfuzzer_sys::{Corpus, fuzz_crossover, fuzz_mutator, fuzz_target, fuzzer_mutate};
use prost::Message;
use skerry_fuzz::{Mutator, Node, TARGETS, Target};

/// Bytes by which libFuzzer may lengthen a value at once.
const GROWTH: usize = 32;
const REPORT_CHARACTERS: usize = 2000;

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("SKERRY_FUZZ_TARGET").expect("a target's name");
    TARGETS.into_iter().find(|target| target.name == name).expect("a known target")
});
static SEEDS: LazyLock<Vec<Node>> = LazyLock::new(|| (TARGET.seeds)());
static MUTATOR: LazyLock<Mutator> = LazyLock::new(|| Mutator::new(&SEEDS, scramble));
static LAST_PANIC: Mutex<Option<Panic>> = Mutex::new(None);
static KNOWN_PLACES: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

struct Panic {
    place: String,
    message: String,
}

fuzz_target!(init: start(), |bytes: &[u8]| -> Corpus {
    let Ok(input) = Node::decode(bytes) else { return Corpus::Reject };
    let Some(Panic { place, .. }) = panic_of(&input) else { return Corpus::Keep };
    if KNOWN_PLACES.lock().unwrap().insert(place.clone()) {
        keep_finding(input, &place);
    }
    Corpus::Reject
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut input = Node::decode(&data[..size]).unwrap_or_default();
    MUTATOR.mutate(&mut input, seed);
    write(&input, &mut data[..max_size]).unwrap_or(size)
});

fuzz_crossover!(|ours: &[u8], theirs: &[u8], out: &mut [u8], seed: u32| {
    let [mut input, donor] = [ours, theirs].map(|bytes| Node::decode(bytes).unwrap_or_default());
    MUTATOR.cross(&mut input, &donor, seed);
    write(&input, out).unwrap_or(0)
});

fn start() {
    for (number, seed) in SEEDS.iter().enumerate() {
        fs::write(folder("corpus").join(format!("seed-{number}")), seed.encode_to_vec()).unwrap();
    }
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        let message = info.payload_as_str().unwrap_or_default().chars().take(REPORT_CHARACTERS);
        *LAST_PANIC.lock().unwrap() = Some(Panic { place, message: message.collect() });
    }));
}

fn panic_of(input: &Node) -> Option<Panic> {
    panic::catch_unwind(|| (TARGET.run)(&input.children)).err()?;
    LAST_PANIC.lock().unwrap().take()
}

fn keep_finding(mut input: Node, place: &str) {
    input.shrink(|smaller| panic_of(smaller).is_some_and(|it| it.place == place));
    let message = panic_of(&input).map(|it| it.message).unwrap_or_default();
    let path = folder("findings").join(place.replace(|it: char| !it.is_alphanumeric(), "-"));
    fs::write(&path, input.encode_to_vec()).unwrap();
    fs::write(path.with_extension("txt"), format!("{place}: {message}\n\n{input}")).unwrap();
    eprintln!("finding at {place}: {message}");
}

fn folder(name: &str) -> PathBuf {
    let path = PathBuf::from(env::var_os("SKERRY_FUZZ_FOLDER").expect("a folder")).join(name);
    fs::create_dir_all(&path).unwrap();
    path
}

fn scramble(bytes: &mut Vec<u8>) {
    let size = bytes.len();
    bytes.resize(size + GROWTH, 0);
    let size = fuzzer_mutate(bytes, size, size + GROWTH);
    bytes.truncate(size);
}

/// Gives its length, if it fits.
fn write(input: &Node, out: &mut [u8]) -> Option<usize> {
    let bytes = input.encode_to_vec();
    out.get_mut(..bytes.len())?.copy_from_slice(&bytes);
    Some(bytes.len())
}
