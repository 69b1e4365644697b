// Holds the web build to the size that a guest can be asked to download.

import assert from "node:assert/strict";
import { test } from "node:test";

import { weighWeb } from "../../../scripts/lib/web.js";

const MAX_BYTES = 5_000_000;

await test("the whole web build is at most 5 MB compressed", () => {
  const bytes = weighWeb();
  assert.ok(bytes <= MAX_BYTES, `it is ${bytes} bytes`);
});
