// `npm start [-- --release]`: installs what is missing, builds the app and opens it.

import { build, prepare, splitArguments } from "./lib/cargo.js";
import { hasDisplay } from "./lib/display.js";
import { EMOJI_FONT, GRAPHICS, WEB_VIEW } from "./lib/needs.js";
import { buildPage } from "./lib/page.js";
import { npm, run, say, script } from "./lib/process.js";
import { buildWebIfAble } from "./lib/web.js";

await script(async () => {
  const { flags, rest } = splitArguments(process.argv.slice(2));
  if (!hasDisplay(process.platform, process.env)) {
    say("there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are unset), so here is the demo");
    npm(["run", "demo", "--", ...flags]);
    return;
  }
  await prepare(...WEB_VIEW, ...GRAPHICS, EMOJI_FONT);
  buildPage();
  buildWebIfAble();
  say("building the app; the first time takes some minutes");
  run(build("skerry-app", flags), rest);
});
