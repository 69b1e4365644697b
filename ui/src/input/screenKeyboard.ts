// Sets `--keyboard` to the height that an on-screen keyboard covers, and keeps the field in sight.
// Where the page shrinks to make room instead, it stays at zero.

import { listen } from "./listen";
import { isTextField } from "./targets";

/** In CSS pixels. A keyboard leaves less than this of a phone that is on its side. */
const SLIVER = 180;

/** `reported` is the system's own figure, for a web view that does not notice the keyboard. */
export function trackScreenKeyboard(reported: number): () => void {
  const viewport = window.visualViewport;
  let lastVisible: number | undefined;

  const measure = () => {
    const { height, offsetTop } = viewport ?? { height: innerHeight, offsetTop: 0 };
    const covered = Math.round(Math.max(reported, innerHeight - height - offsetTop));
    const visible = Math.round(Math.min(height, innerHeight - reported));
    const root = document.documentElement;
    root.style.setProperty("--keyboard", `${covered}px`);
    root.style.setProperty("--visible-height", `${visible}px`);
    root.toggleAttribute("data-keyboard", covered > 0);
    root.toggleAttribute("data-sliver", visible < SLIVER);
    const field = document.activeElement;
    if (covered > 0 && visible !== lastVisible && isTextField(field)) field.scrollIntoView({ block: "nearest" });
    lastVisible = visible;
  };
  measure();
  return listen(viewport ?? window, { resize: measure, scroll: measure });
}
