// Builds the page for browsers. scripts/lib/web.js runs it, and says where the wasm is.

import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

declare const process: { env: Record<string, string | undefined> };

const { SKERRY_BINDINGS: bindings, SKERRY_PACKED_BYTES: size } = process.env;
if (!bindings || !size) throw new Error("Build this with `npm run web`.");

export default defineConfig({
  root: "src/web",
  // Any folder of any host will do.
  base: "./",
  plugins: [react()],
  define: { PACKED_BYTES: size },
  resolve: {
    alias: [
      { find: /^skerry-wasm$/, replacement: `${bindings}/skerry.js` },
      { find: "skerry-wasm", replacement: bindings },
    ],
  },
  build: {
    target: ["safari16.4", "chrome110", "firefox125"],
    // Nothing can be played until all of it has come.
    chunkSizeWarningLimit: 1536,
    // Only the app scans QR codes, so its reader is never imported here.
    rolldownOptions: { external: ["jsqr"] },
    modulePreload: { polyfill: false },
  },
});
