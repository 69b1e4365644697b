// `npm run package:try [-- FOLDER...]`: as root, installs the .deb that `npm run package` made, plays it as a new
// user who cannot see the checkout or the given folders, prints its size, and removes both package and user.

import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

import { PACKAGES } from "./lib/bundle.js";
import { build, prepare } from "./lib/cargo.js";
import { PACKAGE_RIG, TEST_RIG } from "./lib/needs.js";
import { ask, Failure, ROOT, run, say, script } from "./lib/process.js";

const USER = "skerry-trial";

function newestDeb() {
  const names = existsSync(PACKAGES) ? readdirSync(PACKAGES).filter((name) => name.endsWith(".deb")) : [];
  const [deb] = names
    .map((name) => path.join(PACKAGES, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (deb === undefined) throw new Failure("there is no .deb in out/packages: run `npm run package` first");
  return deb;
}

/** @param {string[]} args */
const apt = (...args) => run("apt-get", ["--yes", "-qq", ...args], { env: { DEBIAN_FRONTEND: "noninteractive" } });

/** @param {NodeJS.ProcessEnv} env */
function playAsNewUser(env) {
  run("useradd", ["--no-create-home", "--user-group", USER]);
  try {
    run(process.execPath, ["src-tauri/e2e/run.js", "installed.test.js"], { env: { ...env, SKERRY_USER: USER } });
  } finally {
    run("userdel", ["--force", USER]);
  }
}

await script(async () => {
  if (process.getuid?.() !== 0) throw new Failure("this installs a package and makes a user, so it needs root");
  if (ask("dpkg-query", ["--show", "--showformat=${db:Status-Status}", "skerry"]) === "installed") {
    throw new Failure("Skerry is installed already, and this would remove it");
  }
  const deb = newestDeb();
  await prepare(...TEST_RIG, ...PACKAGE_RIG);
  // It makes the files to open, and hosts the game that a link leads to.
  const cli = process.env.SKERRY_CLI ?? build("skerry");
  const hidden = [path.resolve(cli, "../.."), ROOT, ...process.argv.slice(2)].join(path.delimiter);

  run("lintian", ["--allow-root", "--fail-on", "error,warning", deb]);
  apt("install", "--no-install-recommends", deb);
  try {
    run("desktop-file-validate", ["/usr/share/applications/games.skerry.Skerry.desktop"]);
    playAsNewUser({ SKERRY_APP: "/usr/bin/skerry-app", SKERRY_CLI: cli, SKERRY_HIDDEN: hidden });
    console.log(`deb_size: ${(statSync(deb).size / 1e6).toFixed(1)} MB`);
  } finally {
    apt("purge", "skerry");
  }
  say("the screenshots are in out/e2e");
});
