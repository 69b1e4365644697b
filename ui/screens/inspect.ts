// Measures the page as it is laid out, and says what a designer would send back.

import { controls, faceOf, nextStop, stopAt, topLayer, type Stop } from "../src/gamepad/focus";

export interface Screen {
  isTouch: boolean;
  /** What a notch or a rounded corner takes from each side, in CSS pixels. */
  insets: { top: number; right: number; bottom: number; left: number };
  /** The height of its on-screen keyboard, or 0 with none. */
  keyboard: number;
  /** The insets come from the system, as on Android, and not from the web view. */
  isTold?: boolean;
}

const TOUCH_TARGET = 44;
/** Layout rounds to fractions of a pixel. */
const SLACK = 1.5;
/** These have one stop for Tab, and arrows within. */
const COMPOSITES = "[role=toolbar], [role=radiogroup], [role=listbox], [role=tablist], [role=menu], .stepper";
/** These are meant to scroll sideways. */
const STRIPS = "[role=toolbar], [role=radiogroup], [role=listbox], ul, ol, .groups, .kinds";
/** News must leave these in sight. */
const PANELS = ".crew, .instruments, .hud-tools";
const DIRECTIONS = ["up", "down", "left", "right"] as const;

function describe(element: Element): string {
  const words = (element.ariaLabel ?? element.textContent).replace(/[\u2068\u2069]/g, "").slice(0, 30);
  return `<${element.localName} ${element.getAttribute("class") ?? element.parentElement?.className}> ${words}`;
}

function ancestry(element: Element | null): Element[] {
  return element && element !== document.body ? [element, ...ancestry(element.parentElement)] : [];
}

function isSeen(element: Element): boolean {
  const isCovered = element.closest("[inert], .tooltip") !== null;
  const isForReaders = ancestry(element).some((it) => getComputedStyle(it).clipPath === "inset(50%)");
  return !isCovered && !isForReaders && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

function texts(): { node: Node; parent: Element }[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const parent = node.parentElement;
    if (parent && /\S/.test(node.textContent ?? "") && isSeen(parent)) found.push({ node, parent });
  }
  return found;
}

/** Follows a box out through all that holds it. In a list that scrolls, the list answers for it. */
function cutOff(box: DOMRect, holder: Element | null, { insets }: Screen): string | undefined {
  let { left, right, top, bottom } = box;
  for (const outer of ancestry(holder)) {
    const { overflowX, overflowY, textOverflow, position } = getComputedStyle(outer);
    const edge = outer.getBoundingClientRect();
    const isWider = left < edge.left - SLACK || right > edge.right + SLACK;
    const isTaller = top < edge.top - SLACK || bottom > edge.bottom + SLACK;
    // Players' own words may be of any length, and a chart runs on past its frame.
    if (outer.matches("[data-pans]")) return undefined;
    const isStrip = overflowX === "auto" && outer.matches(STRIPS);
    if (isStrip || (textOverflow === "ellipsis" && outer.matches(".user-text"))) ({ left, right } = edge);
    else if (isWider && (overflowX !== "visible" || outer.matches(".chart, .iron, .button, .tab"))) {
      return `runs out of ${describe(outer).replace(/>.*/s, ">")}`;
    }
    if (overflowY === "auto" || overflowY === "scroll") {
      const isWhole = outer.matches(".scrim, .title");
      // One that fills the screen has the insets in its padding.
      ({ top, bottom } = isWhole ? { top: insets.top, bottom: insets.top } : edge);
    } else if (isTaller && (overflowY !== "visible" || outer.matches(".chart, .button"))) {
      return `runs below or above ${describe(outer).replace(/>.*/s, ">")}`;
    }
    if (position === "fixed") break;
  }
  const margins = [left - insets.left, top - insets.top, innerWidth - insets.right - right];
  return Math.min(...margins, innerHeight - insets.bottom - bottom) < -SLACK
    ? "is off screen or in a notch"
    : undefined;
}

function inkOf(node: Node, parent: Element): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(node);
  const { x, y, width, height } = range.getBoundingClientRect();
  // A font's box is taller than its letters.
  const air = Math.min(parseFloat(getComputedStyle(parent).fontSize) / 4, height / 2);
  return new DOMRect(x, y + air, width, height - 2 * air);
}

/** Whether another control lies over its middle, where that is in view. */
function coverOf({ control, box, scroller }: Stop): Element | undefined {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const view = scroller?.getBoundingClientRect();
  const strip = control.closest(STRIPS)?.getBoundingClientRect();
  if ((view && (y < view.top || y > view.bottom)) || (strip && (x < strip.left || x > strip.right))) return undefined;
  const rival = document.elementFromPoint(x, y)?.closest("button, input");
  // On a phone the crew unfolds over the HUD, as a menu would.
  if (!rival || faceOf(control).contains(rival) || rival.closest(".crew-body")) return undefined;
  // What passes under a pinned button can be scrolled clear of it.
  return ancestry(rival).some((it) => getComputedStyle(it).position === "sticky") ? undefined : rival;
}

/** The panel of the HUD that a piece of news lies over. */
function underlying(news: Element): Element | undefined {
  const box = news.getBoundingClientRect();
  return [...document.querySelectorAll(PANELS)].filter(isSeen).find((panel) => {
    const { left, right, top, bottom } = panel.getBoundingClientRect();
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    // One that unfolds over the HUD, as a menu would, may hide news.
    return Math.min(across, down) > SLACK && getComputedStyle(panel).zIndex !== "2";
  });
}

function isTabbable(control: HTMLElement): boolean {
  const group = control.closest(COMPOSITES);
  const members = group ? [group, ...group.querySelectorAll("*")] : [control];
  return members.some((it) => it instanceof HTMLElement && it.tabIndex >= 0) || group?.role === "menu";
}

/** Those that a gamepad cannot get to from the first. */
function stranded(all: HTMLElement[]): HTMLElement[] {
  const reached = new Set(all.slice(0, 1));
  let stops = all.map(stopAt);
  const scrolled = stops.flatMap(({ scroller }) => (scroller ? [{ scroller, top: scroller.scrollTop }] : []));
  for (const from of reached) {
    if (reached.size === all.length) break;
    if (scrolled.length > 0) {
      faceOf(from).scrollIntoView({ block: "center" });
      stops = stops.map((stop) =>
        stop.scroller ? { ...stop, box: faceOf(stop.control).getBoundingClientRect() } : stop,
      );
    }
    for (const direction of from.matches("[type=range]") ? DIRECTIONS.slice(0, 2) : DIRECTIONS) {
      reached.add(nextStop(stopAt(from), stops, direction)?.control ?? from);
    }
  }
  for (const { scroller, top } of scrolled) scroller.scrollTop = top;
  return all.filter((control) => !reached.has(control));
}

export function inspect(screen: Screen): string[] {
  const faults: string[] = [];
  const note = (element: Element, fault: string | false | undefined) => {
    if (fault) faults.push(`${describe(element)} ${fault}`);
  };
  const stops = controls()
    .filter((control) => isSeen(faceOf(control)))
    .map(stopAt);

  for (const stop of stops) {
    const face = faceOf(stop.control);
    const box = face.getBoundingClientRect();
    const size = `${Math.round(box.width)}×${Math.round(box.height)}`;
    note(face, screen.isTouch && Math.min(box.width, box.height) < TOUCH_TARGET - 0.5 && `is only ${size}`);
    note(face, cutOff(box, face.parentElement, screen));
    note(face, !isTabbable(stop.control) && "cannot be reached by keyboard");
    const cover = topLayer()?.matches(".popover") ? undefined : coverOf(stop);
    note(face, cover && `lies under ${describe(cover)}`);
  }
  const inMenu = stops
    .map(({ control }) => control)
    .filter((it) => (topLayer() ?? document.querySelector(".title"))?.contains(it));
  for (const control of stranded(inMenu)) note(faceOf(control), "cannot be reached by gamepad");
  for (const news of [...document.querySelectorAll(".news :is(.iron, .arrival)")].filter(isSeen)) {
    const panel = underlying(news);
    note(news, panel && `lies over ${describe(panel)}`);
  }
  // A key cap hangs over its button's corner.
  for (const { node, parent } of texts()) {
    const holder = parent.matches(".button > .keycap, .badge") ? null : parent;
    note(parent, cutOff(inkOf(node, parent), holder, screen));
  }
  return [...new Set(faults)];
}

/** What is wrong with a text field that has the focus, while the keyboard is up. */
export function hiddenByKeyboard(field: Element, { insets, keyboard }: Screen): string[] {
  const { x, y, width, height, top, bottom } = field.getBoundingClientRect();
  // Of a field with many lines, the first few are enough.
  const end = Math.min(bottom, top + TOUCH_TARGET);
  if (top < insets.top - SLACK || end > innerHeight - keyboard + SLACK) {
    return [`${describe(field)} is out of sight while the keyboard is up`];
  }
  const uppermost = document.elementFromPoint(x + width / 2, y + Math.min(height, TOUCH_TARGET) / 2);
  return uppermost === field ? [] : [`${describe(field)} is covered while the keyboard is up`];
}

export function textFields(): HTMLElement[] {
  return controls().filter((it) => it.matches("textarea, [type=text]:not([readonly]), [type=search]") && isSeen(it));
}

/** Words that run over two lines. What players and systems wrote may have to. */
export function brokenWords(): string[] {
  const range = document.createRange();
  return texts().flatMap(({ node, parent }) => {
    range.selectNodeContents(node);
    if (range.getClientRects().length < 2 || parent.closest(".verbatim, .user-text, .line")) return [];
    return [...(node.textContent ?? "").matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1 ? `${describe(parent)} breaks the word "${word}"` : [];
    });
  });
}

/** In the pseudo-locale: words with no accent that did not come from the game, as names do. */
export function untranslated(fromGame: string): string[] {
  return texts().flatMap(({ node, parent }) =>
    (node.textContent?.match(/\p{L}{4,}/gu) ?? [])
      .filter((word) => /^[a-z]+$/i.test(word) && !fromGame.includes(word))
      .map((word) => `${describe(parent)} has the untranslated word "${word}"`),
  );
}
