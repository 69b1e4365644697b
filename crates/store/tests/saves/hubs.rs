//! The player's hubs.

use skerry_app::*;

use crate::{Process, new_file};

#[test]
fn hubs_keep_their_order_and_a_new_list_replaces_the_old() {
    let (_folder, file) = new_file();
    let stored = |addresses: [&str; 2], listing| StoredHubs {
        addresses: addresses.map(String::from).into(),
        listing,
    };
    let hubs = stored(["b:1", "a:1"], Listing::Private);
    Process::on(&file).ask(StorageRequest::SaveHubs(stored(["a:1", "c:1"], Listing::Unlisted)));
    Process::on(&file).ask(StorageRequest::SaveHubs(hubs.clone()));
    let loaded = Process::on(&file).ask(StorageRequest::LoadHubs);
    assert!(matches!(loaded, StorageEvent::HubsLoaded(Ok(stored)) if stored == hubs));
}
