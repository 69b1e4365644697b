// The pieces that the tasks are made of.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { findExecutable, splitArguments } from "../lib/cargo.js";
import { hasDisplay } from "../lib/display.js";
import { mirror } from "../lib/page.js";
import { Failure, run } from "../lib/process.js";
import { runSteps } from "../lib/steps.js";

const quiet = () => undefined;

await test("only Linux can be without a display", () => {
  assert.equal(hasDisplay("linux", {}), false);
  assert.equal(hasDisplay("linux", { DISPLAY: "" }), false);
  assert.equal(hasDisplay("linux", { DISPLAY: ":0" }), true);
  assert.equal(hasDisplay("linux", { WAYLAND_DISPLAY: "wayland-0" }), true);
  assert.equal(hasDisplay("darwin", {}), true);
});

await test("--release goes to cargo and the rest to the program", () => {
  assert.deepEqual(splitArguments(["--seed", "x", "--release"]), { flags: ["--release"], rest: ["--seed", "x"] });
});

await test("a program is told apart from its tests in cargo's messages", () => {
  const messages = [
    { reason: "build-script-executed" },
    { target: { name: "skerry-app" }, profile: { test: true }, executable: "/deps/skerry_app-1f" },
    { target: { name: "skerry" }, profile: { test: false }, executable: "/skerry" },
    { target: { name: "skerry-app" }, profile: { test: false }, executable: "/skerry-app" },
  ]
    .map((message) => JSON.stringify(message))
    .join("\n");
  assert.equal(findExecutable(messages, "skerry-app"), "/skerry-app");
  assert.throws(() => findExecutable(messages, "other"), /no program called other/);
});

await test("a program that fails or is absent is named", () => {
  assert.throws(() => run(process.execPath, ["-e", "process.exit(3)"]), /failed \(status 3\)/);
  assert.throws(() => run("no-such-program", []), /could not run `no-such-program`/);
});

await test("a failed step fails the task, after the later steps have run", async () => {
  /** @type {string[]} */
  const ran = [];
  const steps = { first: () => Promise.reject(new Failure("no")), second: () => ran.push("second") };
  await assert.rejects(runSteps(steps, [], quiet), /failed: first$/);
  assert.deepEqual(ran, ["second"]);

  await runSteps(steps, ["second"], quiet);
  assert.equal(ran.length, 2);
  await assert.rejects(runSteps(steps, ["third"], quiet), /no step "third"; choose from first, second/);
});

await test("a page that builds the same is left untouched, and one that differs is replaced whole", (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "skerry-test-"));
  t.after(() => {
    rmSync(folder, { recursive: true });
  });
  const [built, kept] = [path.join(folder, "built"), path.join(folder, "kept")];
  mkdirSync(path.join(built, "assets"), { recursive: true });
  writeFileSync(path.join(built, "assets/old.js"), "one");
  mirror(built, kept);
  utimesSync(path.join(kept, "assets/old.js"), 0, 0);

  mirror(built, kept);
  assert.equal(statSync(path.join(kept, "assets/old.js")).mtimeMs, 0);

  rmSync(path.join(built, "assets/old.js"));
  writeFileSync(path.join(built, "assets/new.js"), "two");
  mirror(built, kept);
  assert.deepEqual(readdirSync(path.join(kept, "assets")), ["new.js"]);
});

await test("a mirror of a private folder can be read as any new folder can", (t) => {
  const [built, folder] = [mkdtempSync(path.join(tmpdir(), "skerry-")), mkdtempSync(path.join(tmpdir(), "skerry-"))];
  t.after(() => [built, folder].forEach((made) => rmSync(made, { recursive: true })));
  const [kept, plain] = [path.join(folder, "kept"), path.join(folder, "plain")];
  mkdirSync(plain);
  mirror(built, kept);
  assert.equal(statSync(kept).mode, statSync(plain).mode);
});
