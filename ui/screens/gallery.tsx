// The page on a fake back end, showing whichever scene the test asks for.

import axe from "axe-core";
import { flushSync } from "react-dom";
import { createRoot, type Root } from "react-dom/client";
import { Client } from "../src/api/client";
import { App } from "../src/App";
import { LOCALES, ownName } from "../src/i18n/localization";
import { PSEUDO_LOCALE } from "../src/i18n/pseudo";
import { markPad } from "../src/input/device";
import { FakeBackend } from "../src/testing/fakeBackend";
import { nearbyGame } from "../src/testing/views";
import "../src/styles.css";
import { brokenWords, hiddenByKeyboard, inspect, textFields, untranslated, type Screen } from "./inspect";
import { scenes, type Step } from "./scenes";

const LANGUAGES = ["en-GB"];
const PRESSABLE = "button, [role=tab], [role=menuitem], [role=option]";

let screen: Screen | undefined;
let root: Root | undefined;
let backend = new FakeBackend();
let client = new Client(backend);

async function settle() {
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  // On a touch screen React Aria hides a new layer for a moment, in case a keyboard is on its way.
  while (document.querySelector(":is(.scrim, .popover)[style*='opacity: 0']")) await new Promise(requestAnimationFrame);
}

function nameOf(control: HTMLElement): string {
  return (control.ariaLabel ?? control.textContent).replace(/[\u2068\u2069]/g, "").trim();
}

async function take(step: Step) {
  if (step === "(gamepad)") markPad();
  else if (step === "(crew)") document.querySelector<HTMLElement>(".crew-head[aria-expanded=false]")?.click();
  else if (step === "(no graphics)") backend.reportGraphics("no adapter was found");
  else if (typeof step !== "string") backend.show(step);
  else {
    const wanted = new RegExp(step.replace(/^\?/, ""));
    const control = [...document.querySelectorAll<HTMLElement>(PRESSABLE)].findLast(
      (it) => it.offsetWidth > 1 && wanted.test(nameOf(it)) && !it.closest("[inert], [aria-hidden=true]"),
    );
    if (!control && !step.startsWith("?")) throw new Error(`there is no control named ${step}`);
    control?.scrollIntoView({ block: "nearest" });
    await new Promise(requestAnimationFrame);
    control?.click();
  }
  await settle();
}

async function tellInsets(keyboard: number) {
  const insets = screen && (screen.isTold || keyboard > 0) ? { ...screen.insets, keyboard } : null;
  await take({ system: { ...client.state.system, insets } });
}

export const gallery = {
  names: Object.keys(scenes),

  hold(held: Screen) {
    screen = held;
  },

  /** Brings the keyboard up for each text field in turn, and leaves it up for the last. */
  async type() {
    const faults = [];
    for (const field of screen?.keyboard ? textFields() : []) {
      await tellInsets(0);
      field.focus();
      await tellInsets(screen?.keyboard ?? 0);
      if (screen && field.isConnected) faults.push(...hiddenByKeyboard(field, screen));
    }
    return faults;
  },

  get isTyping() {
    return Boolean(client.state.system.insets?.keyboard);
  },

  async stopTyping() {
    await tellInsets(0);
  },

  findGame: () => take({ nearby: [nearbyGame] }),

  get requests() {
    return backend.requests;
  },

  async show(name: string) {
    const [view, ...steps] = scenes[name] ?? [];
    const container = document.getElementById("root");
    if (!view || !container) throw new Error(`there is no scene named ${name}`);
    root?.unmount();
    localStorage.clear();
    backend = new FakeBackend();
    client = new Client(backend);
    const insets = screen?.isTold ? { ...screen.insets, keyboard: 0 } : null;
    backend.show({ ...view, system: { ...view.system, insets } });
    root = createRoot(container);
    flushSync(() => root?.render(<App client={client} languages={LANGUAGES} onTextError={reportError} />));
    await settle();
    for (const step of steps) await take(step);
  },

  async stretch() {
    await take({ settings: { ...client.state.settings, language: PSEUDO_LOCALE } });
    return untranslated(`${JSON.stringify(client.state)} ${LOCALES.map(ownName).join(" ")}`);
  },

  /** Contrast is slow to measure, and the same at every size. */
  async audit(withContrast: boolean) {
    const rules = { "color-contrast": { enabled: withContrast } };
    const { violations } = await axe.run(document.body, { rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 120)}`));
  },

  inspect,
  brokenWords,
};

// Open sea stands in for the world.
document.documentElement.style.background = "var(--sea-3)";
Object.assign(window, { gallery });
