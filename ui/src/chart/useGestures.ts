// Drags, pinches, the wheel and the keys, on the chart.

import { useRef, type DOMAttributes, type MouseEvent } from "react";
import { useClient } from "../api/hooks";
import { interpret } from "../input/keymap";
import { apart, type Pixel } from "./geometry";
import type { Lens } from "./useSight";

/** What a button, a key or a notch of the wheel magnifies by. */
export const ZOOM_STEP = Math.SQRT2;
/** A press that strays no further than this is a tap. */
const TAP_PIXELS = 8;
const KEY_PIXELS = 32;
const WHEEL_NOTCH = 100;

/** The chart answers to the keys that steer and zoom the world. */
const KEY_MOVES: Partial<Record<string, [right: number, down: number, zoom: number]>> = {
  "explore.up": [0, -1, 0],
  "explore.left": [-1, 0, 0],
  "explore.down": [0, 1, 0],
  "explore.right": [1, 0, 0],
  "explore.zoom-in": [0, 0, 1],
  "explore.zoom-out": [0, 0, -1],
};
const ARROW = /^Arrow(\w+)/;

function pixelOf({ currentTarget, clientX, clientY }: MouseEvent): Pixel {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function between(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export function useGestures({ sight, move }: Lens, onPick: (at: Pixel) => void): DOMAttributes<HTMLElement> {
  const client = useClient();
  const fingers = useRef(new Map<number, Pixel>());
  const isTap = useRef(false);
  const middle = { x: sight.width / 2, y: sight.height / 2 };

  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.current.set(event.pointerId, pixelOf(event));
      isTap.current = fingers.current.size === 1;
    },
    onPointerMove(event) {
      const [from, to] = [fingers.current.get(event.pointerId), pixelOf(event)];
      if (!from || (isTap.current && apart(from, to) <= TAP_PIXELS)) return;
      isTap.current = false;
      fingers.current.set(event.pointerId, to);
      const [, other] = [...fingers.current].find(([id]) => id !== event.pointerId) ?? [];
      if (other) move(between(from, other), between(to, other), apart(to, other) / Math.max(1, apart(from, other)));
      else move(from, to);
    },
    onPointerUp(event) {
      if (fingers.current.delete(event.pointerId) && isTap.current) onPick(pixelOf(event));
    },
    onPointerCancel({ pointerId }) {
      fingers.current.delete(pointerId);
    },
    onWheel(event) {
      const notches = event.deltaMode === 0 ? event.deltaY / WHEEL_NOTCH : Math.sign(event.deltaY);
      move(pixelOf(event), pixelOf(event), ZOOM_STEP ** -notches);
    },
    onKeyDown(event) {
      const arrow = ARROW.exec(event.key)?.[1]?.toLowerCase();
      const step = KEY_MOVES[arrow ? `explore.${arrow}` : (interpret(event.nativeEvent, client.state).action ?? "")];
      if (step) {
        const [right, down, zoom] = step;
        move({ x: middle.x + right * KEY_PIXELS, y: middle.y + down * KEY_PIXELS }, middle, ZOOM_STEP ** zoom);
      } else if (event.key === "Enter" || event.key === " ") onPick(middle);
      else return;
      event.preventDefault();
    },
  };
}
