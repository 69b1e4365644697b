//! Every benchmark, with the names of its figures. A test holds `docs/performance.md` to them.

use super::{
    Figure, armies, board, bombs, crowd, drawing, editing, exports, handover, hub, joining, memory,
    network, orders, pirates, smoothness, start, terrain, voyage_save,
};
use crate::Outcome;

pub struct Benchmark {
    pub name: &'static str,
    pub method: Method,
    /// With spaces between them.
    figures: &'static str,
}

pub enum Method {
    /// Leaves out what cannot be measured here, and says why.
    Here(fn() -> Outcome<Vec<Figure>>),
    /// It needs the web build, a window or a package, which this `npm run` script builds and measures.
    Script(&'static str),
}

impl Benchmark {
    pub fn figures(&self) -> impl Iterator<Item = &'static str> {
        self.figures.split_whitespace()
    }

    pub fn script(&self) -> Option<&'static str> {
        match self.method {
            Method::Here(_) => None,
            Method::Script(script) => Some(script),
        }
    }
}

const fn here(
    name: &'static str,
    run: fn() -> Outcome<Vec<Figure>>,
    figures: &'static str,
) -> Benchmark {
    Benchmark { name, method: Method::Here(run), figures }
}

const fn scripted(name: &'static str, script: &'static str, figures: &'static str) -> Benchmark {
    Benchmark { name, method: Method::Script(script), figures }
}

#[rustfmt::skip]
pub const BENCHMARKS: &[Benchmark] = &[
    // First, or the memory that the others have freed would hide any growth.
    here("sail_memory", memory::sail_memory,
        "sail_memory_before sail_memory_after sail_memory_ratio"),
    here("start", start::start,
        "start start_library start_profile_size
         start_tenfold start_tenfold_library start_tenfold_profile_size"),
    here("region_generate", terrain::region_generate, "region_generate region_generate_worst"),
    here("region_tenfold", terrain::region_tenfold,
        "region_generate_tenfold region_generate_tenfold_worst
         region_generate_far region_generate_far_worst"),
    here("frame_cpu", drawing::frame_cpu, "frame_cpu frame_cpu_night_fight"),
    here("frame_draw", drawing::frame_draw,
        "frame_draw_720p frame_draw_720p_night_fight frame_draw_1080p"),
    here("frame_tenfold", drawing::frame_tenfold,
        "frame_cpu_tenfold_pixels frame_draw_tenfold_pixels
         frame_cpu_tenfold_ships frame_draw_tenfold_ships"),
    here("idle_upload", drawing::idle_upload, "idle_upload first_view_upload"),

    here("game_find", network::game_find, "game_find"),
    here("game_join", network::game_join, "game_join"),
    here("join_players", joining::join_players, "join_players_3 join_players_32"),
    here("join_voyage", joining::join_voyage, "join_voyage_10000 join_voyage_100000"),
    here("join_board", joining::join_board, "join_board_324 join_board_1024"),
    here("join_battle", joining::join_battle, "join_battle_400 join_battle_10000"),
    here("handover_clean", handover::handover_clean, "handover_clean"),
    here("handover_crash", handover::handover_crash, "handover_crash handover_silent"),
    here("host_tick_32", crowd::host_tick_32, "host_tick_32"),
    here("host_process_32", network::host_process_32, "host_process_32"),
    here("guest_traffic_8", crowd::guest_traffic_8, "guest_traffic_8"),
    here("bad_link", smoothness::bad_link,
        "bad_link_uneven bad_link_own_jump good_link_uneven good_link_own_jump"),
    here("hub", hub::hub,
        "hub_idle_memory hub_crowd_memory hub_create hub_create_and_delete hub_get hub_list_100
         hub_change hub_change_worst"),

    here("pirates_200", pirates::pirates_200,
        "pirates_200 pirates_200_p99 pirates_200_worst pirates_200_predict
         pirates_200_fewest pirates_200_fighting"),
    here("voyage_save", voyage_save::voyage_save,
        "voyage_save voyage_save_while_open voyage_save_write"),

    here("board_1024", board::board_1024,
        "board_disk board_open board_pan_furthest board_pan_dearest board_pan_dearest_scale
         board_memory board_process_memory"),
    here("brush_stroke", editing::brush_stroke,
        "brush_stroke_64 brush_stroke_64_mesh brush_stroke_1024 brush_stroke_1024_mesh"),
    here("fill", editing::fill, "fill fill_mesh fill_tiles fill_command"),
    here("export_tmx", exports::export_tmx, "export_tmx"),
    here("export_png", exports::export_png,
        "export_png export_png_tmxrasterizer export_png_speedup export_png_background"),
    here("export_tenfold", exports::export_tenfold,
        "export_tenfold_skerry export_tenfold_tmx export_tenfold_tmj export_tenfold_png
         export_tenfold_uvtt export_tenfold_heights"),
    here("poster", exports::poster, "poster poster_memory poster_top_down poster_top_down_memory"),
    here("refuse_bomb", bombs::refuse_bomb, "refuse_bomb refuse_bomb_memory"),

    here("battle_tick", armies::battle_tick,
        "battle_tick_2000 battle_tick_2000_p99 battle_tick_10000 battle_tick_10000_p99
         battle_tick_100000 battle_tick_100000_p99"),
    here("battle_frame", armies::battle_frame,
        "battle_frame battle_frame_by_clock battle_frame_shown
         battle_frame_far battle_frame_far_by_clock battle_frame_far_shown
         battle_frame_near battle_frame_near_by_clock battle_frame_near_shown"),
    here("battle_traffic", orders::battle_traffic, "battle_traffic_80 battle_traffic_10000"),
    here("order_delay", orders::order_delay,
        "order_delay_host order_delay_host_worst order_delay_guest order_delay_guest_worst"),
    here("replay_seek", armies::replay_seek, "replay_seek replay_open replay_size replay_keyframe"),

    scripted("wasm", "bench:wasm", "tick_2000_native tick_2000_wasm tick_2000_wasm_ratio"),
    scripted("browser", "bench:join", "web_download web_link_to_playing web_reload_to_playing"),
    scripted("app", "bench:app",
        "start_first start_to_title explore_rate_ashore explore_rate_sailing explore_rate_night_fight
         explore_memory explore_memory_private"),
    scripted("package", "package", "deb_size"),
];
