// Waiting for something to become true, and for processes.

import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";

/** @import { ChildProcess } from "node:child_process" */

/** Generous: a software adapter on a busy machine takes seconds over a frame. */
export const PATIENCE_MS = 90_000;
const POLL_MS = 150;

/**
 * Tries until an attempt gives something, without throwing.
 * @template T
 * @param {string} what
 * @param {() => T | false | null | undefined | Promise<T | false | null | undefined>} attempt
 * @returns {Promise<T>}
 */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  /** @type {unknown} */
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await pause(POLL_MS);
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

/** @param {ChildProcess} child */
export async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, "exit");
}
