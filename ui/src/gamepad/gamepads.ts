// Shares a gamepad between the voyage and the controls that lie over it.

import type { Client } from "../api/client";
import { markPad } from "../input/device";
import { contextOf } from "../input/keymap";
import { topLayer } from "./focus";
import { isPageAction, LAYOUT, type Use } from "./layout";
import { enterControls, workMenus } from "./menus";
import { readPads, type Reading, type Tilt } from "./reader";

const AT_REST: Tilt = { x: 0, y: 0 };
/** These go on for as long as their button is held. */
const REPEATING: readonly Use[] = ["fire", "firePort", "fireStarboard"];

export function watchGamepads(client: Client): () => void {
  let steering = AT_REST;
  /** The player has asked for the HUD's buttons. Focus also lands there after a click or a closed dialog. */
  let isBrowsing = false;

  function steer(tilt: Tilt) {
    if (tilt.x !== steering.x || tilt.y !== steering.y) client.input([{ type: "stick", ...tilt }]);
    steering = tilt;
  }

  function helm(use: Use | undefined) {
    if (use === undefined || isPageAction(use)) return;
    isBrowsing = use === "browse";
    if (use === "browse") enterControls();
    else client.input([{ type: "action", action: use }]);
  }

  function act(reading: Reading) {
    const { presses, left } = reading;
    const isOpenSea = contextOf(client.state) === "explore" && !topLayer();
    if (!isOpenSea || left.x !== 0 || left.y !== 0) isBrowsing = false;
    const isAtHelm = isOpenSea && !isBrowsing;
    if (isAtHelm && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    steer(isAtHelm ? left : AT_REST);

    if (!isAtHelm) workMenus(reading);
    for (const { press, repeats } of presses) {
      const use = LAYOUT.find(([button]) => button === press)?.[1];
      if (repeats && !(use && REPEATING.includes(use))) continue;
      if (isPageAction(use) && (isAtHelm || press !== "left")) {
        window.dispatchEvent(new CustomEvent("padaction", { detail: use }));
      } else if (isAtHelm) helm(use);
      else if (press === "b") isBrowsing = false;
    }
  }

  return readPads((reading) => {
    const { presses, left, right } = reading;
    if (presses.length === 0 && [left, right].every(({ x, y }) => x === 0 && y === 0)) {
      steer(AT_REST);
      return;
    }
    markPad();
    act(reading);
  });
}
