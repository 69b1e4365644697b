// Who is asked, and what is installed, on each kind of machine.

import assert from "node:assert/strict";
import { test } from "node:test";

import { install } from "../lib/install.js";
import { Failure } from "../lib/process.js";

/** @import { Machine } from '../lib/install.js' */
/** @import { Need } from '../lib/needs.js' */

/**
 * A user's Debian machine that has a compiler and lacks a web view.
 * @param {Partial<Machine> & { agrees?: boolean, brokenStep?: string, installWorks?: boolean }} differences
 */
function pretend({ agrees = true, brokenStep, installWorks = true, ...differences } = {}) {
  const installed = new Set(["gcc"]);
  /** @type {string[]} */
  const commands = [];
  /** @type {string[]} */
  const questions = [];
  /** @type {Machine} */
  const machine = {
    platform: "linux",
    hasApt: true,
    isRoot: false,
    isCi: false,
    say: () => undefined,
    confirm: (question) => {
      questions.push(question);
      return Promise.resolve(agrees);
    },
    run: (program, args) => {
      commands.push([program, ...args].join(" "));
      if (brokenStep && args.includes(brokenStep)) throw new Failure(`${brokenStep} failed`);
      if (installWorks && args.includes("install")) for (const arg of args) installed.add(arg);
    },
    ...differences,
  };
  /** @type {Need[]} */
  const needs = [
    { platform: "linux", name: "a compiler", debian: ["gcc"], present: () => installed.has("gcc") },
    { platform: "linux", name: "a web view", debian: ["webkit"], present: () => installed.has("webkit") },
  ];
  return { install: () => install(needs, machine), installed, commands, questions };
}

await test("a user is asked once, and only what is missing is installed, through sudo", async () => {
  const debian = pretend();
  await debian.install();
  assert.equal(debian.questions.length, 1);
  assert.match(debian.commands.join("\n"), /^sudo .* update\nsudo .* install .*--no-install-recommends webkit$/);

  await debian.install();
  assert.equal(debian.commands.length, 2, "the second run has nothing to do");
});

await test("root and CI are not asked, and root needs no sudo", async () => {
  const [root, ci] = [pretend({ isRoot: true }), pretend({ isCi: true })];
  await root.install();
  await ci.install();
  assert.deepEqual([...root.questions, ...ci.questions], []);
  assert.ok(root.installed.has("webkit") && ci.installed.has("webkit"));
  assert.doesNotMatch(root.commands.join("\n"), /sudo/);
});

await test("a user who says no gets the command, and nothing is run", async () => {
  const debian = pretend({ agrees: false });
  await assert.rejects(debian.install(), /sudo apt-get install webkit$/);
  assert.deepEqual(debian.commands, []);
});

await test("without apt, what is missing is named", async () => {
  const fedora = pretend({ hasApt: false, isRoot: true });
  await assert.rejects(fedora.install(), /again:\n {2}- a web view$/);
  assert.deepEqual(fedora.commands, []);
});

await test("another platform's needs are left alone", async () => {
  const mac = pretend({ platform: "darwin", hasApt: false });
  await mac.install();
  assert.deepEqual(mac.commands, []);
});

await test("a failed update does not stop the install, but a failed install stops the script", async () => {
  const staleSource = pretend({ brokenStep: "update" });
  await staleSource.install();
  assert.ok(staleSource.installed.has("webkit"));
  await assert.rejects(pretend({ brokenStep: "install" }).install(), /install failed/);
});

await test("a package that does not bring what was needed is reported", async () => {
  await assert.rejects(pretend({ installWorks: false }).install(), /still missing.*\n {2}- a web view/);
});
