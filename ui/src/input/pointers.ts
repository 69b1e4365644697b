// Forwards the pointers and the wheel that land on the world.

import type { InputEvent, PointerKind, PointerPhase } from "../api/generated";
import { listen } from "./listen";

/** Pixels in a unit of each `WheelEvent.deltaMode`: a pixel, a line and a page. */
const WHEEL_UNITS = [1, 40, 400];

/** The bit in `PointerEvent.buttons` for each `PointerEvent.button`. */
const BUTTON_BITS = [1, 4, 2];

function kindOf({ pointerType }: PointerEvent): PointerKind {
  return pointerType === "touch" || pointerType === "pen" ? pointerType : "mouse";
}

/** With `hovers`, a mouse or a pen is also followed while nothing is pressed. */
export function forwardPointers(world: HTMLElement, send: (event: InputEvent) => void, hovers: boolean): () => void {
  /** The buttons held by each pointer that went down on the world. */
  const pressed = new Map<number, number>();

  function report(event: PointerEvent, phase: PointerPhase, button: number) {
    send({
      type: "pointer",
      phase,
      // Some web views number touches beyond a signed 32-bit integer.
      id: event.pointerId | 0,
      kind: kindOf(event),
      button,
      x: event.clientX,
      y: event.clientY,
    });
  }

  /** A second mouse button raises no down or up of its own, so compare what is held. */
  function reportButtons(event: PointerEvent, buttons: number) {
    const changed = (pressed.get(event.pointerId) ?? 0) ^ buttons;
    BUTTON_BITS.forEach((bit, button) => {
      if (changed & bit) report(event, buttons & bit ? "down" : "up", button);
    });
    if (buttons === 0) pressed.delete(event.pointerId);
    else pressed.set(event.pointerId, buttons);
  }

  function isHovering(event: PointerEvent) {
    return hovers && kindOf(event) !== "touch" && !pressed.has(event.pointerId);
  }

  function cancel(event: PointerEvent) {
    if (pressed.delete(event.pointerId)) report(event, "cancel", 0);
  }

  return listen(world, {
    pointerdown(event) {
      pressed.delete(event.pointerId);
      reportButtons(event, BUTTON_BITS[event.button] ?? 0);
      world.setPointerCapture(event.pointerId);
    },
    pointermove(event) {
      const isPressed = pressed.has(event.pointerId);
      if (isPressed || isHovering(event)) report(event, "move", -1);
      if (isPressed && kindOf(event) === "mouse") reportButtons(event, event.buttons);
    },
    pointerleave(event) {
      if (isHovering(event)) report(event, "cancel", 0);
    },
    pointerup(event) {
      reportButtons(event, 0);
    },
    pointercancel: cancel,
    lostpointercapture: cancel,
    wheel({ deltaY, deltaMode, ctrlKey }) {
      const delta = deltaY * (WHEEL_UNITS[deltaMode] ?? 1);
      if (delta !== 0) send({ type: "wheel", delta, pinch: ctrlKey });
    },
  });
}
