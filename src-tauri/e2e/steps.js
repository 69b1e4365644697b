// A story, told in steps.

/** @import { TestContext } from "node:test" */

/**
 * Subtests that build on each other: after one fails, the rest would only run out of patience.
 * @param {TestContext} story
 */
export function steps(story) {
  let unfinished = false;
  /** @type {(name: string, body: (t: TestContext) => Promise<void>) => Promise<void>} */
  return (name, body) =>
    story.test(name, { skip: unfinished && "an earlier step failed" }, async (t) => {
      unfinished = true;
      await body(t);
      unfinished = false;
    });
}
