// Puts the game, its canvas and the page together, once all of them have arrived.

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Client } from "../api/client";
import { App } from "../App";
import { drawWorld } from "./canvas";
import { acceptDrops, Picker } from "./files";
import { firstScene } from "./firstScene";
import { followServer, introduce } from "./guest/moving";
import type { Passport } from "./guest/passport";
import { keepSaves } from "./keepSaves";
import { followLinks } from "./navigation";
import { Probe } from "./probe";
import { Runner } from "./runner";
import { followFullScreen, keepAwake, shareWithBrowser } from "./screen";
import { playSound } from "./sound";
import { showTrouble, Trouble } from "./trouble";

function followVisibility(runner: Runner, picker: Picker) {
  function report(isShown: boolean, willFreeze: boolean) {
    runner.ask((game) => game.setVisibility(isShown, willFreeze));
    // There may be no later chance to save.
    runner.step();
  }
  const isPhone = () => matchMedia("(pointer: coarse)").matches;
  const follow = () => report(!document.hidden, isPhone() && !picker.isOpen);
  document.addEventListener("visibilitychange", follow);
  document.addEventListener("freeze", () => report(false, true));
  document.addEventListener("resume", follow);
  addEventListener("pageshow", follow);
}

interface Setting {
  root: HTMLElement;
  canvas: HTMLCanvasElement;
  context: WebGL2RenderingContext;
  passport: Passport | null;
  onRunner: (runner: Runner) => void;
}

export async function play({ root, canvas, context, passport, onRunner }: Setting) {
  const page = createRoot(root, { onUncaughtError: crash });
  function crash(cause: unknown) {
    console.error(cause);
    showTrouble(new Trouble("crash", cause));
  }

  const probe = new URLSearchParams(location.search).has("probe") ? new Probe() : null;
  const runner: Runner = new Runner({
    hashed: (tick, hash) => probe?.note(tick, hash),
    pickFiles: () => picker.show(),
    leave: () => history.back(),
    crashed: crash,
    // Its listeners would keep keys and touches from the message that is shown instead.
    stopped: () => setTimeout(() => page.unmount()),
  });
  const picker = new Picker(runner);
  onRunner(runner);
  await runner.start(passport?.key);
  const key = runner.ask((game) => game.key());
  if (!key) return;
  const client = new Client(runner.backend);
  probe?.expose(runner, client);

  followServer(client, key);
  if (passport?.profile) introduce(client, passport.profile);
  followLinks(runner);
  followVisibility(runner, picker);
  followFullScreen(client);
  keepAwake(client);
  keepSaves(client);
  shareWithBrowser();
  acceptDrops(runner);
  playSound(runner);
  page.render(
    <StrictMode>
      <App client={client} languages={navigator.languages} />
    </StrictMode>,
  );
  await drawWorld(runner, canvas, context, () => firstScene(client));
  const { dataset } = document.documentElement;
  if (dataset.phase === "loading") dataset.phase = "running";
}
