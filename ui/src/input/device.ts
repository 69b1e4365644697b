// Marks the page with the kind of input in use, so that hints can speak of taps, keys or a gamepad.

import { useSyncExternalStore } from "react";
import { listen } from "./listen";
import { isTextField } from "./targets";

const listeners = new Set<() => void>();
const hasPad = () => document.documentElement.hasAttribute("data-pad");

/** A gamepad counts as a desktop, with its buttons in place of the keys. */
function mark(kind: "touch" | "desktop" | "pad") {
  const root = document.documentElement;
  const device = kind === "touch" ? "touch" : "desktop";
  if (root.dataset.device !== device) root.dataset.device = device;
  if (hasPad() === (kind === "pad")) return;
  root.toggleAttribute("data-pad");
  for (const listener of listeners) listener();
}

export function markPad() {
  mark("pad");
  // React Aria shows the focus only after a key.
  document.dispatchEvent(new KeyboardEvent("keyup"));
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
  };
}

/** Whether a gamepad was the last thing used. */
export function usePad(): boolean {
  return useSyncExternalStore(subscribe, hasPad);
}

export function trackDevice(): () => void {
  mark(matchMedia("(pointer: coarse)").matches ? "touch" : "desktop");
  return listen(
    window,
    {
      pointerdown({ pointerType }) {
        mark(pointerType === "mouse" ? "desktop" : "touch");
      },
      keydown({ target, code }) {
        if (code !== "" && !isTextField(target)) mark("desktop");
      },
    },
    { capture: true },
  );
}
