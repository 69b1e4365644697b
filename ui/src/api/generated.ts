// Generated from crates/app/src/api. To refresh it: SKERRY_BLESS=1 cargo test -p skerry-app typescript

export type Action = "interact" | "firePort" | "fireStarboard" | "zoomIn" | "zoomOut";

export type Binding = { control: Control,
/**
 * Physical keys, as `KeyboardEvent.code` names them.
 */
keys: Array<string>, };

export type Channel = "near" | "everyone";

export type ChatLine = {
/**
 * The same on every device. It is text because it may not fit a JavaScript number.
 */
id: string, channel: Channel, player: string, name: string,
/**
 * The speaker's team colour, as `#rrggbb`.
 */
colour: string, you: boolean, text: string,
/**
 * Said before this player came within earshot, so it is not news.
 */
earlier: boolean, };

export type Companion = { id: string, name: string, avatar: string,
/**
 * Seconds since 1970.
 */
lastPlayed: number,
/**
 * How many times the two have met in a game.
 */
times: number, };

export type Compatibility = "compatible" | "youMustUpdate" | "hostMustUpdate";

export type Connection = "steady" | "findingHost" | "reconnecting" | "alone";

export type Control = "up" | "left" | "down" | "right" | "run" | "interact" | "firePort" | "fireStarboard" | "fire" | "zoomIn" | "zoomOut";

/**
 * What becomes of a stranger who calls. Known players are always let in.
 */
export type Entry = "ask" | "anyone";

export type GameView = { name: string, seed: string,
/**
 * Those playing now.
 */
roster: Array<RosterEntry>,
/**
 * Whether this device hosts, and so may work the `open` switch.
 */
hosting: boolean,
/**
 * Whether the game is listed on the network.
 */
open: boolean,
/**
 * This device's own. None while nobody could call it.
 */
invite: string | null,
/**
 * What a friend can type instead of the invite.
 */
addresses: Array<string>, connection: Connection, entry: Entry, locked: boolean, paused: boolean,
/**
 * Whether this player may lock, set the entry, answer knocks and lift bans.
 */
mayGovern: boolean,
/**
 * Whether this player may pause, or resume: anyone may resume a game that nobody governs.
 */
mayPause: boolean,
/**
 * Those who ask to be let in. Empty unless `mayGovern`.
 */
knocks: Array<Person>,
/**
 * Empty unless `mayGovern`.
 */
banned: Array<Person>, };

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
maxNameLength: number, maxSeedBytes: number, maxPlayers: number, maxExportScale: number,
/**
 * In characters as a reader counts them.
 */
maxChatLength: number, };

/**
 * Something done to another player.
 */
export type Measure = "admit" | "decline" | "mute" | "unmute" | "deputise" | "demote" | "kick" | "ban" | "unban";

export type NearbyGame = { id: string, name: string, mode: string,
/**
 * The names of those playing now.
 */
players: Array<string>, compatibility: Compatibility, invite: string, };

/**
 * `detail` is a technical cause, in English.
 */
export type Notice = { "code": "player-joined", name: string, } | { "code": "player-left", name: string, } | { "code": "player-kicked", name: string, } | { "code": "player-banned", name: string, } | { "code": "host-changed", name: string, } | { "code": "you-host" } | { "code": "rejoined" } | { "code": "reunited" } | { "code": "deputised" } | { "code": "demoted" } | { "code": "copy-kept", name: string, } | { "code": "offer-taken" } | { "code": "desync-reported", path: string, } | { "code": "exported", path: string, } | { "code": "name-empty" } | { "code": "name-too-long", max: number, } | { "code": "name-unprintable" } | { "code": "seed-too-long", max: number, } | { "code": "profile-needed" } | { "code": "not-playing" } | { "code": "not-host" } | { "code": "not-allowed" } | { "code": "against-rules", detail: string, } | { "code": "no-such-player" } | { "code": "chat-empty" } | { "code": "chat-unprintable" } | { "code": "chat-too-long", max: number, } | { "code": "chat-too-fast" } | { "code": "outside-world" } | { "code": "invite-invalid", detail: string, } | { "code": "unreachable", detail: string, } | { "code": "join-timed-out" } | { "code": "you-must-update" } | { "code": "host-must-update" } | { "code": "game-full", max: number, } | { "code": "game-closed" } | { "code": "game-locked" } | { "code": "declined" } | { "code": "knock-unanswered" } | { "code": "kicked" } | { "code": "banned" } | { "code": "own-game" } | { "code": "joined-elsewhere" } | { "code": "host-misbehaved", detail: string, } | { "code": "dropped", detail: string, } | { "code": "open-failed", detail: string, } | { "code": "firewalled", port: number, } | { "code": "browse-failed", detail: string, } | { "code": "save-missing" } | { "code": "save-damaged", detail: string, } | { "code": "save-too-new" } | { "code": "offer-failed", detail: string, } | { "code": "save-in-use" } | { "code": "save-failed", detail: string, } | { "code": "storage-failed", detail: string, } | { "code": "export-empty" } | { "code": "export-scale", max: number, } | { "code": "export-too-large", max: number, } | { "code": "export-failed", detail: string, };

export type NoticeView = { id: number, error: boolean, notice: Notice, };

export type Person = { id: string, name: string, avatar: string, };

export type Place = { name: string, kind: PlaceKind, };

export type PlaceGroup = { place: Place, players: Array<Whereabouts>, };

export type PlaceKind = "island" | "sea";

export type PointerKind = "mouse" | "touch" | "pen";

export type PointerPhase = "down" | "move" | "up" | "cancel";

export type Profile = { name: string, avatar: string, };

/**
 * A choice that waits for `Request::Answer`.
 */
export type Question = { "type": "joinRunning", name: string, players: Array<string>, } | { "type": "takeNewer", from: string, newerBySeconds: number, } | { "type": "followLink" };

export type Rank = "owner" | "deputy" | "player";

export type Request = { "type": "setProfile", name: string, avatar: string, } | { "type": "newGame", name: string, seed: string, } | { "type": "continue", save: string, } | { "type": "deleteSave", save: string, } | { "type": "join", invite: string, } | { "type": "cancelJoin" } | { "type": "leave" } | { "type": "setOpen", open: boolean, } | { "type": "setEntry", entry: Entry, } | { "type": "setLocked", locked: boolean, } | { "type": "setPaused", paused: boolean, } | { "type": "take", measure: Measure, player: string, } | { "type": "answer", yes: boolean, } | { "type": "say", channel: Channel, text: string, } | { "type": "setTyping", typing: boolean, } | { "type": "activity" } | { "type": "setBrowsing", browsing: boolean, } | { "type": "export", area: ScreenRect | null, scale: number, } | { "type": "dismissNotice", id: number, };

export type RosterEntry = { id: string, name: string, avatar: string,
/**
 * The team colour, as `#rrggbb`.
 */
colour: string, you: boolean, host: boolean, rank: Rank, away: boolean, muted: boolean,
/**
 * Within this player's earshot. Never true of the player themselves.
 */
hearsYou: boolean,
/**
 * What this player may do to them.
 */
measures: Array<Measure>, };

export type SaveView = { id: string, name: string, seed: string,
/**
 * Seconds since 1970.
 */
savedAt: number, playedSeconds: number,
/**
 * Whether it is among the nearby games.
 */
running: boolean, };

export type Screen = "starting" | "title" | "loading" | "joining" | "knocking" | "playing";

/**
 * A part of the window, in CSS pixels from its top left corner.
 */
export type ScreenRect = { x: number, y: number, width: number, height: number, };

export type ViewModel = { limits: Limits, bindings: Array<Binding>,
/**
 * None until the player has chosen one.
 */
profile: Profile | null, suggestedName: string,
/**
 * An opened link waits for the player to choose a name.
 */
invited: boolean,
/**
 * The latest first.
 */
saves: Array<SaveView>,
/**
 * The latest first.
 */
playedWith: Array<Companion>, nearby: Array<NearbyGame>, game: GameView | null, hud: Hud | null,
/**
 * Where this player is.
 */
place: Place | null,
/**
 * Everyone in the roster, with this player's place first.
 */
places: Array<PlaceGroup>,
/**
 * Both channels, the oldest first, without those who are muted.
 */
chat: Array<ChatLine>, question: Question | null,
/**
 * The oldest first.
 */
notices: Array<NoticeView>, screen: Screen, };

/**
 * One field of the `ViewModel`, to be spread over the last one.
 */
export type ViewUpdate = { "limits": Limits } | { "bindings": Array<Binding> } | { "profile": Profile | null } | { "suggestedName": string } | { "invited": boolean } | { "saves": Array<SaveView> } | { "playedWith": Array<Companion> } | { "nearby": Array<NearbyGame> } | { "game": GameView | null } | { "hud": Hud | null } | { "place": Place | null } | { "places": Array<PlaceGroup> } | { "chat": Array<ChatLine> } | { "question": Question | null } | { "notices": Array<NoticeView> } | { "screen": Screen };

/**
 * Coarse, so that it changes seldom.
 */
export type Way = {
/**
 * Degrees clockwise from up the screen.
 */
bearing: number, tiles: number, };

export type Whereabouts = {
/**
 * An id in the roster.
 */
player: string,
/**
 * None for this player, and for anyone right beside them.
 */
way: Way | null, };
