// `npm run soak:net [-- MINUTES] [--program PATH] [--logs FOLDER]`: sixteen real players on a slow and lossy private
// network, whose host is killed every minute.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

import { build, prepare } from "./lib/cargo.js";
import { install } from "./lib/install.js";
import { NETWORK_SOAK } from "./lib/needs.js";
import { ask, Failure, ROOT, script } from "./lib/process.js";

const USAGE = "usage: npm run soak:net [-- MINUTES] [--program PATH] [--logs FOLDER], with 1 to 1440 minutes";

/** With processes and mounts of its own too, so that nothing outlives the first process in there. */
const UNSHARE = [
  ...(process.getuid?.() === 0 ? [] : ["--user", "--map-root-user"]),
  ...["--net", "--pid", "--mount-proc", "--fork", "--kill-child"],
];

function readArguments() {
  try {
    const options = /** @type {const} */ ({ program: { type: "string" }, logs: { type: "string" } });
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const minutes = Number(positionals[0] ?? 30);
    if (positionals.length <= 1 && Number.isInteger(minutes) && minutes >= 1 && minutes <= 1440) {
      return { minutes, ...values };
    }
  } catch {
    // The usage says more than the parser does.
  }
  throw new Failure(USAGE);
}

const asTyped = (/** @type {string} */ file) => path.resolve(process.env.INIT_CWD ?? ".", file);

async function buildRelease() {
  await prepare();
  return build("skerry", ["--release"]);
}

await script(async () => {
  const asked = readArguments();
  await install(NETWORK_SOAK);
  if (
    process.platform !== "linux" ||
    ask("unshare", [...UNSHARE, "ip", "tuntap", "add", "mode", "tap"]) === undefined
  ) {
    throw new Failure("the network soak needs Linux with /dev/net/tun, and root or unprivileged user namespaces");
  }
  const program = asked.program === undefined ? await buildRelease() : asTyped(asked.program);
  if (ask(program, ["--version"]) === undefined) throw new Failure(`could not run ${program}`);
  const logs = asked.logs === undefined ? path.join(ROOT, "out/soak-net") : asTyped(asked.logs);
  mkdirSync(logs, { recursive: true });

  const scratch = mkdtempSync(path.join(tmpdir(), "skerry-soak-"));
  const plan = JSON.stringify({ minutes: asked.minutes, program, logs, scratch });
  const inside = [process.execPath, path.join(ROOT, "scripts/lib/net-soak/evening.js"), plan];
  // It ends when its input closes, as that does however this process dies.
  const child = spawn("unshare", [...UNSHARE, ...inside], { detached: true, stdio: ["pipe", "inherit", "inherit"] });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.stdin.end());
  await once(child, "exit");
  rmSync(scratch, { recursive: true, force: true });
  if (child.exitCode !== 0) throw new Failure(`the soak did not pass; each player's output is in ${logs}`);
});
