// Draws the world on the canvas at each refresh, and starts afresh when a lost context comes back.

import { Easel } from "skerry-wasm";
import type { Runner } from "./runner";
import { blame, showInterruption } from "./trouble";

/** After a failure that the browser does not report as a loss, the wait before the next try. */
const RETRY_MS = 2000;
/** The loading screen stays until the terrain is whole, but no longer than this. */
const FIRST_FRAME_PATIENCE_MS = 1000;

/** The canvas's size in the screen's own pixels, so that the browser need not resample it. */
function watchSize(canvas: HTMLCanvasElement): () => [number, number, number] {
  let [box, exact] = [canvas.getBoundingClientRect() as DOMRectReadOnly, [0, 0]];
  new ResizeObserver((entries) => {
    for (const entry of entries) {
      const [pixels] = (entry as Partial<ResizeObserverEntry>).devicePixelContentBoxSize ?? [];
      [box, exact] = [entry.contentRect, [pixels?.inlineSize ?? 0, pixels?.blockSize ?? 0]];
    }
  }).observe(canvas);
  // Safari has no exact size, and the one that is known goes stale when only the ratio changes.
  const side = (css: number, known = 0) =>
    Math.abs(known - css * devicePixelRatio) <= 1 ? known : Math.round(css * devicePixelRatio);
  return () => [side(box.width, exact[0]), side(box.height, exact[1]), devicePixelRatio];
}

/** Resolves once there is something to see. It gets ready at once, then waits for `cue` before it draws. */
export async function drawWorld(
  runner: Runner,
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  cue: () => Promise<void>,
) {
  const size = watchSize(canvas);
  let endInterruption: (() => void) | null = null;
  let [deadline, isWhole] = [0, false] as [number, boolean];
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function open() {
    if (context.isContextLost()) {
      lose();
      return;
    }
    const easel = await Easel.open(canvas);
    runner.tell((game) => game.setEasel(easel));
  }

  function reopen() {
    clearTimeout(retry);
    if (runner.isRunning) open().catch(fail);
  }

  function lose() {
    runner.tell((game) => game.dropEasel());
    canvas.toggleAttribute("data-lost", true);
    if (runner.isRunning) endInterruption ??= showInterruption();
  }

  function fail(cause: unknown) {
    console.error("The world could not be drawn:", cause);
    lose();
    retry = setTimeout(reopen, RETRY_MS);
  }

  function draw() {
    if (!runner.isRunning) return;
    requestAnimationFrame(draw);
    // Under the loading screen, a frame would only take time from the jobs that it waits for.
    if (runner.isBusy && performance.now() < deadline) return;
    try {
      if (context.isContextLost() || !runner.tell((game) => game.draw(...size()))) return;
      isWhole ||= runner.ask((game) => game.isFrameComplete()) ?? false;
      canvas.toggleAttribute("data-lost", false);
      endInterruption?.();
      endInterruption = null;
    } catch (cause) {
      fail(cause);
    }
  }

  canvas.addEventListener("webglcontextlost", lose);
  canvas.addEventListener("webglcontextrestored", reopen);
  await open().catch(blame("webgl"));
  await cue();
  deadline = performance.now() + FIRST_FRAME_PATIENCE_MS;
  draw();
  while (!isWhole && runner.isRunning && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  deadline = 0;
}
