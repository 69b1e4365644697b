// A second player, on the command line.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { stop, until } from "./waiting.js";

/**
 * @typedef {object} GameEvent
 * @property {string} event
 * @property {string} [name]
 * @property {string} [invite]
 * @property {string} [web]
 * @property {string} [hash]
 * @property {string} [phase]
 * @property {{ ready: boolean }[]} [slots]
 * @property {string} [player]
 * @property {string} [text]
 * @property {number} [tick]
 * @property {string} [map]
 * @property {{ name: string, at: [number, number] }[]} [pieces]
 * @property {{ name: string, at: [number, number] }[]} [players]
 */

export class Friend {
  /** @type {GameEvent[]} */
  events = [];
  #process;

  /**
   * @param {string} binary
   * @param {string[]} args
   */
  constructor(binary, args) {
    this.#process = spawn(binary, [...args, "--json"], { stdio: ["pipe", "pipe", "ignore"] });
    createInterface(this.#process.stdout).on("line", (line) => {
      /** @type {unknown} */
      const event = JSON.parse(line);
      this.events.push(/** @type {GameEvent} */ (event));
    });
  }

  /**
   * The next event of a kind.
   * @param {string} kind
   */
  next(kind) {
    const seen = this.events.length;
    return until(`the friend's "${kind}" event`, () => this.events.slice(seen).find(({ event }) => event === kind));
  }

  /**
   * Where the shared state has a player, in tiles.
   * @param {string} name
   */
  async placeOf(name) {
    return (await this.state()).players?.find((player) => player.name === name)?.at;
  }

  state() {
    const state = this.next("state");
    this.order({ do: "state" });
    return state;
  }

  /** @param {object} order */
  order(order) {
    this.#process.stdin.write(`${JSON.stringify(order)}\n`);
  }

  /** As a crash would. */
  kill() {
    this.#process.kill("SIGKILL");
  }

  stop() {
    return stop(this.#process);
  }
}
