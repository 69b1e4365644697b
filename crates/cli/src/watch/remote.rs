//! The keys and the title that stand in for a replay's controls.

use skerry_app::limits::REPLAY_SPEEDS;
use skerry_app::{PlaybackView, ReplayRequest};
use skerry_scene::Keymap;
use skerry_sim::TICKS_PER_SECOND;

pub const HELP: &str =
    "Space pauses, [ and ] change the speed, and comma and full stop go back and forward.";
const SKIP_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// What a key asks of the replay, if it is one of the app's usual keys for that.
pub fn request(code: &str, playback: &PlaybackView) -> Option<ReplayRequest> {
    let &PlaybackView { tick, playing, speed, .. } = playback;
    let mut speeds = REPLAY_SPEEDS.into_iter();
    let mut actions =
        Keymap::actions().iter().filter(|it| it.defaults.iter().any(|key| key == code));
    Some(match actions.find_map(|action| action.name.strip_prefix("replay."))? {
        "pause" => ReplayRequest::SetPlaying { playing: !playing },
        "slower" => ReplayRequest::SetSpeed { speed: speeds.rfind(|&it| it < speed)? },
        "faster" => ReplayRequest::SetSpeed { speed: speeds.find(|&it| it > speed)? },
        "back" => ReplayRequest::Seek { tick: tick.saturating_sub(SKIP_TICKS) },
        "forward" => ReplayRequest::Seek { tick: tick + SKIP_TICKS },
        _ => return None,
    })
}

pub fn title(playback: &PlaybackView) -> String {
    let &PlaybackView { ref map, tick, ticks, playing, speed, cut, approximate, .. } = playback;
    let notes = [(!playing, ", paused"), (cut, ", cut short"), (approximate, ", approximate")];
    let notes: String =
        notes.into_iter().filter_map(|(is_so, note)| is_so.then_some(note)).collect();
    format!("{map}, {} of {} at {speed}×{notes}", clock(tick), clock(ticks))
}

fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
