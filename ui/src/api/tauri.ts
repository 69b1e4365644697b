// The back end in the native app, over Tauri's IPC.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { Backend } from "./backend";

export const tauriBackend: Backend = {
  // Async, so that a missing shell is a rejection like any other failure.
  watchView: async (listener) => {
    await invoke("connect", { views: new Channel(listener) });
  },
  watchGraphics: async (listener) => {
    await invoke("graphics", { status: new Channel(listener) });
  },
  request: (request) => invoke("request", { request }),
  input: (events) => invoke("input", { events }),
  setPageSize: (width, height) => invoke("page_size", { size: [width, height] }),
  toggleFullscreen: () => invoke("toggle_fullscreen"),
  quit: () => invoke("quit"),
};
