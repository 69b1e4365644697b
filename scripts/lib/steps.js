// Runs a list of checks to its end, so that one failure does not hide the next.

import { Failure, say } from "./process.js";

/**
 * @param {Record<string, () => unknown>} steps
 * @param {string[]} chosen The names of the steps to run; all of them if empty.
 * @param {(message: string) => void} [report]
 */
export async function runSteps(steps, chosen, report = say) {
  const unknown = chosen.find((name) => !Object.hasOwn(steps, name));
  if (unknown !== undefined) {
    throw new Failure(`there is no step ${JSON.stringify(unknown)}; choose from ${Object.keys(steps).join(", ")}`);
  }
  const failed = [];
  for (const [name, step] of Object.entries(steps)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    report(`== ${name}`);
    try {
      await step();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      report(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Failure(`failed: ${failed.join(", ")}`);
}
