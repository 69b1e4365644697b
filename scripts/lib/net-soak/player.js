// One `skerry` process of the soak: what it has said, and what it holds.

import { once } from "node:events";
import { readdirSync, readFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

import { launch } from "./network.js";

/** @import { Ledger, Usage } from './ledger.js' */
/** @typedef {[number, number]} Place */
/** @typedef {{ at: Place | null }} Placed */
/**
 * @typedef {object} State
 * @property {{ player: string, at: Place }[]} players
 * @property {{ health: { now: number }, sunk: unknown, goal: Placed | null, pirates: Placed[], afloat: Placed[] }} [voyage]
 */
/**
 * @typedef {{ event: "ready", player: string, invite: string } | { event: "host", player: string }
 *   | { event: "hash", tick: number, hash: string } | ({ event: "state" } & State) | { event: "chat" }} Report
 */

/** A step's hash is printed before its change of host, so one that such a change follows could be either host's. */
const SAME_STEP_MS = 250;

export class Player {
  /** Empty until it is in the game. */
  id = "";
  invite = "";
  host = "";
  /** Of its last hash. */
  tick = 0;
  /** @type {State | undefined} As it last told it. */
  state;
  /** @type {Usage[]} */
  usage = [];
  isKilled = false;
  #child;
  /** @type {NodeJS.Timeout | undefined} */
  #lastHash;

  /**
   * @param {string} name
   * @param {string[]} command
   * @param {number} log An open file.
   * @param {Ledger} ledger
   */
  constructor(name, command, log, ledger) {
    this.name = name;
    this.#child = launch([...command, "--name", name, "--json"]);
    const keep = (/** @type {string} */ line) => writeSync(log, `${process.uptime().toFixed(2)} ${line}\n`);
    createInterface(this.#child.stdout).on("line", (line) => {
      // A kill can cut the last line short.
      if (this.isKilled) return;
      /** @type {unknown} */
      const parsed = JSON.parse(line);
      const report = /** @type {Report} */ (parsed);
      if (report.event !== "state") keep(line);
      this.#hear(report, ledger);
    });
    createInterface(this.#child.stderr).on("line", (line) => {
      keep(line);
      ledger.noteLog(name, line);
    });
    this.#child.on("close", (status, signal) => {
      if (!this.isKilled) ledger.fail(`${name} ended by itself (${signal ?? `status ${String(status)}`})`);
    });
    // That it has died is reported above.
    this.#child.stdin.on("error", () => undefined);
  }

  /** @param {object} order */
  order(order) {
    this.#child.stdin.write(`${JSON.stringify(order)}\n`);
  }

  async kill() {
    this.isKilled = true;
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  measure() {
    if (this.isKilled || this.#child.exitCode !== null || this.#child.signalCode !== null) return;
    const folder = `/proc/${String(this.#child.pid)}`;
    const status = readFileSync(`${folder}/status`, "utf8");
    const field = (/** @type {string} */ name) => Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(status)?.[1]);
    // The program's own pages come and go with the machine's other work.
    const heap = (field("RssAnon") + field("VmSwap")) / 1024;
    const files = readdirSync(`${folder}/fd`).length;
    this.usage.push({ resident_mb: field("VmRSS") / 1024, heap_mb: heap, threads: field("Threads"), files });
  }

  /**
   * @param {Report} report
   * @param {Ledger} ledger
   */
  #hear(report, ledger) {
    switch (report.event) {
      case "ready":
        [this.id, this.invite] = [report.player, report.invite];
        break;
      case "host":
        this.host = report.player;
        clearTimeout(this.#lastHash);
        break;
      case "hash":
        this.#lastHash = setTimeout(() => {
          this.tick = report.tick;
          ledger.noteHash(this.name, this.host, report.tick, report.hash);
        }, SAME_STEP_MS);
        break;
      case "state":
        this.state = report;
        break;
      case "chat":
        ledger.play.chat_heard++;
        break;
    }
  }
}
