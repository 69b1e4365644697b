// `npm run lint:platforms`: Clippy on the app for the platforms that this machine cannot build it for.

import { mkdirSync } from "node:fs";
import path from "node:path";

import { prepare } from "./lib/cargo.js";
import { program } from "./lib/needs.js";
import { ROOT, run, say, script } from "./lib/process.js";
import { CACHE, oldestRustFor } from "./lib/toolchain.js";

const TARGETS = ["aarch64-linux-android", "aarch64-apple-ios", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

/**
 * A type check links nothing, so the C in dependencies need not be compiled, and no SDK is needed.
 * @param {string} target
 */
function withoutC(target) {
  const suffix = target.replaceAll("-", "_");
  const noSdk = path.join(CACHE, "no-sdk");
  mkdirSync(noSdk, { recursive: true });
  return {
    SDKROOT: noSdk,
    [`CC_${suffix}`]: "true",
    [`CXX_${suffix}`]: "true",
    [`AR_${suffix}`]: target.endsWith("msvc") ? path.join(ROOT, "scripts/lib/empty-archive.sh") : "true",
  };
}

await script(async () => {
  if (process.platform !== "linux") {
    say("skipped: the other platforms are checked from Linux");
    return;
  }
  // For the icon and the manifest in a Windows program.
  await prepare(program("llvm-rc", "llvm"));
  const { cargo, env } = oldestRustFor(...TARGETS);
  for (const target of TARGETS) {
    say(target);
    const args = ["clippy", "--quiet", "--package", "skerry-shell", "--target", target, "--", "-D", "warnings"];
    run(cargo, args, { env: { ...env, ...withoutC(target) } });
  }
});
