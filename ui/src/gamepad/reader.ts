// Reads every gamepad as one, once a frame, for as long as any is plugged in.

import { listen } from "../input/listen";

/** By their places in the standard layout. A stick's press does nothing. */
const BUTTONS = "a b x y lb rb lt rt view start - - up down left right".split(" ");

export type Direction = "up" | "down" | "left" | "right";
export type PadButton = "a" | "b" | "x" | "y" | "lb" | "rb" | "lt" | "rt" | "view" | "start" | Direction;
/** The left stick, pushed well over, counts as a press too. */
export type Press = PadButton | `stick-${Direction}`;

export interface Tilt {
  x: number;
  y: number;
}

export interface Reading {
  /** Those that went down since the last reading, and those that have been held long enough to repeat. */
  presses: { press: Press; repeats: boolean }[];
  left: Tilt;
  right: Tilt;
  seconds: number;
}

/** A worn stick rests this far off its middle. */
const DEAD_ZONE = 0.25;
const PUSHED = 0.6;
/** A stick's noise is finer than this, and is not worth a message to the game. */
const TILT_STEPS = 32;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;
/** After a stall, nothing should leap. */
const LONGEST_FRAME_MS = 100;

function tiltOf(pads: Gamepad[], firstAxis: number): Tilt {
  const tilts = pads.map(({ axes }) => axes.slice(firstAxis, firstAxis + 2));
  const [x = 0, y = 0] = tilts.find((axes) => Math.hypot(...axes) > DEAD_ZONE) ?? [];
  return { x: Math.round(x * TILT_STEPS) / TILT_STEPS, y: Math.round(y * TILT_STEPS) / TILT_STEPS };
}

function pushOf({ x, y }: Tilt): Press[] {
  if (Math.hypot(x, y) < PUSHED) return [];
  return [Math.abs(x) > Math.abs(y) ? (x > 0 ? "stick-right" : "stick-left") : y > 0 ? "stick-down" : "stick-up"];
}

/** The last reading, after a pad is pulled out, has everything let go. */
export function readPads(onReading: (reading: Reading) => void): () => void {
  if (!("getGamepads" in navigator)) return () => undefined;
  /** When each press that is held will next repeat. */
  let held = new Map<Press, number>();
  let frame: number | null = null;
  let last = 0;

  function read(now: number) {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    frame = pads.length > 0 ? requestAnimationFrame(read) : null;
    const left = tiltOf(pads, 0);
    const down = BUTTONS.filter((name, place) => name !== "-" && pads.some((pad) => pad.buttons[place]?.pressed));

    const before = held;
    const presses: Reading["presses"] = [];
    held = new Map();
    for (const press of [...(down as PadButton[]), ...pushOf(left)]) {
      const due = before.get(press);
      if (due === undefined || due <= now) presses.push({ press, repeats: due !== undefined });
      held.set(press, due === undefined ? now + FIRST_REPEAT_MS : due <= now ? now + REPEAT_MS : due);
    }
    const seconds = Math.min(now - last, LONGEST_FRAME_MS) / 1000;
    last = now;
    onReading({ presses, left, right: tiltOf(pads, 2), seconds });
  }

  function start() {
    frame ??= requestAnimationFrame(read);
  }

  start();
  const stopListening = listen(window, { gamepadconnected: start });
  return () => {
    stopListening();
    if (frame !== null) cancelAnimationFrame(frame);
  };
}
