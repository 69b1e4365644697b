// WebKitGTK gives Shift+Tab the key "Unidentified", so dialogs would not know to move their focus.

import { listen } from "./listen";

export function nameBackTab(): () => void {
  return listen(
    window,
    {
      keydown(event) {
        if (event.code === "Tab" && event.key === "Unidentified") Object.defineProperty(event, "key", { value: "Tab" });
      },
    },
    { capture: true },
  );
}
