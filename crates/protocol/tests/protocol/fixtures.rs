//! Committed bytes of each format, one message or record a line in hex, which must still open.
//!
//! `frozen-*` and `save-*` files are never rewritten. For a new format or protocol version, name a
//! new file and run the tests once with `SKERRY_BLESS=1`, which writes those that are missing.

use std::fmt::Debug;
use std::fs;
use std::path::Path;

use data_encoding::HEXLOWER;
use skerry_protocol::{Snapshot, Version, Wire, decode_game, encode_game};

use crate::link_samples::{self, FUTURE_VERSION, Sent};
use crate::samples::{self, EPOCH};

pub fn fixture(name: &str, sample: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{name}.hex"));
    if !path.exists() && std::env::var_os("SKERRY_BLESS").is_some() {
        let line = |bytes: &Vec<u8>| HEXLOWER.encode(bytes) + "\n";
        fs::write(&path, sample.iter().map(line).collect::<String>()).unwrap();
    }
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let bytes = |line: &str| HEXLOWER.decode(line.as_bytes()).unwrap();
    text.lines().map(bytes).collect()
}

/// Both ways, since the other side of a link is as likely to be old as new.
#[track_caller]
pub fn assert_reads_and_writes<T: Wire + PartialEq + Debug>(name: &str, samples: &[T]) {
    let written: Vec<_> = samples.iter().map(Wire::encode).collect();
    let committed = fixture(name, written.clone());
    assert_eq!(
        committed.iter().map(|bytes| T::decode(bytes).unwrap()).collect::<Vec<_>>(),
        samples
    );
    assert_eq!(written, committed);
}

#[test]
fn the_hello_the_refusal_and_the_advert_are_frozen() {
    assert_reads_and_writes("frozen-hello", &[Sent::ForeignHello(FUTURE_VERSION)]);
    assert_reads_and_writes("frozen-refusal", &link_samples::refusals());
    assert_reads_and_writes("frozen-advert", &[link_samples::advert()]);
}

#[test]
fn what_travels_on_a_link_changes_only_with_the_protocol_version() {
    let version = Version::current().protocol;
    assert_reads_and_writes(&format!("link-{version}"), &link_samples::messages());
    let committed =
        fixture(&format!("snapshot-{version}"), vec![link_samples::snapshot().encode()]);
    assert_eq!(Snapshot::decode(&committed[0]).unwrap(), link_samples::snapshot());
}

#[test]
fn a_save_of_format_1_opens() {
    let (state, epoch) =
        decode_game(fixture("save-1", encode_game(&samples::state(), EPOCH))).unwrap();
    samples::assert_is_the_sample(&state);
    assert_eq!(epoch, EPOCH);
}
