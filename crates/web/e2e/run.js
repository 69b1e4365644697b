// Runs the tests of the web build inside a network namespace, so that its hosts' mDNS reaches nobody.

import path from "node:path";

import { runInNamespace } from "../../../scripts/lib/namespace.js";
import { script } from "../../../scripts/lib/process.js";

const STORIES = ["demo.test.js", "guest.test.js", "size.test.js", "trouble.test.js"];

await script(() => {
  const files = STORIES.map((story) => path.join(import.meta.dirname, story));
  runInNamespace("the tests in a browser", files, process.argv.slice(2));
});
