// Follows the links that open the page, and makes the browser's back button the game's.

import { listen } from "../input/listen";
import { readLink } from "./links";
import type { Runner } from "./runner";

/** Marks the entry in the history that lies under the game's own. */
const UNDER = "under";
const OWN = "own";

function followAddress(runner: Runner): boolean {
  const link = readLink(location.href);
  if (link?.type === "join") runner.tell((game) => game.join(link.url));
  if (link?.type === "place") {
    runner.tell((game) => game.visit(link.seed, link.at));
    // Otherwise each reload would begin another voyage.
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return link !== null;
}

/** Someone who typed a host's bare address means the game that is there. */
async function joinServer(runner: Runner) {
  const answer = await fetch("./", { method: "HEAD" }).catch(() => null);
  if (answer?.headers.get("Server") === "Skerry") runner.tell((game) => game.join(location.origin));
}

export function followLinks(runner: Runner) {
  if (!followAddress(runner)) void joinServer(runner);

  // Browsers skip an entry that was added with no touch, so two presses in a row always leave.
  function addOwnEntry() {
    if (history.state === OWN) return;
    history.replaceState(UNDER, "");
    history.pushState(OWN, "");
  }

  listen(
    window,
    {
      pointerup: addOwnEntry,
      keyup: addOwnEntry,
      popstate: () => {
        if (history.state === UNDER) runner.tell((game) => game.pressBack());
      },
      hashchange: ({ oldURL }) => {
        if (history.state === null) followAddress(runner);
        else history.replaceState(history.state, "", oldURL);
      },
    },
    { capture: true },
  );
}
