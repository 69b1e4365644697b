// Generated from crates/app/src/api. To refresh it: SKERRY_BLESS=1 cargo test -p skerry-app typescript

export type Action = "interact" | "firePort" | "fireStarboard" | "zoomIn" | "zoomOut";

export type AreaView = {
/**
 * Among all the board's areas. Those under fog are listed only for the game master.
 */
place: number, name: string, rect: TileArea, };

/**
 * Who heard a line.
 */
export type Audience = "near" | "everyone" | "whisper";

/**
 * What shows beyond a board's edge, and where it is empty.
 */
export type Backdrop = "sea" | "dark";

export type Binding = { control: Control,
/**
 * Physical keys, as `KeyboardEvent.code` names them.
 */
keys: Array<string>, };

/**
 * Something done once on a board, by a key or a button.
 */
export type BoardAction = "undo" | "redo" | "selectAll" | "copy" | "cut" | "paste" | "rotate" | "delete" | "cancel" | "smallerBrush" | "largerBrush" | "toggleStack" | "toggleGrid" | "toggleViewAsPlayer" | "sliceUp" | "sliceDown" | "sliceOff" | "zoomIn" | "zoomOut" | "fit" | "findMe" | "nextPiece";

export type BoardBinding = { control: BoardControl,
/**
 * As `KeyboardEvent.code` names them, or chords such as `Control+Shift+KeyZ`.
 */
keys: Array<string>, };

export type BoardControl = { "type": "tool", tool: Tool, } | { "type": "action", action: BoardAction, } | { "type": "move" } | { "type": "cursor" } | { "type": "press" } | { "type": "grab" } | { "type": "faster" } | { "type": "point" };

export type BoardSource = { "type": "blank", width: number, height: number, ground: string | null, backdrop: Backdrop, } | { "type": "seed", recipe: Recipe, } | { "type": "showcase", id: string, } | { "type": "here", width: number, height: number, } | { "type": "import", picture: PictureUse | null, };

export type BoardView = { id: string, name: string, width: number, height: number,
/**
 * The players see it.
 */
shown: boolean,
/**
 * The game master has it in hand.
 */
open: boolean,
/**
 * It is being read, or sent to the table.
 */
busy: boolean, deleted: boolean,
/**
 * Why it could not be read, in English. It is left on disk as it is.
 */
damage: string | null, };

/**
 * `board` is always an id from `CampaignView.boards`.
 */
export type CampaignRequest = { "type": "makeBoard", into: Destination, name: string, source: BoardSource, } | { "type": "previewBoard", source: BoardSource | null, } | { "type": "renameBoard", board: string, name: string, } | { "type": "duplicateBoard", board: string, } | { "type": "deleteBoard", board: string, } | { "type": "restoreBoard", board: string, } | { "type": "purgeBoard", board: string, } | { "type": "openBoard", board: string, } | { "type": "showBoard", board: string, };

export type CampaignView = {
/**
 * The oldest first.
 */
boards: Array<BoardView>, };

export type Catalogue = {
/**
 * The palette's shelves, in order.
 */
themes: Array<string>, tiles: Array<TileEntry>,
/**
 * The tiles that a blank board can be made of.
 */
grounds: Array<string>, figures: Array<FigureEntry>, statuses: Array<string>,
/**
 * The team colours, as `#rrggbb`.
 */
colours: Array<string>, climates: Array<string>,
/**
 * What a board from a seed starts with. Its seed is empty.
 */
recipe: Recipe,
/**
 * The boards that come with the game.
 */
showcases: Array<ShowcaseEntry>, };

export type Channel = "near" | "everyone";

export type ChatLine = {
/**
 * The same on every device. It is text because it may not fit a JavaScript number.
 */
id: string, channel: Audience,
/**
 * The name of the one whom a whisper is for.
 */
to: string | null, player: string, name: string,
/**
 * The speaker's team colour, as `#rrggbb`.
 */
colour: string, you: boolean,
/**
 * For a roll, its formula.
 */
text: string, roll: Roll | null,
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
 * What the keyboard's cursor is on.
 */
export type CursorView = { x: number, y: number,
/**
 * The top tile, and below it its height. None where the board is empty or under fog.
 */
tile: string | null, height: number | null, piece: string | null, pressed: boolean, };

/**
 * The campaign that a new board goes into.
 */
export type Destination = { "type": "newCampaign", name: string, } | { "type": "thisCampaign" } | { "type": "savedCampaign", save: string, };

export type Die = { value: number,
/**
 * Whether it counts towards the total.
 */
kept: boolean, };

/**
 * A number that is out of range is brought within it.
 */
export type EditorRequest = { "type": "useTool", tool: Tool, } | { "type": "doOnBoard", action: BoardAction, } | { "type": "chooseTile", tile: string, } | { "type": "setScatter", tiles: Array<string>, } | { "type": "setDensity", density: number, } | { "type": "setBrushSize", size: number, } | { "type": "setOutline", outline: boolean, } | { "type": "setStack", stack: boolean, } | { "type": "setFogShape", shape: FogShape, } | { "type": "choosePiece", design: PieceDesign, } | { "type": "setAreaName", name: string, } | { "type": "setSlice", slice: number | null, } | { "type": "setGrid", grid: boolean, } | { "type": "setViewAsPlayer", on: boolean, } | { "type": "selectPiece", piece: string | null, } | { "type": "selectArea", area: number | null, } | { "type": "centreOn", x: number, y: number, } | { "type": "centreOnPiece", piece: string, };

export type EditorView = { role: Role,
/**
 * Those that this player may use, in the order of a toolbar.
 */
tools: Array<Tool>, tool: Tool,
/**
 * An id in `Catalogue.tiles` or `ViewModel.ownTiles`.
 */
tile: string,
/**
 * Its quarter turns.
 */
turns: number, scatter: Array<string>, density: number,
/**
 * Whether a rectangle is only its border.
 */
outline: boolean,
/**
 * Whether tiles go on top, instead of into the ground.
 */
stack: boolean, fogShape: FogShape,
/**
 * What the piece tool places: a pawn if none.
 */
piece: PieceDesign | null, areaName: string | null,
/**
 * None for a tool that has no size.
 */
brushSize: number | null, slice: number | null,
/**
 * The lowest and the highest slice that cut anything.
 */
sliceRange: [number, number], grid: boolean, viewAsPlayer: boolean, canUndo: boolean, canRedo: boolean, selection: TileArea | null, canPaste: boolean, isPasting: boolean,
/**
 * An id in `ViewModel.pieces`.
 */
selectedPiece: string | null, selectedArea: number | null,
/**
 * Whether `cancel` would do anything. If not, Escape is free for the menu.
 */
canCancel: boolean,
/**
 * While there is one, Enter presses it, and does not open chat.
 */
cursor: CursorView | null, };

/**
 * What becomes of a stranger who calls. Known players are always let in.
 */
export type Entry = "ask" | "anyone";

export type ExportFormat = { "type": "skerry" } | { "type": "tmx" } | { "type": "tmj" } | { "type": "png" } & PngOptions | { "type": "heights" } | { "type": "uvtt" };

export type FigureEntry = { id: string,
/**
 * The size that it is drawn for.
 */
size: number, };

export type FileRequest = { "type": "chooseImport" } | { "type": "closeImport" } | { "type": "restoreCampaign" } | { "type": "exportBoard", board: string | null, format: ExportFormat, forPlayers: boolean, } | { "type": "exportCampaign" } | { "type": "exportAtlas" } | { "type": "cancelTask" };

export type FogShape = "brush" | "rectangle" | "room";

export type GameView = { name: string, mode: Mode,
/**
 * Empty for a campaign.
 */
seed: string,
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

export type Health = { now: number, most: number, };

export type Hud = { aboard: boolean, interaction: Interaction | null, portReady: boolean, starboardReady: boolean,
/**
 * How long a side takes to reload.
 */
reloadMs: number,
/**
 * Where the player's ship lies while it is out of sight: degrees clockwise from up the screen.
 */
shipBearing: number | null, };

export type ImportContent = { "type": "board", width: number, height: number, } | { "type": "picture",
/**
 * In pixels.
 */
width: number, height: number,
/**
 * The picture made small, as a `data:` URL, for the page to lay a grid over.
 */
image: string,
/**
 * The settings to start from, of each kind.
 */
battleMap: PictureUse, heights: PictureUse,
/**
 * Which of the two it probably is.
 */
looksLikeHeights: boolean, } | { "type": "campaign", boards: Array<string>, };

/**
 * A file that has been read, and waits for the player to say what becomes of it.
 */
export type ImportView = {
/**
 * The file's name.
 */
file: string,
/**
 * What the board or the campaign would be called.
 */
name: string, content: ImportContent,
/**
 * What could not be kept, in English.
 */
warnings: Array<string>, };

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
maxChatLength: number, maxBoardSide: number, maxBrushSize: number, maxScatterTiles: number, maxPieceSize: number,
/**
 * Of an exported board, in pixels.
 */
maxPosterSide: number,
/**
 * Steps from black to white in a height map.
 */
maxRelief: number, maxNotesBytes: number,
/**
 * Of the picture that a token is cut from.
 */
maxTokenFileBytes: number, };

/**
 * Something done to another player.
 */
export type Measure = "admit" | "decline" | "mute" | "unmute" | "deputise" | "demote" | "kick" | "ban" | "unban";

export type Mode = "explore" | "tabletop";

export type NearbyGame = { id: string, name: string, mode: string,
/**
 * The names of those playing now.
 */
players: Array<string>, compatibility: Compatibility, invite: string, };

/**
 * None of these ever leaves the device.
 */
export type Notes = {
/**
 * On the board in hand. None unless this player is the game master.
 */
board: string | null, own: string, };

/**
 * `detail` is a technical cause, in English.
 */
export type Notice = { "code": "player-joined", name: string, } | { "code": "player-left", name: string, } | { "code": "player-kicked", name: string, } | { "code": "player-banned", name: string, } | { "code": "host-changed", name: string, } | { "code": "you-host" } | { "code": "rejoined" } | { "code": "reunited" } | { "code": "deputised" } | { "code": "demoted" } | { "code": "copy-kept", name: string, } | { "code": "offer-taken" } | { "code": "desync-reported", path: string, } | { "code": "exported", path: string, } | { "code": "file-saved", path: string, } | { "code": "board-kept-aside", name: string, } | { "code": "import-warning", detail: string, } | { "code": "may-build" } | { "code": "may-not-build" } | { "code": "board-shown", name: string, } | { "code": "name-empty" } | { "code": "name-too-long", max: number, } | { "code": "name-unprintable" } | { "code": "seed-too-long", max: number, } | { "code": "profile-needed" } | { "code": "not-playing" } | { "code": "not-host" } | { "code": "not-allowed" } | { "code": "against-rules", detail: string, } | { "code": "no-such-player" } | { "code": "chat-empty" } | { "code": "chat-unprintable" } | { "code": "chat-too-long", max: number, } | { "code": "chat-too-fast" } | { "code": "outside-world" } | { "code": "refused", detail: string, } | { "code": "not-at-table" } | { "code": "not-exploring" } | { "code": "not-game-master" } | { "code": "no-such-thing", kind: string, name: string, } | { "code": "dice-invalid", detail: string, } | { "code": "unknown-command" } | { "code": "notes-too-long", max: number, } | { "code": "board-not-made", detail: string, } | { "code": "board-damaged", name: string, detail: string, } | { "code": "board-not-shown", name: string, } | { "code": "picture-invalid", detail: string, } | { "code": "import-failed", file: string, detail: string, } | { "code": "file-not-saved", file: string, detail: string, } | { "code": "task-in-progress" } | { "code": "invite-invalid", detail: string, } | { "code": "unreachable", detail: string, } | { "code": "join-timed-out" } | { "code": "you-must-update" } | { "code": "host-must-update" } | { "code": "game-full", max: number, } | { "code": "game-closed" } | { "code": "game-locked" } | { "code": "declined" } | { "code": "knock-unanswered" } | { "code": "kicked" } | { "code": "banned" } | { "code": "own-game" } | { "code": "joined-elsewhere" } | { "code": "host-misbehaved", detail: string, } | { "code": "dropped", detail: string, } | { "code": "open-failed", detail: string, } | { "code": "firewalled", port: number, } | { "code": "browse-failed", detail: string, } | { "code": "save-missing" } | { "code": "save-damaged", detail: string, } | { "code": "save-too-new" } | { "code": "offer-failed", detail: string, } | { "code": "save-in-use" } | { "code": "save-failed", detail: string, } | { "code": "storage-failed", detail: string, } | { "code": "export-empty" } | { "code": "export-scale", max: number, } | { "code": "export-too-large", max: number, } | { "code": "export-failed", detail: string, };

export type NoticeView = { id: number, error: boolean, notice: Notice, };

export type OwnTileView = { id: string, name: string, };

/**
 * The tiles that were imported with the board in hand.
 */
export type OwnTiles = { tiles: Array<OwnTileView>,
/**
 * A PNG as a `data:` URL, with a square for each tile in order, row by row. None until drawn.
 */
sheet: string | null,
/**
 * Squares in a row of the sheet.
 */
columns: number,
/**
 * A square's side in pixels.
 */
cell: number, };

/**
 * In the list `part`, the items whose ids are `gone` go. Then each of `put` replaces the
 * item with its id, or else joins the end.
 */
export type Patch = { "part": "chat", gone: Array<string>, put: Array<ChatLine>, } | { "part": "pieces", gone: Array<string>, put: Array<PieceView>, } | { "part": "thumbnails", gone: Array<string>, put: Array<Thumbnail>, } | { "part": "tokens", gone: Array<string>, put: Array<Thumbnail>, };

export type Person = { id: string, name: string, avatar: string, };

/**
 * What a picture shows.
 */
export type PictureUse = { "type": "battleMap", cell: number, offsetX: number, offsetY: number, } | { "type": "heights", seaLevel: number, side: number, relief: number, forest: number, climate: string, };

export type PieceChange = { "type": "name", name: string, } | { "type": "portrait", portrait: Portrait, } | { "type": "size", size: number, } | { "type": "colour", colour: number, } | { "type": "health", health: Health | null, } | { "type": "mark", status: string, on: boolean, } | { "type": "initiative", initiative: number | null, } | { "type": "owners", owners: Array<string>, } | { "type": "hide", hidden: boolean, };

/**
 * What a new piece starts as.
 */
export type PieceDesign = { name: string, portrait: Portrait, size: number, colour: number, health: Health | null,
/**
 * Only the game master's pieces can be.
 */
hidden: boolean, };

/**
 * It has no position, so that moving a piece sends the page nothing.
 */
export type PieceView = { id: string, name: string, portrait: Portrait, size: number, colour: number, owners: Array<string>, health: Health | null, statuses: Array<string>, initiative: number | null, hidden: boolean,
/**
 * All under fog, and so kept from the players too.
 */
fogged: boolean,
/**
 * Whether this player may move and change it.
 */
mayChange: boolean, };

export type Place = { name: string, kind: PlaceKind, };

export type PlaceGroup = { place: Place, players: Array<Whereabouts>, };

export type PlaceKind = "island" | "sea" | "area" | "board";

export type PngOptions = {
/**
 * None is the whole board.
 */
area: TileArea | null,
/**
 * Pixels to each pixel of the art.
 */
scale: number, topDown: boolean, grid: boolean, pieces: boolean, clouds: boolean,
/**
 * Without them, and without upper storeys, the picture shows the rooms.
 */
roofs: boolean,
/**
 * Without it, the picture is transparent round the board.
 */
background: boolean, };

export type PointerKind = "mouse" | "touch" | "pen";

export type PointerPhase = "down" | "move" | "up" | "cancel";

export type Portrait = { "type": "figure", id: string, } | { "type": "token", id: string, };

/**
 * What `PreviewBoard` last gave. It stays while the next is drawn, so that it does not flicker.
 */
export type Preview = {
/**
 * A PNG, as a `data:` URL.
 */
image: string | null,
/**
 * In tiles.
 */
width: number, height: number,
/**
 * Why there can be no such board.
 */
refusal: Notice | null, };

export type Profile = { name: string, avatar: string, };

/**
 * A choice that waits for `Request::Answer`.
 */
export type Question = { "type": "joinRunning", name: string, players: Array<string>, } | { "type": "takeNewer", from: string, newerBySeconds: number, } | { "type": "followLink" };

export type Rank = "owner" | "deputy" | "player";

/**
 * `land`, `ruggedness` and `forest` are from 0 to 100.
 */
export type Recipe = { seed: string, width: number, height: number, land: number, ruggedness: number, forest: number,
/**
 * One of `Catalogue.climates`.
 */
climate: string, };

export type Request = { "type": "setProfile", name: string, avatar: string, } | { "type": "newGame", name: string, seed: string, } | { "type": "continue", save: string, } | { "type": "deleteSave", save: string, } | { "type": "join", invite: string, } | { "type": "cancelJoin" } | { "type": "leave" } | { "type": "setOpen", open: boolean, } | { "type": "setEntry", entry: Entry, } | { "type": "setLocked", locked: boolean, } | { "type": "setPaused", paused: boolean, } | { "type": "take", measure: Measure, player: string, } | { "type": "answer", yes: boolean, } | { "type": "say", channel: Channel, text: string, } | { "type": "whisper", player: string, text: string, } | { "type": "roll", formula: string, secret: boolean, } | { "type": "setTyping", typing: boolean, } | { "type": "activity" } | { "type": "setBrowsing", browsing: boolean, } | { "type": "export", area: ScreenRect | null, scale: number, } | { "type": "dismissNotice", id: number, } | CampaignRequest | EditorRequest | TableRequest | FileRequest;

/**
 * An onlooker has no seat, and only moves the camera.
 */
export type Role = "onlooker" | "player" | "builder" | "gameMaster";

export type Roll = { terms: Array<RollTerm>, total: number, };

export type RollTerm = {
/**
 * As `2d6` or `3`, with no sign.
 */
text: string, negative: boolean,
/**
 * Empty for a plain number.
 */
dice: Array<Die>, };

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

export type SaveView = { id: string, name: string, mode: Mode,
/**
 * Whether this device holds the campaign.
 */
gameMaster: boolean,
/**
 * Empty for a campaign.
 */
seed: string,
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

export type ShowcaseEntry = { id: string, name: string, };

export type TablePlayer = { id: string, name: string, present: boolean, gameMaster: boolean,
/**
 * Whether the game master has let this one build, whatever `allBuild` says.
 */
builder: boolean, };

/**
 * `piece` is an id in `ViewModel.pieces`, and `player` one in `TableView.players`.
 */
export type TableRequest = { "type": "changePiece", piece: string, change: PieceChange, } | { "type": "removePiece", piece: string, } | { "type": "makeToken", piece: string | null, name: string, picture: string, } | { "type": "givePieces", from: string, to: string, } | { "type": "letBuild", player: string, allowed: boolean, } | { "type": "letAllBuild", allowed: boolean, } | { "type": "showAvatars", shown: boolean, } | { "type": "gather" } | { "type": "returnToArrival" } | { "type": "fogAll", covered: boolean, } | { "type": "setBackdrop", backdrop: Backdrop, } | { "type": "renameArea", area: number, name: string, } | { "type": "removeArea", area: number, } | { "type": "nextTurn" } | { "type": "previousTurn" } | { "type": "clearTurns" } | { "type": "rollInitiative", pieces: Array<string>, } | { "type": "setExtraTurn", name: string, initiative: number | null, } | { "type": "setBoardNotes", text: string, } | { "type": "setOwnNotes", text: string, };

export type TableView = {
/**
 * The id of the board in hand, and below it that board's name.
 */
board: string, name: string, width: number, height: number, backdrop: Backdrop,
/**
 * The game master has it in hand, and the players see another.
 */
private: boolean,
/**
 * Whether this player is the game master.
 */
gameMaster: boolean, gameMasterPresent: boolean, hasFog: boolean, allBuild: boolean, showsAvatars: boolean,
/**
 * The game master, then those playing now, then the absent.
 */
players: Array<TablePlayer>, round: number,
/**
 * The highest initiative first.
 */
turns: Array<TurnView>,
/**
 * Whether this player may step the turn forward and back.
 */
mayStepTurns: boolean, };

/**
 * Slow work that the player waits for. There is one at a time.
 */
export type Task = { kind: TaskKind,
/**
 * The file or the board that it is about.
 */
name: string, percent: number, };

export type TaskKind = "import" | "export" | "makeBoard";

/**
 * A small picture of a board, or of a token.
 */
export type Thumbnail = { id: string,
/**
 * A PNG, as a `data:` URL.
 */
image: string, };

/**
 * A rectangle of tiles, from its least corner.
 */
export type TileArea = { x: number, y: number, width: number, height: number, };

export type TileEntry = { id: string, theme: string, kind: TileKind,
/**
 * Whether it has a front, so that it can be turned.
 */
turns: boolean, };

export type TileKind = "ground" | "cover" | "wall" | "roof" | "object" | "detail";

export type Tool = "play" | "brush" | "line" | "rectangle" | "fill" | "raise" | "lower" | "flatten" | "erase" | "pick" | "scatter" | "select" | "piece" | "fog" | "reveal" | "ruler" | "circle" | "cone" | "ping" | "area" | "arrival";

export type TurnView = {
/**
 * None for something that is not a piece.
 */
piece: string | null, name: string, initiative: number, current: boolean, };

export type ViewModel = { limits: Limits, bindings: Array<Binding>, boardBindings: Array<BoardBinding>, catalogue: Catalogue,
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
 * All channels, the oldest first, without those who are muted.
 */
chat: Array<ChatLine>,
/**
 * None unless this player is a game master.
 */
campaign: CampaignView | null,
/**
 * Of the campaign's boards, by their ids. One that is not drawn yet is missing.
 */
thumbnails: Array<Thumbnail>,
/**
 * None outside Tabletop, as `editor` and `notes` are.
 */
table: TableView | null, editor: EditorView | null,
/**
 * All on the board in hand that this player may see, in no order that means anything.
 */
pieces: Array<PieceView>,
/**
 * The pictures of those pieces' tokens, and of the piece tool's.
 */
tokens: Array<Thumbnail>, areas: Array<AreaView>, ownTiles: OwnTiles, notes: Notes | null, preview: Preview | null,
/**
 * A file is being dragged over the window.
 */
fileOver: boolean, import: ImportView | null, task: Task | null, question: Question | null,
/**
 * The oldest first.
 */
notices: Array<NoticeView>, screen: Screen, };

/**
 * One field of the `ViewModel`, to be spread over the last one, or a patch to one of its lists.
 */
export type ViewUpdate = { "limits": Limits } | { "bindings": Array<Binding> } | { "boardBindings": Array<BoardBinding> } | { "catalogue": Catalogue } | { "profile": Profile | null } | { "suggestedName": string } | { "invited": boolean } | { "saves": Array<SaveView> } | { "playedWith": Array<Companion> } | { "nearby": Array<NearbyGame> } | { "game": GameView | null } | { "hud": Hud | null } | { "place": Place | null } | { "places": Array<PlaceGroup> } | { "chat": Array<ChatLine> } | { "campaign": CampaignView | null } | { "thumbnails": Array<Thumbnail> } | { "table": TableView | null } | { "editor": EditorView | null } | { "pieces": Array<PieceView> } | { "tokens": Array<Thumbnail> } | { "areas": Array<AreaView> } | { "ownTiles": OwnTiles } | { "notes": Notes | null } | { "preview": Preview | null } | { "fileOver": boolean } | { "import": ImportView | null } | { "task": Task | null } | { "question": Question | null } | { "notices": Array<NoticeView> } | { "screen": Screen } | { "patch": Patch };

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
