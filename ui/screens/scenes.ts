// Every screen and dialog: the view that it starts from, and the steps that lead to it.

import type { ViewModel } from "../src/api/generated";
import * as battles from "../src/testing/battles";
import { backup, drawnMap, preparing, tiledMap } from "../src/testing/campaigns";
import { advantage, catalogue, editing, mastering, seated, table } from "../src/testing/tables";
import * as views from "../src/testing/views";
import * as voyages from "../src/testing/voyages";

/** A change to the view, or a pattern for a control to press. After `?` it may be absent at some sizes. */
export type Step = string | Partial<ViewModel>;
type Scenes = Record<string, [ViewModel, ...Step[]]>;

const { game, nearbyGame, newcomer, openGame, playing, returning, said, stranger } = views;
const { charting, inPort, laden, news, sailing } = voyages;
const { fighting, finished, gathering, learning, lobby, veteran, watching } = battles;

const home: ViewModel = { ...veteran, catalogue };
const notices: ViewModel["notices"] = [{ id: 0, error: true, notice: { code: "firewalled", port: 47800 } }];
const detail =
  "/home/skua/Documents/Campaigns/The Sunken Isles/Harbour town/tilesets/quay and piers.tsx: the tileset could not be " +
  "read, as its image was sought in /home/skua/Documents/Campaigns/The Sunken Isles/art and beside the map";
const errors: ViewModel["notices"] = [1, 2, 3].map((id) => ({
  id,
  error: true,
  notice: { code: "import-failed", file: "Harbour town.tmx", detail },
}));
const crew = { captain: "2", helm: "2", gunners: ["1"], mayTakeHelm: true, mayLeave: true };
const fight: ViewModel = {
  ...sailing,
  voyage: { ...laden, gold: 12345, health: { now: 20, most: 100 } },
  hud: { ...views.aboard, foeInRange: true, portReady: false },
  hint: "fire",
  sightings: [{ id: "a", kind: "pirate", bearing: 100 }],
  news: [news(1, "pirate-sunk", { gold: 85 })],
};
const { hubs, phone } = views;
const barred = { ...phone, system: { ...home.system, localNetworkRefused: true } };
const inBrowser = { capabilities: views.browser };
const browsers = (parts: Partial<ViewModel["browsers"]>) => ({ browsers: { ...home.browsers, ...parts } });
const served = browsers({
  link: `http://192.168.1.20:7580/#join=${"7hQx".repeat(16)}`,
  addresses: ["http://192.168.1.20:7580"],
});
const privately: Partial<ViewModel> = { hubs: { ...hubs, listing: "private", key: "ABCD2345" } };
const buying: ViewModel = { ...gathering, lobby: { ...lobby, format: "budget", slots: lobby.slots.slice(0, 1) } };

const title: Scenes = {
  newcomer: [newcomer],
  invited: [{ ...newcomer, invited: true }],
  title: [{ ...home, nearby: [nearbyGame] }],
  "title-error": [{ ...home, notices }],
  "title-errors": [{ ...home, nearby: [nearbyGame], notices: errors }],
  "dialog-errors": [{ ...home, notices: errors }, "^Saved games"],
  "title-browser": [{ ...home, ...inBrowser, ...browsers({ lastInvite: "192.168.1.20" }) }],
  profile: [home, "^Change name"],
  "new-voyage": [home, "^New voyage"],
  saves: [home, "^Saved games"],
  "saves-empty": [home, "^Saved games", { saves: [] }],
  "delete-save": [home, "^Saved games", "^Delete"],
  join: [home, "^Join by invite"],
  "join-phone": [{ ...home, ...phone }, "^Join by invite"],
  scan: [{ ...home, ...phone }, "^Join by invite", "^Scan"],
  "network-refused": [{ ...home, ...barred }],
  "network-remedy": [{ ...home, ...barred }, "^What to try"],
  "hubs-empty": [home, "^Play online"],
  hubs: [{ ...home, hubs }, "^Hubs"],
  "game-key": [{ ...home, hubs, nearby: [{ ...nearbyGame, hub: "a.example:9980", private: true }] }, "Private, on"],
  tips: [home, "^What to try"],
  "played-with": [home, "^Played with"],
  loading: [{ ...home, screen: "loading" }],
  joining: [{ ...home, screen: "joining" }],
  running: [{ ...home, screen: "loading", question: { type: "joinRunning", name: "Gull Rock", players: ["Tern"] } }],
  "quick-match": [home, "^Quick match"],
  failure: [home, "(no graphics)"],
  "settings-display": [home, "^Settings"],
  "settings-sound": [home, "^Settings", "^Sound", "(gamepad)"],
  "settings-controls": [home, "^Settings", "^Controls"],
  "settings-language": [home, "^Settings", "^Language"],
  "settings-reset": [home, "^Settings", "^Reset settings"],
  keys: [home, "^Settings", "^Controls", "^Change keys"],
  "key-recorder": [fighting, "^Menu", "^Keys", "^Add"],
};

const explore: Scenes = {
  ashore: [{ ...playing, hint: "board" }],
  "ashore-errors": [{ ...playing, notices: errors }],
  hunt: [{ ...sailing, hint: "read-map" }],
  fight: [fight],
  "fight-gamepad": [fight, "(gamepad)"],
  gunner: [{ ...sailing, voyage: { ...laden, crew }, hud: { ...views.aboard, gunner: true }, hint: "gunner" }],
  sunk: [{ ...sailing, voyage: { ...laden, sunk: { wakesAt: "Saltwick Haven", waitMs: 1500 } } }],
  reopen: [{ ...playing, question: { type: "reopen" } }],
  knock: [{ ...sailing, game: { ...game, paused: true, knocks: [stranger] } }],
  "newer-copy": [{ ...playing, question: { type: "takeNewer", from: "Tern", newerBySeconds: 600 } }],
  crew: [{ ...sailing, game: openGame }, "(crew)"],
  "crew-menu": [sailing, "(crew)", "^Tern"],
  chat: [{ ...playing, chat: [said(1, "Fire at the big one!")] }, "^Chat"],
  "chat-empty": [playing, "^Chat"],
  quay: [inPort],
  shipyard: [inPort, "^Shipyard"],
  jobs: [inPort, "^Jobs"],
  friends: [inPort, "^Friends"],
  maps: [sailing, "^Journal"],
  "journal-jobs": [sailing, "^Journal", "^Jobs"],
  "journal-ship": [sailing, "^Journal", "^Ship"],
  "journal-empty": [playing, "^Journal"],
  chart: [charting, "^Chart"],
  "chart-gamepad": [charting, "(gamepad)", "^Chart"],
  "chart-place": [charting, "^Chart", "^Places", "^Saltwick"],
  "chart-pin": [charting, "^Chart", "^Places", "^Saltwick", "^Pin"],
  claim: [{ ...playing, voyage: { ...laden, claim: { price: 150, obstacle: null } } }, "^Claim"],
  island: [voyages.settled, "^Build"],
  building: [voyages.building],
  menu: [sailing, "^Menu"],
  help: [sailing, "^Menu", "^Controls"],
  "help-gamepad": [sailing, "(gamepad)", "^Menu", "^Controls"],
  "game-settings": [{ ...sailing, game: { ...game, banned: [stranger] } }, "^Menu", "^Game settings"],
  "invite-closed": [playing, "^Menu", "^Invite"],
  invite: [{ ...playing, game: openGame }, "^Menu", "^Invite"],
  "invite-hubs": [{ ...playing, ...privately, game: openGame }, "^Menu", "^Invite"],
  "invite-browsers": [{ ...playing, ...served, game: openGame }, "^Menu", "^Invite"],
  "browsers-waiting": [{ ...sailing, ...browsers({ waiting: ["Wren", "Auk"] }) }],
  "browser-stranded": [{ ...sailing, ...inBrowser, ...browsers({ stranded: { type: "switchOff", name: "Tern" } }) }],
  "invite-phone": [{ ...playing, ...barred, game: openGame }, "^Menu", "^Invite"],
  picture: [playing, "^Menu", "^Take a picture", "^Area"],
  cut: [{ ...playing, catalogue }, "^Menu", "^Make a board"],
};

const tabletop: Scenes = {
  "new-campaign": [home, "^New campaign"],
  "ready-made": [home, "^New campaign", "^Ready-made"],
  "blank-board": [home, "^New campaign", "^Blank"],
  table: [{ ...editing({ tool: "scatter", brushSize: 5 }), table: { ...table, private: true } }],
  seated: [seated],
  tools: [mastering, "?^All tools"],
  view: [mastering, "?^View$"],
  tiles: [mastering, "?^Tiles"],
  piece: [editing({ selectedPiece: "k" }), "^Pieces"],
  pieces: [editing({ tool: "fog", brushSize: 5 }), "^Pieces"],
  "pieces-empty": [{ ...mastering, pieces: [] }, "^Pieces"],
  "new-piece": [editing({ tool: "piece" }), "^Pieces"],
  turns: [editing({ tool: "select" }), "^Turns"],
  dice: [{ ...seated, chat: [said(1, "2d20kh1-3", { roll: advantage })] }, "^Dice"],
  notes: [editing({ tool: "area", selectedArea: 0 }), "^Notes"],
  "table-panel": [editing({ tool: "rectangle" }), "^Table"],
  "table-menu": [mastering, "^Menu"],
  "table-help": [mastering, "^Menu", "^Controls"],
  boards: [preparing, "^Boards"],
  "board-menu": [preparing, "^Boards", "^More for"],
  "board-rename": [preparing, "^Boards", "^More for Harbour", "^Rename"],
  "new-board": [preparing, "^Boards", "^New board"],
  "import-map": [{ ...home, import: tiledMap }],
  "import-picture": [{ ...preparing, import: drawnMap() }],
  "import-backup": [{ ...home, import: backup }],
  export: [preparing, "^Menu", "^Export"],
  task: [{ ...preparing, task: { kind: "export", name: "poster.png", percent: 40 } }],
  drop: [{ ...home, fileOver: true }],
};

const battle: Scenes = {
  lobby: [gathering],
  "lobby-slot": [gathering, "Normal bot"],
  "lobby-colour": [gathering, "^Colour"],
  "lobby-map": [gathering, "^Choose a map"],
  army: [buying, "Buy"],
  match: [fighting],
  "battle-menu": [fighting, "^Menu"],
  "battle-help": [fighting, "^Menu", "^Controls"],
  players: [fighting, "^Menu", "^Players"],
  units: [fighting, "^Menu", "^Units"],
  resign: [fighting, "^Menu", "^Resign"],
  result: [finished],
  lesson: [learning],
  replays: [home, "^Replays"],
  "replays-empty": [{ ...returning, replays: [] }, "^Replays"],
  replay: [watching],
  "take-over": [watching, "^Take over"],
};

export const scenes = { ...title, ...explore, ...tabletop, ...battle };
