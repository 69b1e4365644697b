// Generated from crates/app/src/api. To refresh it: SKERRY_BLESS=1 cargo test -p skerry-app typescript

export type Action = "interact" | "boardOrLand" | "fire" | "firePort" | "fireStarboard" | "zoomIn" | "zoomOut";

/**
 * An order that needs a place or a target.
 */
export type Aimed = "move" | "attack-move" | "patrol" | "attack-ground";

export type AreaView = {
/**
 * Among all the board's areas. Those under fog are listed only for the game master.
 */
place: number, name: string, rect: TileArea, };

export type ArenaKind = "field" | "hills" | "forest" | "coast";

export type Armoury = { units: Array<UnitEntry>, presets: Array<PresetEntry>, arenas: Array<ArenaKind>,
/**
 * Those that a lobby offers.
 */
formats: Array<MatchFormat>,
/**
 * It is the number of teams too.
 */
maxSlots: number, maxRounds: number, maxRoundMinutes: number, minBudget: number, maxBudget: number,
/**
 * Of all armies together.
 */
maxUnits: number,
/**
 * Those that a replay can be played at, the slowest first.
 */
speeds: Array<number>, ticksPerSecond: number, maxKeysPerAction: number, };

export type ArmyChange = { "type": "preset", preset: Preset, } | { "type": "count", kind: UnitKind, count: number, } | { "type": "add", kind: UnitKind, count: number, } | { "type": "clear" };

export type ArmyView = {
/**
 * Only the kinds that it has.
 */
troops: Array<Troop>, units: number, cost: number,
/**
 * None for a custom army.
 */
preset: Preset | null, };

/**
 * Who heard a line.
 */
export type Audience = "near" | "everyone" | "whisper";

/**
 * What shows beyond a board's edge, and where it is empty.
 */
export type Backdrop = "sea" | "dark";

/**
 * Something done once in a battle. A group goes by its digit.
 */
export type BattleAction = { "type": "arm", order: Aimed, } | { "type": "stop" } | { "type": "hold" } | { "type": "delete" } | { "type": "form", formation: Formation, } | { "type": "toggleQueue" } | { "type": "selectArmy" } | { "type": "nextKind" } | { "type": "narrow", kind: UnitKind, } | { "type": "deselect" } | { "type": "recall", group: number, } | { "type": "assign", group: number, } | { "type": "reinforce", group: number, } | { "type": "centre" } | { "type": "fit" } | { "type": "zoomIn" } | { "type": "zoomOut" } | { "type": "toggleCursor" } | { "type": "cancel" };

/**
 * `slot` is a place in `LobbyView.slots`. Teams and colours count from 0.
 */
export type BattleRequest = { "type": "newBattle", name: string, open: boolean, } | { "type": "quickMatch", skill: Skill, } | { "type": "spectate", invite: string, } | { "type": "listBoards", save: string, } | { "type": "sit", slot: number | null, } | { "type": "stand" } | { "type": "setReady", ready: boolean, } | { "type": "setTeam", slot: number, team: number, } | { "type": "setColour", slot: number, colour: number, } | { "type": "addSlot", bot: Skill | null, } | { "type": "setSlot", slot: number, bot: Skill | null, } | { "type": "removeSlot", slot: number, } | { "type": "configure", setting: Setting, } | { "type": "changeArmy", slot: number | null, change: ArmyChange, } | { "type": "chooseMap", map: MapChoice, } | { "type": "startMatch" } | { "type": "backToLobby" } | { "type": "resign" } | { "type": "rematch" };

export type Bid = { good: string, count: number,
/**
 * For each one.
 */
price: number,
/**
 * The harbour is short of it, and pays more.
 */
wanted: boolean, };

export type Binding = { control: Control,
/**
 * Physical keys, as `KeyboardEvent.code` names them.
 */
keys: Array<string>, };

/**
 * Which armour counts against an attack.
 */
export type Blow = "melee" | "pierce";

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

export type BoardOffer = { id: string, name: string,
/**
 * A PNG, as a `data:` URL.
 */
image: string | null, };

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
 * Extra damage, whatever the armour.
 */
export type Bonus = { against: UnitKind, damage: number, };

export type BrowsersView = {
/**
 * It opens this game in a browser. None unless the game is open and its host lets them in.
 */
link: string | null,
/**
 * What a friend can type into a browser instead.
 */
addresses: Array<string>,
/**
 * Why this device lets none in, although its switch is on.
 */
problem: Notice | null,
/**
 * The names of those who lost the game when this device took it over with its switch off.
 */
waiting: Array<string>,
/**
 * In a browser that has no host: what it is waiting for.
 */
stranded: Stranded | null,
/**
 * In a browser that has a host: the links of all members who serve the page, the host's first.
 */
servers: Array<string>,
/**
 * In a browser: the invite that it last called.
 */
lastInvite: string | null, };

/**
 * The boards of one saved campaign.
 */
export type CampaignBoards = { save: string, boards: Array<BoardOffer>, };

/**
 * `board` is always an id from `CampaignView.boards`.
 */
export type CampaignRequest = { "type": "makeBoard", into: Destination, name: string, source: BoardSource, } | { "type": "previewBoard", source: BoardSource | null, } | { "type": "renameBoard", board: string, name: string, } | { "type": "duplicateBoard", board: string, } | { "type": "deleteBoard", board: string, } | { "type": "restoreBoard", board: string, } | { "type": "purgeBoard", board: string, } | { "type": "openBoard", board: string, } | { "type": "showBoard", board: string, };

export type CampaignView = {
/**
 * The oldest first.
 */
boards: Array<BoardView>, };

export type Capabilities = { platform: Platform,
/**
 * Friends can join a game that it hosts.
 */
host: boolean,
/**
 * The player may close it from a menu.
 */
quit: boolean,
/**
 * It finds games nearby and through hubs.
 */
search: boolean,
/**
 * It has the system's share sheet.
 */
share: boolean,
/**
 * It reads QR codes with a camera.
 */
scan: boolean, };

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
 * The team colours, as `#rrggbb`. Colour-blind players can tell them apart.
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

export type ChartMark = {
/**
 * For `follow` and `unpin`.
 */
id: string, kind: MarkKind, at: ChartPoint, name: string,
/**
 * The team colour of a player, or of whoever made a pin or a claim, as `#rrggbb`.
 */
colour: string | null,
/**
 * For a player: degrees clockwise from up.
 */
heading: number | null,
/**
 * It is this player, their claim, or a pin that they may remove.
 */
yours: boolean, };

/**
 * A place on the chart, which lies as the world does on the screen: `x` is right and `y` down. A
 * tile is 2 units wide and 1 high.
 */
export type ChartPoint = { x: number, y: number, };

/**
 * A square picture, in ink and wash. It is transparent where nobody has been, for the page's
 * parchment to show through. Of two that overlap, the smaller goes on top.
 */
export type ChartSheet = { id: string,
/**
 * Its top left.
 */
corner: ChartPoint,
/**
 * In units.
 */
side: number,
/**
 * A PNG, as a `data:` URL.
 */
image: string, };

export type ChartView = {
/**
 * Where this player is.
 */
here: ChartPoint,
/**
 * Where their course ends, if they have set one.
 */
boundFor: ChartPoint | null,
/**
 * The least and the most. 2 is a good one to open at.
 */
zoomRange: [number, number],
/**
 * Some sheets in the window are still being drawn.
 */
drawing: boolean, };

export type ChartWindow = {
/**
 * None for where the player is.
 */
centre: ChartPoint | null,
/**
 * CSS pixels to a unit. It is brought within `ChartView.zoomRange`.
 */
zoom: number,
/**
 * In CSS pixels.
 */
width: number, height: number, };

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

/**
 * More is better in every one.
 */
export type Comparison = { stat: ShipStat, now: number, then: number,
/**
 * The most that any ship has, for the length of a bar.
 */
best: number, };

export type Compatibility = "compatible" | "youMustUpdate" | "hostMustUpdate";

export type Connection = "steady" | "findingHost" | "reconnecting" | "alone";

export type Control = "up" | "left" | "down" | "right" | "run" | "interact" | "boardOrLand" | "firePort" | "fireStarboard" | "fire" | "zoomIn" | "zoomOut";

/**
 * Players go by their ids in the roster.
 */
export type CrewView = {
/**
 * Whose ship it is.
 */
captain: string, helm: string, gunners: Array<string>, mayTakeHelm: boolean, mayLeave: boolean, };

/**
 * What the keyboard's cursor is on.
 */
export type CursorView = { x: number, y: number,
/**
 * The top tile, and below it its height. None where the board is empty or under fog.
 */
tile: string | null, height: number | null, piece: string | null, pressed: boolean, };

export type Daylight = "dawn" | "day" | "dusk" | "night";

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

export type Formation = "line" | "box" | "spread" | "split";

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

export type Gauge = { now: number, most: number, };

export type GoalKind = "board" | "bottle" | "treasure" | "upgrade" | "repair" | "sell" | "find-work" | "deliver" | "bounty" | "pirate" | "fort" | "visit" | "loot" | "search" | "claim" | "scout" | "flagship" | "explore";

/**
 * The one thing to do next.
 */
export type GoalView = { kind: GoalKind,
/**
 * Of the harbour, island, fort, pin or friend. Empty if there is none.
 */
name: string,
/**
 * The id of the job, treasure map or chart's mark that it is, if any.
 */
id: string | null,
/**
 * For a bounty, the pirates sunk.
 */
progress: Gauge | null,
/**
 * For an upgrade.
 */
purchase: Purchase | null,
/**
 * The player chose it, and `follow` with no id gives it up.
 */
chosen: boolean,
/**
 * None once there: for a treasure, that is within the area that its map shows.
 */
way: Way | null, };

export type GraphPoint = {
/**
 * Since the match began.
 */
seconds: number,
/**
 * From 1.
 */
round: number,
/**
 * By side: the cost of its living units, less their wounds.
 */
strength: Array<number>,
/**
 * In the order of `MatchView.teams`.
 */
heldSeconds: Array<number>, };

export type GroupView = { count: number,
/**
 * The most numerous.
 */
kind: UnitKind, colour: number, selected: boolean, };

export type HarbourView = { name: string,
/**
 * The page shows it. The `interact` action opens it, and `setHarbourOpen` does both.
 */
open: boolean, repair: Offer,
/**
 * What each good fetches here, with how many of it are in the hold.
 */
market: Array<Bid>,
/**
 * Its price is what all of that comes to.
 */
sale: Offer,
/**
 * The next level of sails and of cannon, and each better hull.
 */
shipyard: Array<Upgrade>, map: Offer, jobs: Array<JobOffer>,
/**
 * Everyone else who is playing.
 */
friends: Array<JumpOffer>, };

export type Health = { now: number, most: number, };

export type HillView = {
/**
 * The team that is alone on it.
 */
holder: number | null,
/**
 * What wins the round.
 */
holdSeconds: number, };

/**
 * One thing to learn, given when it is needed and gone once it is done.
 */
export type Hint = "board" | "steer" | "read-map" | "dig" | "harbour" | "fire" | "loot" | "repair" | "course" | "wind" | "chart" | "crew" | "gunner" | "claim" | "build";

export type HubRefusal = "invalid" | "known" | "tooMany";

export type HubRequest = { "type": "addHub", address: string, } | { "type": "removeHub", address: string, } | { "type": "setListing", listing: Listing, };

/**
 * Its words follow the hub's name.
 */
export type HubState = { "type": "connecting" } | { "type": "online" } | { "type": "unreachable", detail: string, } | { "type": "notHub" } | { "type": "refused", detail: string, } | { "type": "noRelay", detail: string, };

export type HubView = { address: string,
/**
 * Only the player's own can be removed.
 */
own: boolean, state: HubState, };

export type HubsView = {
/**
 * The player's own, then those that came with the game.
 */
all: Array<HubView>,
/**
 * Why the latest `AddHub` added nothing.
 */
refusal: HubRefusal | null, listing: Listing,
/**
 * What joins a private game from a hub's list.
 */
key: string | null, };

export type Hud = { aboard: boolean,
/**
 * What the `interact` action would do.
 */
interaction: Interaction | null,
/**
 * Whether the player works the guns of a ship that another steers.
 */
gunner: boolean,
/**
 * Whether the `fire` action has a foe in range.
 */
foeInRange: boolean, portReady: boolean, starboardReady: boolean,
/**
 * How long a side takes to reload.
 */
reloadMs: number,
/**
 * Where the player's ship lies while it is out of sight: degrees clockwise from up the screen.
 */
shipBearing: number | null, };

export type Hull = "sloop" | "brig" | "galleon";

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

export type InputEvent = { "type": "key", code: string, down: boolean, } | { "type": "pointer", phase: PointerPhase, id: number, kind: PointerKind, button: number, x: number, y: number, } | { "type": "wheel", delta: number, pinch: boolean, } | { "type": "stick", x: number, y: number, } | { "type": "blur" } | { "type": "action", action: Action, } | { "type": "battle", action: BattleAction, } | { "type": "minimap", area: ScreenRect | null, } | { "type": "dock", area: ScreenRect | null, };

/**
 * How far notches, system bars and the keyboard reach over each edge of the page, in CSS pixels.
 */
export type Insets = { top: number, right: number, bottom: number, left: number,
/**
 * From the bottom. It is 0 where the page shrinks to make room.
 */
keyboard: number, };

export type Interaction = "board" | "land" | "dig" | "harbour" | "crew";

export type InterfaceCue = "press" | "toggle" | "refusal" | "chat" | "dice";

export type JobKind = "delivery" | "bounty" | "fort";

export type JobOffer = { job: JobView, obstacle: Obstacle | null, };

export type JobView = { id: string, kind: JobKind,
/**
 * Of the harbour to deliver to, or of the fort. Empty for a bounty, for which any pirates count.
 */
name: string,
/**
 * What a delivery carries.
 */
load: Lot | null,
/**
 * For a bounty, the pirates sunk.
 */
progress: Gauge | null, reward: number,
/**
 * From 0, for none, to 3, which takes several ships.
 */
danger: number, way: Way | null, };

/**
 * What the player has in hand.
 */
export type Journal = { jobs: Array<JobView>, maps: Array<TreasureMap>, };

/**
 * A jump to a friend, which is free.
 */
export type JumpOffer = {
/**
 * An id in the roster.
 */
player: string, obstacle: Obstacle | null, };

/**
 * A key that another action has too, somewhere that both apply. The first in the list wins.
 */
export type KeyConflict = { key: string, action: string, };

/**
 * Where a key is pressed. `watching` is a battle as a spectator or a replay shows it.
 */
export type KeyContext = "explore" | "board" | "battle" | "watching";

/**
 * `action` is a name from `ViewModel.keys`.
 */
export type KeyRequest = { "type": "setKeys", action: string, keys: Array<string>, } | { "type": "resetKeys", action: string | null, };

export type KeyView = {
/**
 * Its section and itself: `explore.run`, `board.undo`, `battle.stop`, `replay.pause`, `page.chat`.
 */
action: string,
/**
 * As `KeyboardEvent.code` names them, or chords such as `Control+Shift+KeyZ`.
 */
keys: Array<string>, contexts: Array<KeyContext>,
/**
 * It lasts as long as its key is down, and so cannot have a chord.
 */
held: boolean,
/**
 * Its keys are not the usual ones.
 */
changed: boolean, conflicts: Array<KeyConflict>, };

/**
 * `Leave` ends the lesson.
 */
export type LessonRequest = { "type": "startLesson" } | { "type": "skipStep" };

export type LessonStep = "select" | "move" | "formation" | "facing" | "attack" | "attack-move" | "queue" | "group" | "recall" | "kite" | "dodge" | "finished";

export type LessonView = { step: LessonStep,
/**
 * From 1. It is above `of` once the lesson is `finished`.
 */
number: number, of: number,
/**
 * The step has just been done, and the next comes in a moment.
 */
done: boolean,
/**
 * How often the step has gone wrong and been set out again.
 */
retries: number, };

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
maxTokenFileBytes: number,
/**
 * In per cent.
 */
minUiScale: number, maxUiScale: number, };

/**
 * How an open game shows on hubs. Its invite works in every case.
 */
export type Listing = "listed" | "unlisted" | "private";

export type LobbyStage = "gathering" | "starting" | "playing" | "over";

export type LobbyView = { stage: LobbyStage,
/**
 * Seconds until the match begins, while the stage is `starting`.
 */
countdown: number | null, slots: Array<SlotView>,
/**
 * This player's. None for a spectator.
 */
slot: number | null,
/**
 * Ids in the roster.
 */
spectators: Array<string>, format: MatchFormat, bestOf: number, budget: number, roundMinutes: number, holdSeconds: number,
/**
 * Every side's. With a budget, it is the mix that those who do not buy are given.
 */
army: ArmyView, map: MapView,
/**
 * Whether this player may change the slots, the settings and the map, start, and go back.
 */
mayArrange: boolean, mayStart: boolean,
/**
 * What is wrong with the match as it is arranged, in English. Readiness is not counted.
 */
obstacle: string | null, };

export type Lot = {
/**
 * The page words each id.
 */
good: string, count: number, };

export type MapChoice = { "type": "arena", kind: ArenaKind, seed: number | null, } | { "type": "campaign", save: string, board: string, } | { "type": "import" };

export type MapView = {
/**
 * None for a board that someone brought, as `seed` is.
 */
arena: ArenaKind | null, seed: number | null, name: string, width: number, height: number,
/**
 * If not, no side has any.
 */
hasShips: boolean,
/**
 * Another board is on its way.
 */
busy: boolean, };

export type MarkKind = "island" | "sea" | "harbour" | "fort" | "fallen-fort" | "wreck" | "ruin" | "lighthouse" | "claim" | "pin" | "treasure" | "job" | "player";

/**
 * A lobby offers the first three. `practice` is the lesson, and `stress` is `skerry battle`.
 */
export type MatchFormat = "rounds" | "budget" | "hill" | "practice" | "stress";

export type MatchPhase = "countdown" | "fight" | "interval" | "over";

export type MatchView = { format: MatchFormat, phase: MatchPhase,
/**
 * Seconds left of a `countdown` or an `interval`.
 */
countdown: number | null,
/**
 * From 1.
 */
round: number, bestOf: number,
/**
 * Of this round. None if it has no limit.
 */
secondsLeft: number | null,
/**
 * A side's place here is its number everywhere else.
 */
sides: Array<SideView>, teams: Array<TeamView>,
/**
 * Of the rounds that have ended.
 */
rounds: Array<RoundView>,
/**
 * None unless the hill counts.
 */
hill: HillView | null, mayResign: boolean, };

/**
 * Something done to another player.
 */
export type Measure = "admit" | "decline" | "mute" | "unmute" | "deputise" | "demote" | "kick" | "ban" | "unban";

export type Mode = "explore" | "tabletop" | "battle";

export type Motion = "system" | "reduced" | "full";

export type NearbyGame = { id: string, name: string, mode: string,
/**
 * The names of those playing now.
 */
players: Array<string>, compatibility: Compatibility, invite: string,
/**
 * The hub that lists it, unless it is on this network.
 */
hub: string | null,
/**
 * Joining takes `invite`, a slash and the game's key.
 */
private: boolean, };

/**
 * What the game needs of the system just now.
 */
export type Needs = { screenAwake: boolean,
/**
 * It is looking for games, or playing with others.
 */
localNetwork: boolean, };

/**
 * Something that has just happened. It leaves the list after a few seconds.
 */
export type News = { id: number, what: NewsKind,
/**
 * Whether it happened to this player, alone or with others.
 */
yours: boolean,
/**
 * Otherwise, the name of the player that it happened to.
 */
who: string,
/**
 * Of the place or the other player. For `salvaged`, a good's id; for `bought`, a `Purchase`;
 * for `pirate-sunk`, its kind, from `cutter` to `marauder`; for `terms-changed`, the `Terms`.
 */
name: string,
/**
 * What was paid to each, or 0.
 */
gold: number, };

export type NewsKind = "map-found" | "treasure-dug" | "nothing-dug" | "salvaged" | "discovered" | "pirate-sunk" | "flagship-sunk" | "fort-fallen" | "sunk" | "woke" | "job-taken" | "job-done" | "sold" | "bought" | "repaired" | "jumped" | "joined-crew" | "claimed" | "terms-changed" | "shared" | "searched" | "job-advanced" | "job-failed" | "staked" | "rescued";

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
export type Notice = { "code": "player-joined", name: string, } | { "code": "player-left", name: string, } | { "code": "player-kicked", name: string, } | { "code": "player-banned", name: string, } | { "code": "host-changed", name: string, } | { "code": "you-host" } | { "code": "rejoined" } | { "code": "reunited" } | { "code": "deputised" } | { "code": "demoted" } | { "code": "copy-kept", name: string, } | { "code": "offer-taken" } | { "code": "desync-reported", path: string, } | { "code": "exported", path: string, } | { "code": "file-saved", path: string, } | { "code": "board-kept-aside", name: string, } | { "code": "import-warning", detail: string, } | { "code": "may-build" } | { "code": "may-not-build" } | { "code": "board-shown", name: string, } | { "code": "replay-added", file: string, } | { "code": "replay-cut", seconds: number, } | { "code": "replay-approximate" } | { "code": "name-empty" } | { "code": "name-too-long", max: number, } | { "code": "name-unprintable" } | { "code": "seed-too-long", max: number, } | { "code": "profile-needed" } | { "code": "not-playing" } | { "code": "not-host" } | { "code": "not-allowed" } | { "code": "against-rules", detail: string, } | { "code": "no-such-player" } | { "code": "chat-empty" } | { "code": "chat-unprintable" } | { "code": "chat-too-long", max: number, } | { "code": "chat-too-fast" } | { "code": "outside-world" } | { "code": "place-invalid", detail: string, } | { "code": "refused", detail: string, } | { "code": "hindered", obstacle: Obstacle, } | { "code": "not-at-table" } | { "code": "not-exploring" } | { "code": "not-game-master" } | { "code": "no-such-thing", kind: string, name: string, } | { "code": "dice-invalid", detail: string, } | { "code": "unknown-command" } | { "code": "notes-too-long", max: number, } | { "code": "board-not-made", detail: string, } | { "code": "board-damaged", name: string, detail: string, } | { "code": "board-not-shown", name: string, } | { "code": "picture-invalid", detail: string, } | { "code": "import-failed", file: string, detail: string, } | { "code": "file-not-saved", file: string, detail: string, } | { "code": "task-in-progress" } | { "code": "not-in-battle" } | { "code": "not-watching" } | { "code": "replay-missing" } | { "code": "replay-refused", detail: string, } | { "code": "replay-not-saved", detail: string, } | { "code": "key-refused", detail: string, } | { "code": "setting-refused", detail: string, } | { "code": "invite-invalid", detail: string, } | { "code": "unreachable", detail: string, } | { "code": "join-timed-out" } | { "code": "you-must-update" } | { "code": "host-must-update" } | { "code": "game-full", max: number, } | { "code": "game-closed" } | { "code": "no-browsers" } | { "code": "game-locked" } | { "code": "declined" } | { "code": "knock-unanswered" } | { "code": "kicked" } | { "code": "banned" } | { "code": "own-game" } | { "code": "joined-elsewhere" } | { "code": "host-misbehaved", detail: string, } | { "code": "dropped", detail: string, } | { "code": "open-failed", detail: string, } | { "code": "firewalled", port: number, } | { "code": "web-missing" } | { "code": "web-failed", detail: string, } | { "code": "secure-page" } | { "code": "browse-failed", detail: string, } | { "code": "save-missing" } | { "code": "save-damaged", detail: string, } | { "code": "save-too-new" } | { "code": "offer-failed", detail: string, } | { "code": "save-in-use" } | { "code": "save-failed", detail: string, } | { "code": "storage-failed", detail: string, } | { "code": "saves-set-aside", path: string, games: number, lost: number, } | { "code": "key-set-aside", path: string, } | { "code": "damaged-save-kept", path: string, } | { "code": "storage-withheld" } | { "code": "storage-over-quota" } | { "code": "export-empty" } | { "code": "export-scale", max: number, } | { "code": "export-too-large", max: number, } | { "code": "export-failed", detail: string, };

export type NoticeView = { id: number, error: boolean, notice: Notice, };

/**
 * Why the rules of a voyage refuse something. `Display` is English.
 */
export type Obstacle = "too-dear" | "undamaged" | "nothing-to-sell" | "best-already" | "too-many-jobs" | "too-many-maps" | "no-treasure-left" | "gone" | "not-in-harbour" | "not-ashore" | "not-aboard" | "no-beach" | "too-far" | "already-there" | "crew-full" | "has-crew" | "not-at-helm" | "not-at-guns" | "under-fire" | "not-crewing" | "sunk" | "claimed" | "unclaimable" | "too-many-claims" | "not-your-island" | "too-many-builders" | "outside-claim" | "world-full" | "hard-ground" | "paused";

export type Offer = { price: number,
/**
 * Why it cannot be taken.
 */
obstacle: Obstacle | null, };

export type OrdersView = {
/**
 * The one that this player commands. None in the lobby, for a spectator and in a replay.
 */
side: number | null,
/**
 * Whether the selection is the player's own, and can be given orders now.
 */
canOrder: boolean, canAttackGround: boolean, selection: Array<SelectedKind>,
/**
 * The selected unit, if there is just one.
 */
unit: SelectedUnit | null,
/**
 * Ten, by their digits. None where nobody in one is alive.
 */
groups: Array<GroupView | null>, formation: Formation, armed: Aimed | null,
/**
 * The switch, and not the key.
 */
queueing: boolean,
/**
 * Whether `cancel` would do anything. If not, its key is free for the menu.
 */
canCancel: boolean,
/**
 * The keyboard's cursor. While there is one, the key that presses it does not open chat.
 */
cursor: SightView | null,
/**
 * Whether the mouse should be kept inside the window, unless a dialog is open.
 */
confinesMouse: boolean, };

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
export type Patch = { "part": "chat", gone: Array<string>, put: Array<ChatLine>, } | { "part": "pieces", gone: Array<string>, put: Array<PieceView>, } | { "part": "thumbnails", gone: Array<string>, put: Array<Thumbnail>, } | { "part": "tokens", gone: Array<string>, put: Array<Thumbnail>, } | { "part": "treasurePictures", gone: Array<string>, put: Array<Thumbnail>, } | { "part": "chartSheets", gone: Array<string>, put: Array<ChartSheet>, } | { "part": "chartMarks", gone: Array<string>, put: Array<ChartMark>, };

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

export type Platform = "desktop" | "phone" | "browser";

export type PlaybackView = {
/**
 * Its id in `ViewModel.replays`, if it is there.
 */
replay: string | null, map: string,
/**
 * Where it is, or where it is `seeking`. While it plays, it moves a few times a second.
 */
tick: number,
/**
 * Its length.
 */
ticks: number, playing: boolean, speed: number, seeking: boolean,
/**
 * Its end is missing, so it plays only up to the cut.
 */
cut: boolean,
/**
 * It was made under other rules, and is corrected every few seconds.
 */
approximate: boolean,
/**
 * The sides that `TakeOver` would accept at this moment.
 */
takeable: Array<number>, };

export type Plot = {
/**
 * An id in the roster, or empty while the owner is not playing.
 */
owner: string, ownerName: string, yours: boolean,
/**
 * The ids of the others who may build here.
 */
builders: Array<string>, };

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
 * One field of `Settings`.
 */
export type Preference = { "fullScreen": boolean } | { "uiScale": number } | { "frameCap": number } | { "batterySaver": boolean } | { "motion": Motion } | { "masterVolume": number } | { "musicVolume": number } | { "effectsVolume": number } | { "ambienceVolume": number } | { "interfaceVolume": number } | { "letBrowsersJoin": boolean } | { "hints": boolean } | { "language": string };

/**
 * A ready-made army.
 */
export type Preset = "archers" | "raiders" | "company" | "siege" | "landing" | "legion" | "horde";

export type PresetEntry = { preset: Preset, army: ArmyView, };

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

export type Purchase = "sails" | "cannon" | "brig" | "galleon" | "map";

/**
 * A choice that waits for `Request::Answer`.
 */
export type Question = { "type": "joinRunning", name: string, players: Array<string>, } | { "type": "takeNewer", from: string, newerBySeconds: number, } | { "type": "followLink" } | { "type": "reopen" };

export type Rank = "owner" | "deputy" | "player";

/**
 * `land`, `ruggedness` and `forest` are from 0 to 100.
 */
export type Recipe = { seed: string, width: number, height: number, land: number, ruggedness: number, forest: number,
/**
 * One of `Catalogue.climates`.
 */
climate: string, };

/**
 * `replay` is an id from `ViewModel.replays`. `ChooseImport`, or a drop on the window, opens a
 * `.skreplay`: it joins the list, and plays unless a game is in progress. `Leave` ends playback.
 */
export type ReplayRequest = { "type": "watchReplay", replay: string, } | { "type": "deleteReplay", replay: string, } | { "type": "exportReplay", replay: string, } | { "type": "setPlaying", playing: boolean, } | { "type": "setSpeed", speed: number, } | { "type": "seek", tick: number, } | { "type": "takeOver", side: number, skill: Skill, };

export type ReplaySide = {
/**
 * None for a bot.
 */
name: string | null, team: number,
/**
 * A place in `Catalogue.colours`.
 */
colour: number,
/**
 * The rounds that its team won.
 */
score: number, };

export type ReplayView = { id: string,
/**
 * Seconds since 1970.
 */
recordedAt: number, map: string, format: MatchFormat, seconds: number, sides: Array<ReplaySide>,
/**
 * If not, the recording stops before there was a result.
 */
decided: boolean,
/**
 * A team. None for a draw, and unless it is `decided`.
 */
winner: number | null,
/**
 * Its end is missing, as after a crash.
 */
cut: boolean,
/**
 * It was made under other rules.
 */
approximate: boolean, };

export type Request = { "type": "setProfile", name: string, avatar: string, } | { "type": "newGame", name: string, seed: string,
/**
 * Co-operative if none.
 */
terms?: Terms, } | { "type": "continue", save: string, } | { "type": "deleteSave", save: string, } | { "type": "join", invite: string, } | { "type": "cancelJoin" } | { "type": "leave" } | { "type": "setOpen", open: boolean, } | { "type": "setEntry", entry: Entry, } | { "type": "setLocked", locked: boolean, } | { "type": "setPaused", paused: boolean, } | { "type": "take", measure: Measure, player: string, } | { "type": "answer", yes: boolean, } | { "type": "say", channel: Channel, text: string, } | { "type": "whisper", player: string, text: string, } | { "type": "roll", formula: string, secret: boolean, } | { "type": "setTyping", typing: boolean, } | { "type": "activity" } | { "type": "cue", cue: InterfaceCue, } | { "type": "setBrowsing", browsing: boolean, } | { "type": "export", area: ScreenRect | null, scale: number, } | { "type": "dismissNotice", id: number, } | CampaignRequest | EditorRequest | TableRequest | FileRequest | BattleRequest | LessonRequest | ReplayRequest | KeyRequest | SettingsRequest | VoyageRequest | HubRequest | SystemCall;

/**
 * What `MatchView` does not say of a match that is over.
 */
export type ResultView = {
/**
 * A team. None for a draw.
 */
winner: number | null, seconds: number,
/**
 * By side, over all rounds.
 */
tallies: Array<TallyView>,
/**
 * In order of time. A line breaks where the round changes.
 */
graph: Array<GraphPoint>, mayRematch: boolean,
/**
 * This device's recording of it, for `WatchReplay` and `ExportReplay`.
 */
replay: string | null, };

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
colour: string, you: boolean, host: boolean, inBrowser: boolean, rank: Rank, away: boolean, muted: boolean,
/**
 * Within this player's earshot. Never true of the player themselves.
 */
hearsYou: boolean,
/**
 * What this player may do to them.
 */
measures: Array<Measure>, };

export type RoundView = {
/**
 * A team. None for a draw.
 */
winner: number | null, verdict: Verdict, seconds: number, };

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

export type Screen = "starting" | "title" | "loading" | "joining" | "knocking" | "playing" | "watching" | "lesson";

/**
 * A part of the window, in CSS pixels from its top left corner.
 */
export type ScreenRect = { x: number, y: number, width: number, height: number, };

export type SelectedKind = { kind: UnitKind, colour: number, count: number, hitPoints: number, fullHitPoints: number, };

export type SelectedUnit = { kind: UnitKind, side: number, colour: number, hitPoints: number,
/**
 * None for a foe.
 */
task: UnitTask | null, };

export type Setting = { "type": "format", "value": MatchFormat } | { "type": "bestOf", "value": number } | { "type": "budget", "value": number } | { "type": "roundMinutes", "value": number } | { "type": "holdSeconds", "value": number };

export type Settings = { fullScreen: boolean,
/**
 * In per cent. A small window holds it back.
 */
uiScale: number,
/**
 * The most frames a second, or 0 for as many as the display shows.
 */
frameCap: number,
/**
 * Fewer frames, whatever the cap, and none of the effects that are only for show.
 */
batterySaver: boolean, motion: Motion,
/**
 * From 0 to 100, as the other volumes are, which it scales.
 */
masterVolume: number, musicVolume: number, effectsVolume: number, ambienceVolume: number, interfaceVolume: number,
/**
 * While this device is in a game with others, it serves the game to browsers on its network.
 */
letBrowsersJoin: boolean, hints: boolean,
/**
 * A tag such as `en-GB`, or empty for the system's.
 */
language: string, };

export type SettingsRequest = { "type": "changeSetting", to: Preference, } | { "type": "resetSettings" } | { "type": "systemMotion", reduced: boolean, };

export type ShipStat = "health" | "speed" | "guns" | "damage" | "hold";

export type ShowcaseEntry = { id: string, name: string, };

export type SideView = {
/**
 * None for a bot.
 */
name: string | null,
/**
 * Who plays it now, if no player does. With a name too, it stands in for that player.
 */
bot: Skill | null, team: number,
/**
 * A place in `Catalogue.colours`.
 */
colour: number, you: boolean, resigned: boolean,
/**
 * Those alive.
 */
units: number,
/**
 * What is left of its army's worth, from 0 to 100.
 */
strength: number, };

/**
 * What the keyboard's cursor is on.
 */
export type SightView = { x: number, y: number,
/**
 * None where no unit stands, as `side` is.
 */
kind: UnitKind | null, side: number | null, };

/**
 * Something off the screen, for an arrow at its edge.
 */
export type Sighting = {
/**
 * For a friend, their id in the roster.
 */
id: string, kind: SightingKind,
/**
 * Degrees clockwise from up the screen, in steps of 5.
 */
bearing: number, };

export type SightingKind = "friend" | "pirate" | "fort";

export type Skill = "easy" | "normal" | "hard";

/**
 * Coarse, so that it changes every few seconds at most.
 */
export type SkyView = {
/**
 * Where the wind blows to: degrees clockwise from up the screen.
 */
windBearing: number,
/**
 * From 1 to 3.
 */
windForce: number,
/**
 * From 0 to 23.
 */
hour: number, daylight: Daylight, weather: Weather, };

export type SlotHolder = { "type": "open" } | { "type": "player", id: string, name: string, avatar: string, present: boolean, } | { "type": "bot", skill: Skill, };

export type SlotView = { holder: SlotHolder, team: number,
/**
 * A place in `Catalogue.colours`.
 */
colour: number,
/**
 * To start, or after a match, for another.
 */
ready: boolean,
/**
 * What it would take the field with.
 */
army: ArmyView,
/**
 * Whether this player may take it.
 */
maySit: boolean,
/**
 * Whether this player may set its team and colour.
 */
mayChange: boolean, mayBuy: boolean, };

export type Stranded = { "type": "switchOff", name: string, } | { "type": "noApp" } | { "type": "outOfReach" };

export type Sunk = {
/**
 * The harbour where they will wake. None for where the voyage began.
 */
wakesAt: string | null,
/**
 * From the sinking to the waking.
 */
waitMs: number, };

/**
 * What the page asks of the system. It comes out as [`Event::System`](crate::Event::System).
 */
export type SystemCall = { "type": "share", text: string, } | { "type": "openSettings" } | { "type": "leaveApp" };

/**
 * What the system has told the game, for the page.
 */
export type SystemView = {
/**
 * None where the web view knows them itself.
 */
insets: Insets | null,
/**
 * Since the start. The page goes back a step for each new one.
 */
backPresses: number, localNetworkRefused: boolean, };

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
gameMaster: boolean, gameMasterPresent: boolean,
/**
 * This player's, as a place in the catalogue's colours. Their pieces start with it.
 */
ownColour: number, hasFog: boolean, allBuild: boolean, showsAvatars: boolean,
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

export type TallyView = { kills: number, losses: number, damage: number, };

/**
 * Slow work that the player waits for. There is one at a time.
 */
export type Task = { kind: TaskKind,
/**
 * The file or the board that it is about.
 */
name: string, percent: number, };

export type TaskKind = "import" | "export" | "makeBoard";

export type TeamView = { team: number,
/**
 * Rounds won.
 */
score: number,
/**
 * Alone on the hill, in this round.
 */
heldSeconds: number, };

/**
 * Who can hurt whom.
 */
export type Terms = "peaceful" | "cooperative" | "free-for-all";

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

export type TreasureMap = {
/**
 * Its picture has this id in `ViewModel.treasurePictures`.
 */
id: string,
/**
 * The island's.
 */
name: string, way: Way | null, };

export type Troop = { kind: UnitKind, count: number, };

export type TurnView = {
/**
 * None for something that is not a piece.
 */
piece: string | null, name: string, initiative: number, current: boolean, };

/**
 * Lengths are tiles, and times are seconds.
 */
export type UnitEntry = { kind: UnitKind, cost: number, hitPoints: number, attack: number, blow: Blow, bonuses: Array<Bonus>, meleeArmour: number, pierceArmour: number, speed: number,
/**
 * None for one that fights hand to hand.
 */
range: number | null, minimumRange: number,
/**
 * The radius within which its shot hurts friend and foe.
 */
splash: number, reload: number, attackDelay: number, ship: boolean,
/**
 * The kinds that it beats at an equal cost.
 */
counters: Array<UnitKind>, };

export type UnitKind = "swordsman" | "spearman" | "archer" | "skirmisher" | "knight" | "catapult" | "warship";

export type UnitTask = "idle" | "hold" | "move" | "attack-move" | "patrol" | "attack" | "attack-ground";

export type Upgrade = { purchase: Purchase,
/**
 * For sails and cannon: the levels bought so far, and how many there are.
 */
level: Gauge | null, offer: Offer,
/**
 * Only those that it changes.
 */
stats: Array<Comparison>, };

/**
 * What ended a round.
 */
export type Verdict = "last-standing" | "hill" | "time" | "resignation";

export type ViewModel = { limits: Limits, capabilities: Capabilities, bindings: Array<Binding>, boardBindings: Array<BoardBinding>,
/**
 * Every action that a key can be bound to, in the order of a settings page.
 */
keys: Array<KeyView>, settings: Settings, system: SystemView, needs: Needs, catalogue: Catalogue, armoury: Armoury,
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
playedWith: Array<Companion>,
/**
 * The latest first.
 */
replays: Array<ReplayView>, nearby: Array<NearbyGame>, hubs: HubsView, browsers: BrowsersView, game: GameView | null, hud: Hud | null,
/**
 * None outside Explore, as `sky` and `goal` are.
 */
voyage: VoyageView | null, sky: SkyView | null, goal: GoalView | null,
/**
 * The nearest friends and threats that are off the screen.
 */
sightings: Array<Sighting>, hint: Hint | null,
/**
 * The oldest first.
 */
news: Array<News>, journal: Journal,
/**
 * Of the journal's maps, each 4 wide to 3 high. One that is not drawn yet is missing.
 */
treasurePictures: Array<Thumbnail>,
/**
 * None unless the player is in one.
 */
harbour: HarbourView | null,
/**
 * None until `viewChart` opens it.
 */
chart: ChartView | null,
/**
 * Those in and about the chart's window, as its marks are.
 */
chartSheets: Array<ChartSheet>, chartMarks: Array<ChartMark>,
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
 * None outside Tabletop, as `notes` is.
 */
table: TableView | null,
/**
 * At a table, and while building on an island.
 */
editor: EditorView | null,
/**
 * All on the board in hand that this player may see, in no order that means anything.
 */
pieces: Array<PieceView>,
/**
 * The pictures of those pieces' tokens, and of the piece tool's.
 */
tokens: Array<Thumbnail>, areas: Array<AreaView>, ownTiles: OwnTiles, notes: Notes | null,
/**
 * None outside a game of Battle. It stays through the match.
 */
lobby: LobbyView | null,
/**
 * Of each `ArenaKind`, and as `chosen` of the lobby's map. One that is not drawn yet is missing.
 */
mapPictures: Array<Thumbnail>, campaignBoards: CampaignBoards | null,
/**
 * The match on show: in a game, a replay or the lesson.
 */
contest: MatchView | null, result: ResultView | null, orders: OrdersView | null, lesson: LessonView | null, playback: PlaybackView | null, preview: Preview | null,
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
export type ViewUpdate = { "limits": Limits } | { "capabilities": Capabilities } | { "bindings": Array<Binding> } | { "boardBindings": Array<BoardBinding> } | { "keys": Array<KeyView> } | { "settings": Settings } | { "system": SystemView } | { "needs": Needs } | { "catalogue": Catalogue } | { "armoury": Armoury } | { "profile": Profile | null } | { "suggestedName": string } | { "invited": boolean } | { "saves": Array<SaveView> } | { "playedWith": Array<Companion> } | { "replays": Array<ReplayView> } | { "nearby": Array<NearbyGame> } | { "hubs": HubsView } | { "browsers": BrowsersView } | { "game": GameView | null } | { "hud": Hud | null } | { "voyage": VoyageView | null } | { "sky": SkyView | null } | { "goal": GoalView | null } | { "sightings": Array<Sighting> } | { "hint": Hint | null } | { "news": Array<News> } | { "journal": Journal } | { "treasurePictures": Array<Thumbnail> } | { "harbour": HarbourView | null } | { "chart": ChartView | null } | { "chartSheets": Array<ChartSheet> } | { "chartMarks": Array<ChartMark> } | { "place": Place | null } | { "places": Array<PlaceGroup> } | { "chat": Array<ChatLine> } | { "campaign": CampaignView | null } | { "thumbnails": Array<Thumbnail> } | { "table": TableView | null } | { "editor": EditorView | null } | { "pieces": Array<PieceView> } | { "tokens": Array<Thumbnail> } | { "areas": Array<AreaView> } | { "ownTiles": OwnTiles } | { "notes": Notes | null } | { "lobby": LobbyView | null } | { "mapPictures": Array<Thumbnail> } | { "campaignBoards": CampaignBoards | null } | { "contest": MatchView | null } | { "result": ResultView | null } | { "orders": OrdersView | null } | { "lesson": LessonView | null } | { "playback": PlaybackView | null } | { "preview": Preview | null } | { "fileOver": boolean } | { "import": ImportView | null } | { "task": Task | null } | { "question": Question | null } | { "notices": Array<NoticeView> } | { "screen": Screen } | { "patch": Patch };

export type VoyageRequest = { "type": "setHarbourOpen", open: boolean, } | { "type": "dig" } | { "type": "repair" } | { "type": "sell", good?: string, } | { "type": "buy", purchase: Purchase, } | { "type": "takeJob", job: string, } | { "type": "dropJob", job: string, } | { "type": "dropMap", map: string, } | { "type": "jumpTo", player: string, } | { "type": "joinCrew", player: string, } | { "type": "leaveCrew" } | { "type": "takeHelm" } | { "type": "claim" } | { "type": "releaseClaim" } | { "type": "letBuildHere", player: string, allowed: boolean, } | { "type": "putToSea" } | { "type": "setBuilding", building: boolean, } | { "type": "setTerms", terms: Terms, } | { "type": "follow", id: string | null, } | { "type": "dismissHint" } | { "type": "viewChart", window: ChartWindow | null, } | { "type": "sailTo", at: ChartPoint, } | { "type": "sailToGoal" } | { "type": "pin", at: ChartPoint,
/**
 * It may be empty.
 */
name: string, } | { "type": "unpin", pin: string, };

/**
 * What changes only when something happens to the player.
 */
export type VoyageView = { gold: number,
/**
 * Of the ship that the player is on, which may be a friend's.
 */
hull: Hull, health: Gauge,
/**
 * The player's own hold.
 */
hold: Gauge, cargo: Array<Lot>,
/**
 * None while they sail alone.
 */
crew: CrewView | null, terms: Terms, maySetTerms: boolean,
/**
 * The price of the island underfoot, if it can be claimed at all.
 */
claim: Offer | null,
/**
 * The claim that the player is on or beside.
 */
plot: Plot | null,
/**
 * Whether `setBuilding` would be granted here.
 */
mayBuild: boolean,
/**
 * From when the ship goes down until they wake.
 */
sunk: Sunk | null, };

/**
 * Coarse, so that it changes seldom.
 */
export type Way = {
/**
 * Degrees clockwise from up the screen.
 */
bearing: number, tiles: number, };

export type Weather = "clear" | "rain" | "fog";

export type Whereabouts = {
/**
 * An id in the roster.
 */
player: string,
/**
 * None for this player, and for anyone right beside them.
 */
way: Way | null, };
