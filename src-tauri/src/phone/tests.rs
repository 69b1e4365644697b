//! A real game behind the relay, with the test in the system's place.

use std::fs;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use skerry_app::{Dialog, Event, FileRequest, Notice, Request, SystemCall, ViewUpdate};
use skerry_mobile::{Call, Event as SystemEvent, Insets, Outbox, Permission};
use skerry_native::{Handle, Home, ListenAddress, Options, Output, Runtime};
use tempfile::TempDir;

use super::relay::Relay;

const PATIENCE: Duration = Duration::from_secs(120);

struct Phone {
    runtime: Runtime,
    relay: Relay,
    calls: Receiver<Call>,
    outputs: Receiver<Output>,
    folder: TempDir,
}

impl Phone {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let ((called, calls), (put_out, outputs)) = (channel(), channel());
        let outbox = Outbox::open(folder.path(), SystemTime::now());
        let relay = Relay::new(outbox, move |call| drop(called.send(call)));
        let home = Home::at(folder.path().join("profile"));
        let options = Options { home, listen: ListenAddress::LOOPBACK, web: Default::default() };
        let game = Arc::new(OnceLock::<Handle>::new());
        let (observer, observed) = (relay.clone(), Arc::clone(&game));
        let runtime = Runtime::start(options, move |output| {
            observer.pass_out(&output, observed.wait());
            let _ = put_out.send(output);
        });
        let runtime = runtime.unwrap();
        game.get_or_init(|| runtime.handle().clone());
        let phone = Self { runtime, relay, calls, outputs, folder };
        phone.request(Request::SetProfile { name: "Ada".into(), avatar: "captain".into() });
        phone
    }

    fn playing() -> Self {
        let phone = Self::start();
        phone.request(Request::NewGame { name: "Sea".into(), seed: "tests".into(), terms: None });
        phone.is_called(Call::KeepAwake { is_on: true });
        phone
    }

    fn request(&self, request: Request) {
        self.runtime.handle().request(request);
    }

    fn tell(&self, event: SystemEvent) {
        self.relay.pass_in(event, self.runtime.handle());
    }

    fn is_called(&self, wanted: Call) {
        first(&self.calls, |call| (call == wanted).then_some(()));
    }

    fn error(&self) -> Notice {
        first(&self.outputs, |output| match output {
            Output::Event(Event::Error(notice)) => Some(notice),
            _ => None,
        })
    }

    fn shows(&self, is_wanted: impl Fn(&ViewUpdate) -> bool) {
        first(&self.outputs, |output| match output {
            Output::View(updates) => updates.iter().any(&is_wanted).then_some(()),
            _ => None,
        });
    }
}

fn first<T, U>(all: &Receiver<T>, pick: impl FnMut(T) -> Option<U>) -> U {
    let deadline = std::time::Instant::now() + PATIENCE;
    let next =
        || all.recv_timeout(deadline.checked_duration_since(std::time::Instant::now())?).ok();
    std::iter::from_fn(next).find_map(pick).expect("it never came")
}

#[test]
fn in_the_background_the_screen_may_sleep_and_the_system_is_told_when_all_is_saved() {
    let phone = Phone::playing();
    phone.tell(SystemEvent::Background);
    phone.is_called(Call::KeepAwake { is_on: false });
    phone.is_called(Call::Settled);
    phone.tell(SystemEvent::Foreground);
    phone.is_called(Call::KeepAwake { is_on: true });
}

#[test]
fn an_export_goes_to_the_share_sheet_with_the_files_beside_it() {
    let phone = Phone::start();
    phone.request(Request::File(FileRequest::ExportAtlas));
    let paths = first(&phone.calls, |call| match call {
        Call::ShareFiles { paths } => Some(paths),
        _ => None,
    });
    assert!(paths.len() > 1, "{paths:?}");
    for path in paths {
        assert!(path.starts_with(phone.folder.path().join("outbox")), "{path:?}");
        assert_ne!(fs::metadata(path).unwrap().len(), 0);
    }
}

#[test]
fn what_cannot_be_opened_or_shared_is_explained() {
    let phone = Phone::start();
    phone.tell(SystemEvent::Unreadable { name: "Rout.skreplay".into(), cause: "no signal".into() });
    let error = phone.error().to_string();
    assert!(error.contains("Rout.skreplay") && error.contains("no signal"), "{error}");

    let paths = ["grass.png", "town.tmx"].map(|name| phone.folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "nonsense").unwrap());
    phone.tell(SystemEvent::Files { paths: paths.into() });
    let error = phone.error().to_string();
    assert!(error.contains("town.tmx"), "{error}");

    phone.tell(SystemEvent::Link { url: "skerry://nonsense".into() });
    let error = phone.error().to_string();
    assert!(error.contains("invite"), "{error}");

    phone.tell(SystemEvent::Unshared { cause: "no sheet".into() });
    assert_eq!(phone.error(), Notice::ExportFailed { detail: "no sheet".into() });
}

#[test]
fn the_page_hears_of_insets_the_back_button_and_a_refusal() {
    let phone = Phone::start();
    let (top, right, bottom, left, keyboard) = (1.0, 2.0, 3.0, 4.0, 5.0);
    phone.tell(SystemEvent::Insets(Insets { top, right, bottom, left, keyboard }));
    phone.tell(SystemEvent::Back);
    phone.tell(SystemEvent::Permission { permission: Permission::LocalNetwork, is_granted: false });
    let insets = Some(skerry_app::Insets { top, right, bottom, left, keyboard });
    phone.shows(|update| {
        matches!(update, ViewUpdate::System(system)
            if system.insets == insets && system.back_presses == 1 && system.local_network_refused)
    });
}

#[test]
fn the_system_hears_what_the_page_asks_of_it() {
    let phone = Phone::start();
    let text = String::from("skerry://invite");
    for (request, call) in [
        (Request::File(FileRequest::ChooseImport), Call::PickFiles),
        (Request::System(SystemCall::Share { text: text.clone() }), Call::ShareText { text }),
        (Request::System(SystemCall::OpenSettings), Call::OpenSettings),
        (Request::System(SystemCall::Leave), Call::Leave),
    ] {
        phone.request(request);
        phone.is_called(call);
    }
}

#[test]
fn android_takes_in_any_file_that_the_game_can_open() {
    let kotlin =
        include_str!("../../../mobile/android/src/main/kotlin/games/skerry/mobile/Constants.kt");
    assert!(
        kotlin.contains(&format!("MAX_INCOMING_MEGABYTES = {}\n", Dialog::MAX_FILE_BYTES >> 20))
    );
}
