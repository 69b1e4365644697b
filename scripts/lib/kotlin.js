// Compiles the plugin's Kotlin with no Android SDK: conda-forge has a compiler, and Debian a jar.

import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { Failure, findProgram, ROOT, run, say } from "./process.js";
import { CACHE } from "./toolchain.js";

const TOOLS = path.join(CACHE, "tools");
const KOTLINC = path.join(TOOLS, "bin/kotlinc");
const JAR = path.join(CACHE, "android-23.jar");
const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";
/** The last release to have it. Its index is kept apart, so the system's own is left as it is. */
const SOURCE = `deb [signed-by=${KEYRING}] http://deb.debian.org/debian bullseye main\n`;

/** @param {string} folder */
function fetchJar(folder) {
  mkdirSync(path.join(folder, "lists/partial"), { recursive: true });
  writeFileSync(path.join(folder, "sources.list"), SOURCE);
  const apart = [
    `Dir::Etc::sourcelist=${folder}/sources.list`,
    "Dir::Etc::sourceparts=-",
    `Dir::State::lists=${folder}/lists`,
    `Dir::Cache=${folder}`,
    "Acquire::Languages=none",
  ].flatMap((option) => ["--option", option]);
  for (const command of [["update"], ["download", "libandroid-23-java"]]) {
    run("env", ["--chdir", folder, "apt-get", "-qq", ...apart, ...command]);
  }
  const deb = readdirSync(folder).find((name) => name.endsWith(".deb"));
  if (deb === undefined) throw new Failure("apt-get did not download libandroid-23-java");
  run("dpkg-deb", ["--extract", path.join(folder, deb), path.join(folder, "files")]);
  mkdirSync(CACHE, { recursive: true });
  copyFileSync(path.join(folder, "files/usr/share/java/com.android.android-23.jar"), JAR);
}

export function compileKotlin() {
  if (!(existsSync(KOTLINC) || findProgram("micromamba")) || !(existsSync(JAR) || existsSync(KEYRING))) {
    const reason = "compiling the Kotlin with no Android SDK takes Debian and micromamba";
    if (process.env.CI) throw new Failure(reason);
    say(`skipped: ${reason}`);
    return;
  }
  if (!existsSync(KOTLINC)) {
    const verb = existsSync(path.join(TOOLS, "conda-meta")) ? "install" : "create";
    run("micromamba", [verb, "--yes", "--quiet", "--prefix", TOOLS, "--channel", "conda-forge", "kotlin"]);
  }
  const scratch = mkdtempSync(path.join(tmpdir(), "skerry-kotlin-"));
  try {
    if (!existsSync(JAR)) fetchJar(scratch);
    const sources = path.join(ROOT, "mobile/android/src/main/kotlin");
    // With no JDK's classes, only what Android has can be used.
    run(KOTLINC, ["-Werror", "-no-jdk", "-classpath", JAR, "-d", path.join(scratch, "classes"), sources], {
      env: { CONDA_PREFIX: TOOLS, JAVA_HOME: path.join(TOOLS, "lib/jvm") },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
