// Generated from crates/app/src/api. To refresh it: SKERRY_BLESS=1 cargo test -p skerry-app typescript

export type Action = "interact" | "firePort" | "fireStarboard" | "zoomIn" | "zoomOut";

export type Compatibility = "compatible" | "youMustUpdate" | "hostMustUpdate";

export type GameView = { name: string, seed: string,
/**
 * Those playing now.
 */
roster: Array<RosterEntry>, hosting: boolean,
/**
 * The host's switch. A guest always sees false.
 */
open: boolean, invite: string | null, };

export type Hud = { aboard: boolean, interaction: Interaction | null, portReady: boolean, starboardReady: boolean,
/**
 * How long a side takes to reload.
 */
reloadMs: number,
/**
 * Where the player's ship lies while it is out of sight: degrees clockwise from up the screen.
 */
shipBearing: number | null, };

export type InputEvent = { "type": "key", code: string, down: boolean, } | { "type": "pointer", phase: PointerPhase, id: number, kind: PointerKind, button: number, x: number, y: number, } | { "type": "wheel", delta: number, pinch: boolean, } | { "type": "blur" } | { "type": "action", action: Action, };

export type Interaction = "board" | "land";

export type Limits = { avatars: Array<string>,
/**
 * In characters as a reader counts them, for players and for games.
 */
maxNameLength: number, maxSeedBytes: number, maxPlayers: number, maxExportScale: number, };

export type NearbyGame = { id: string, name: string, mode: string,
/**
 * The names of those playing now.
 */
players: Array<string>, compatibility: Compatibility, invite: string, };

/**
 * `detail` is a technical cause, in English.
 */
export type Notice = { "code": "player-joined", name: string, } | { "code": "player-left", name: string, } | { "code": "exported", path: string, } | { "code": "name-empty" } | { "code": "name-too-long", max: number, } | { "code": "name-unprintable" } | { "code": "seed-too-long", max: number, } | { "code": "profile-needed" } | { "code": "not-playing" } | { "code": "not-host" } | { "code": "outside-world" } | { "code": "invite-invalid", detail: string, } | { "code": "unreachable", detail: string, } | { "code": "join-timed-out" } | { "code": "you-must-update" } | { "code": "host-must-update" } | { "code": "game-full", max: number, } | { "code": "game-closed" } | { "code": "own-game" } | { "code": "joined-elsewhere" } | { "code": "host-left" } | { "code": "host-lost" } | { "code": "host-misbehaved", detail: string, } | { "code": "dropped", detail: string, } | { "code": "open-failed", detail: string, } | { "code": "browse-failed", detail: string, } | { "code": "save-missing" } | { "code": "save-damaged", detail: string, } | { "code": "save-too-new" } | { "code": "save-in-use" } | { "code": "save-failed", detail: string, } | { "code": "storage-failed", detail: string, } | { "code": "export-empty" } | { "code": "export-scale", max: number, } | { "code": "export-too-large", max: number, } | { "code": "export-failed", detail: string, };

export type NoticeView = { id: number,
/**
 * Errors stay until they are dismissed; the rest go by themselves.
 */
error: boolean, notice: Notice, };

export type PointerKind = "mouse" | "touch" | "pen";

export type PointerPhase = "down" | "move" | "up" | "cancel";

export type Profile = { name: string, avatar: string, };

export type Request = { "type": "setProfile", name: string, avatar: string, } | { "type": "newGame", name: string, seed: string, } | { "type": "continue", save: string, } | { "type": "deleteSave", save: string, } | { "type": "join", invite: string, } | { "type": "cancelJoin" } | { "type": "leave" } | { "type": "setOpen", open: boolean, } | { "type": "setBrowsing", browsing: boolean, } | { "type": "export", area: ScreenRect | null, scale: number, } | { "type": "dismissNotice", id: number, };

export type RosterEntry = { id: string, name: string, avatar: string,
/**
 * The team colour, as `#rrggbb`.
 */
colour: string, you: boolean, host: boolean, };

export type SaveView = { id: string, name: string, seed: string,
/**
 * Seconds since 1970.
 */
savedAt: number, playedSeconds: number, };

export type Screen = "starting" | "title" | "loading" | "joining" | "playing";

/**
 * A part of the window, in CSS pixels from its top left corner.
 */
export type ScreenRect = { x: number, y: number, width: number, height: number, };

export type ViewModel = { limits: Limits,
/**
 * None until the player has chosen one.
 */
profile: Profile | null, suggestedName: string,
/**
 * The latest first.
 */
saves: Array<SaveView>, nearby: Array<NearbyGame>, game: GameView | null, hud: Hud | null,
/**
 * The oldest first.
 */
notices: Array<NoticeView>, screen: Screen, };

/**
 * One field of the `ViewModel`, to be spread over the last one.
 */
export type ViewUpdate = { "limits": Limits } | { "profile": Profile | null } | { "suggestedName": string } | { "saves": Array<SaveView> } | { "nearby": Array<NearbyGame> } | { "game": GameView | null } | { "hud": Hud | null } | { "notices": Array<NoticeView> } | { "screen": Screen };
