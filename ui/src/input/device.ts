// Marks the page with the kind of input in use, so that hints can speak of taps or of keys.

import { listen } from "./listen";
import { isTextField } from "./targets";

function mark(touch: boolean) {
  const { dataset } = document.documentElement;
  const device = touch ? "touch" : "desktop";
  if (dataset.device !== device) dataset.device = device;
}

export function trackDevice(): () => void {
  mark(matchMedia("(pointer: coarse)").matches);
  return listen(
    window,
    {
      pointerdown({ pointerType }) {
        mark(pointerType !== "mouse");
      },
      keydown({ target }) {
        if (!isTextField(target)) mark(false);
      },
    },
    { capture: true },
  );
}
