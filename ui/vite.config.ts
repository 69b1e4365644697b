// Builds the page into dist/, and runs its tests in jsdom.

import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react()],
  build: {
    target: ["safari16", "chrome110"],
    // The page loads from the app itself, so there is no download to split.
    chunkSizeWarningLimit: 1024,
  },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    environment: "jsdom",
    setupFiles: ["src/testing/setup.ts"],
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 60_000,
  },
});
