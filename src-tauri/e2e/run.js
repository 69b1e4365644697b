// Runs the tests of the real app inside a network namespace, so that its mDNS reaches nobody.
// Its arguments are the stories to run, if not the usual ones, and options for Node's test runner.

import path from "node:path";

import { runInNamespace } from "../../scripts/lib/namespace.js";
import { script } from "../../scripts/lib/process.js";

const STORIES = ["app.test.js", "desktop.test.js", "settings.test.js", "tabletop.test.js", "battle.test.js"];

await script(() => {
  const args = process.argv.slice(2);
  const chosen = args.filter((arg) => arg.endsWith(".test.js"));
  const files = (chosen.length > 0 ? chosen : STORIES).map((story) => path.join(import.meta.dirname, story));
  const options = args.filter((arg) => !chosen.includes(arg));
  runInNamespace("the tests of the real window", files, options);
});
