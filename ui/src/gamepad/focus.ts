// Finds the control that lies next in a direction, by where things are on the screen.

import type { Direction } from "./reader";

const CONTROLS = "button, input, textarea, [role=tab], [role=menuitem], [role=option], [data-pans]";
const OUT_OF_REACH =
  "[inert], [aria-hidden=true], [hidden], :disabled, [aria-disabled=true], [type=hidden], [type=file]";
/** A control to one side counts as this many times further off than one straight ahead. */
const SIDEWAYS_COST = 3;
/** Among those straight ahead, this much for being out of line. */
const OFF_CENTRE_COST = 0.05;

/** What a player sees of a control. A switch's or a slider's own input is hidden. */
export function faceOf(control: Element): Element {
  return control.closest(".slider, label") ?? control;
}

/** The dialog or menu on top, if any is open. */
export function topLayer(): Element | undefined {
  return [...document.querySelectorAll(".scrim, .popover, .picture")].at(-1);
}

/** Whatever a dialog covers is left out, and so are the unseen buttons that are there for screen readers. */
export function controls(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => {
    const face = faceOf(control);
    const isUnseen = face.getBoundingClientRect().width <= 1 || face.parentElement?.style.clipPath;
    return !isUnseen && !control.closest(OUT_OF_REACH) && getComputedStyle(control).visibility !== "hidden";
  });
}

export function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

export function scrollerOf({ parentElement: parent }: Element): Element | null {
  return parent && (scrolls(parent) ? parent : scrollerOf(parent));
}

export interface Stop {
  control: HTMLElement;
  box: DOMRect;
  scroller: Element | null;
}

export function stopAt(control: HTMLElement): Stop {
  const box = faceOf(control).getBoundingClientRect();
  // The chart has other controls lying on it, so it stands for its middle.
  const middle = () => new DOMRect(box.x + box.width / 2, box.y + box.height / 2, 1, 1);
  return { control, box: control.matches("[data-pans]") ? middle() : box, scroller: scrollerOf(faceOf(control)) };
}

/** A box, turned so that the direction runs from `near` to `far`. */
function facing({ left, right, top, bottom }: DOMRect, direction: Direction) {
  const [near, far] = { right: [left, right], left: [-right, -left], down: [top, bottom], up: [-bottom, -top] }[
    direction
  ] as [number, number];
  const [low, high] = direction === "left" || direction === "right" ? [top, bottom] : [left, right];
  return { near, far, low, high };
}

function cost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const [here, there] = [facing(from, direction), facing(to, direction)];
  if (there.near < (here.near + here.far) / 2) return Infinity;
  const aside = Math.max(0, there.low - here.high + 1, here.low - there.high + 1);
  const offCentre = Math.abs(there.low + there.high - here.low - here.high) / 2;
  return Math.max(0, there.near - here.far) + aside * SIDEWAYS_COST + offCentre * OFF_CENTRE_COST;
}

function isInView({ box, scroller }: Stop): boolean {
  const view = scroller?.getBoundingClientRect();
  return !view || (box.bottom > view.top && box.top < view.bottom);
}

/** A list that scrolls is followed to its end before it is left. */
export function nextStop(from: Stop, stops: Stop[], direction: Direction): Stop | undefined {
  const ahead = stops
    .map((stop) => ({ stop, price: cost(from.box, stop.box, direction) }))
    .filter(({ stop, price }) => stop.control !== from.control && price < Infinity)
    .sort((a, b) => a.price - b.price)
    .map(({ stop }) => stop);
  const isVertical = direction === "up" || direction === "down";
  const inList = isVertical ? ahead.find(({ control }) => from.scroller?.contains(control)) : undefined;
  return inList ?? ahead.find((stop) => stop.scroller === from.scroller || isInView(stop)) ?? ahead[0];
}

/** Where to begin when nothing has the focus. */
export function firstControl(all: HTMLElement[]): HTMLElement | undefined {
  const inLayer = all.filter((control) => topLayer()?.contains(control) ?? true);
  const likely = ["[data-variant=primary]", "[aria-selected=true]", ":not(.dialog-head *)", "*"];
  return likely.flatMap((selector) => inLayer.filter((control) => control.matches(selector)))[0];
}
