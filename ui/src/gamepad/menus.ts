// Works the page's own controls from a gamepad, by the events that they already answer.

import { controls, faceOf, firstControl, nextStop, scrollerOf, scrolls, stopAt, topLayer } from "./focus";
import type { Direction, Press, Reading } from "./reader";

/** At full tilt, in CSS pixels. */
const SCROLL_A_SECOND = 900;
/** How far a press scrolls text that has no control further on. */
const SCROLL_STEP = 80;
const ZOOMS: Partial<Record<Press, number>> = { lt: -1, rt: 1 };

/** It has no `code`, which is how the page tells it from a real key. */
function type(key: string) {
  for (const phase of ["keydown", "keyup"]) {
    document.activeElement?.dispatchEvent(new KeyboardEvent(phase, { key, bubbles: true, cancelable: true }));
  }
}

function focus(control: HTMLElement | undefined) {
  control?.focus({ preventScroll: true });
  // In the middle, it is clear of any button that is pinned to the edge of its list.
  if (control) faceOf(control).scrollIntoView({ block: "center", inline: "nearest" });
}

function focused(all: HTMLElement[]): HTMLElement | undefined {
  return all.find((control) => control === document.activeElement);
}

function scroll(pixels: number) {
  const within = topLayer() ? [...(topLayer()?.querySelectorAll("*") ?? []), topLayer()] : [];
  const scroller = scrollerOf(document.activeElement ?? document.body) ?? within.find((it) => it && scrolls(it));
  scroller?.scrollBy(0, pixels);
}

export function enterControls() {
  focus(firstControl(controls()));
}

function move(direction: Direction) {
  const all = controls();
  const from = focused(all);
  const isAcross = direction === "left" || direction === "right";
  if (!from) enterControls();
  else if (isAcross && from.matches("[type=range]")) type(direction === "left" ? "ArrowLeft" : "ArrowRight");
  else {
    const next = nextStop(stopAt(from), all.map(stopAt), direction);
    if (next) focus(next.control);
    else if (!isAcross) scroll(direction === "up" ? -SCROLL_STEP : SCROLL_STEP);
  }
}

function choose() {
  const control = focused(controls());
  if (!control) enterControls();
  else if (control.matches("[data-pans]")) type("Enter");
  else if (control instanceof HTMLInputElement && control.type === "text") control.form?.requestSubmit();
  else control.click();
}

function back() {
  const layer = topLayer();
  if (layer && !layer.contains(document.activeElement)) enterControls();
  if (layer) type("Escape");
  else focused(controls())?.blur();
}

function turnPage(step: number) {
  const tabs = controls().filter((control) => control.matches("[role=tab]"));
  const next = tabs.at((tabs.findIndex((tab) => tab.matches("[aria-selected=true]")) + step) % tabs.length);
  focus(next);
  next?.click();
}

const ACTIONS: Partial<Record<Press, () => void>> = {
  a: choose,
  b: back,
  lb: () => turnPage(-1),
  rb: () => turnPage(1),
};

export function workMenus({ presses, left, right, seconds }: Reading) {
  const chart = topLayer()?.querySelector("[data-pans]");
  const zoom = presses.reduce((sum, { press }) => sum + (ZOOMS[press] ?? 0), 0);
  if (left.x !== 0 || left.y !== 0 || zoom !== 0) {
    chart?.dispatchEvent(new CustomEvent("padpan", { detail: { x: left.x * seconds, y: left.y * seconds, zoom } }));
  }
  if (right.y !== 0) scroll(right.y * seconds * SCROLL_A_SECOND);

  for (const { press, repeats } of presses) {
    const direction = (chart ? /^(up|down|left|right)$/ : /(up|down|left|right)$/).exec(press)?.[1];
    if (direction) move(direction as Direction);
    else if (!repeats) ACTIONS[press]?.();
  }
}
