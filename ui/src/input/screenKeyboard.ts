// Sets `--keyboard` to the height that an on-screen keyboard covers.
// Android shrinks the page instead, which leaves it at zero; iOS does not.

import { listen } from "./listen";

export function trackScreenKeyboard(): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!viewport) return undefined;

  const measure = () => {
    const covered = Math.max(0, Math.round(innerHeight - viewport.height - viewport.offsetTop));
    document.documentElement.style.setProperty("--keyboard", `${covered}px`);
    document.documentElement.style.setProperty("--visible-height", `${Math.round(viewport.height)}px`);
  };
  measure();
  return listen(viewport, { resize: measure, scroll: measure });
}
