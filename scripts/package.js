// `npm run package [-- STEP...]`: builds this machine's installer into out/packages.
// The steps `tools` (`skerry` and `skerry-hub`) and `web` (the demo) each make an archive there instead.

import { cpSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

import { bundle, leastMacos, PACKAGES } from "./lib/bundle.js";
import { build, prepare } from "./lib/cargo.js";
import { PACKAGING, WEB_VIEW } from "./lib/needs.js";
import { LICENCES, noticesFor } from "./lib/notices.js";
import { buildPage } from "./lib/page.js";
import { ROOT, run, say, script } from "./lib/process.js";
import { runSteps } from "./lib/steps.js";
import { buildWeb, WEB_BUILD } from "./lib/web.js";

/** A new Windows lacks Visual C++'s runtime. Tauri links it into the app, and this does so for the tools. */
const OWN_RUNTIME = ["--config", `target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]`];

// Without it, the C libraries are compiled for the macOS of this machine's SDK.
if (process.platform === "darwin") process.env.MACOSX_DEPLOYMENT_TARGET ??= leastMacos();

/** @param {string} file */
function announce(file) {
  say(`${file} (${(statSync(file).size / 1e6).toFixed(1)} MB)`);
}

async function app() {
  await prepare(...WEB_VIEW, ...PACKAGING);
  buildPage();
  buildWeb();
  say("building the app; the first time takes a quarter of an hour on two cores");
  const installer = bundle(build("skerry-app", ["--release"]));
  announce(installer);
  if (installer.endsWith(".deb")) console.log(`deb_size: ${(statSync(installer).size / 1e6).toFixed(1)} MB`);
}

/**
 * @param {string} name
 * @param {string[]} contents Files and folders.
 * @param {string} notices
 */
function archive(name, contents, notices) {
  const folder = path.join(PACKAGES, name);
  mkdirSync(folder, { recursive: true });
  for (const item of [...contents, ...LICENCES.map((licence) => path.join(ROOT, licence))]) {
    cpSync(item, path.join(folder, path.basename(item)), { recursive: true });
  }
  writeFileSync(path.join(folder, "NOTICES.txt"), notices);
  // Relative, since GNU tar takes a drive's letter for a host's name.
  run("tar", ["-czf", `out/packages/${name}.tar.gz`, "-C", "out/packages", name]);
  rmSync(folder, { recursive: true });
  announce(`${folder}.tar.gz`);
}

async function tools() {
  await prepare();
  buildWeb();
  const flags = ["--release", ...(process.platform === "win32" ? OWN_RUNTIME : [])];
  const programs = ["skerry", "skerry-hub"].map((program) => build(program, flags));
  const host = run("rustc", ["--print", "host-tuple"], { capture: true }).trim();
  archive(`skerry-tools-${host}`, programs, noticesFor(["skerry-cli", "skerry-hub"]));
}

async function web() {
  await prepare();
  buildWeb();
  const files = readdirSync(WEB_BUILD).map((name) => path.join(WEB_BUILD, name));
  archive("skerry-web", files, noticesFor([]));
}

await script(() => runSteps({ app, tools, web }, process.argv.length > 2 ? process.argv.slice(2) : ["app"]));
