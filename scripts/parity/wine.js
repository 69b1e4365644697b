// `npm run test:wine`: builds `skerry.exe`, and has it play under Wine with this machine's own.

import path from "node:path";

import { build } from "../lib/cargo.js";
import { runInNamespace } from "../lib/namespace.js";
import { Failure, script } from "../lib/process.js";
import { buildForWindows, CAN_EMULATE } from "./builds.js";

await script(async () => {
  if (!CAN_EMULATE) throw new Failure("this needs Linux on x86-64");
  process.env.SKERRY_WINDOWS_CLI = await buildForWindows();
  process.env.SKERRY_CLI = build("skerry");
  runInNamespace("the tests under Wine", [path.join(import.meta.dirname, "wine.test.js")], []);
});
