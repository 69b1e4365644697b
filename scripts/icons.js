// `npm run icons`: renders the icon into out/icons, and renews the few forms of it that are committed.

import { cpSync } from "node:fs";
import path from "node:path";

import { ICONS, makeIcons } from "./lib/icons.js";
import { ROOT, say, script } from "./lib/process.js";

/** Cargo and Vite need these without a step before them. */
const COMMITTED = {
  "desktop/128x128.png": "src-tauri/icons/icon.png",
  "icon.ico": "src-tauri/icons/icon.ico",
  "web/favicon.svg": "ui/src/icon/favicon.svg",
  "web/180x180.png": "ui/src/icon/touch-icon.png",
};

await script(() => {
  makeIcons();
  for (const [made, kept] of Object.entries(COMMITTED)) cpSync(path.join(ICONS, made), path.join(ROOT, kept));
  say(`the icons are in ${ICONS}`);
});
