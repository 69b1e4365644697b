// Starts the page in a browser. It is small, and shows progress while the rest arrives.

import startDecoder from "brotli-dec-wasm/web";
import decoderUrl from "brotli-dec-wasm/web/bg.wasm?url";
import init from "skerry-wasm";
import url from "skerry-wasm/skerry.bin?url";
import { fetchWhole, unpack } from "./download";
import { takePassport } from "./guest/passport";
import { claimTab } from "./guest/tabs";
import type { Runner } from "./runner";
import { t } from "./text";
import { blame, showElsewhere, showTrouble, Trouble } from "./trouble";

/** The share of the bar that the download fills. Drawing the first frame fills the rest. */
const DOWNLOAD_SHARE = 0.9;
/** A module with one SIMD instruction, the newest kind that the game's has. */
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

function part(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

function showProgress(share: number) {
  const total = PACKED_BYTES / 1e6;
  part("loading").style.setProperty("--done", String(share * DOWNLOAD_SHARE));
  part("loading-bar").setAttribute("aria-valuenow", (100 * share * DOWNLOAD_SHARE).toFixed());
  part("loading-stage").textContent =
    share < 1 ? t("loading-download", { done: share * total, total }) : t("loading-start");
}

function canRunWasm() {
  return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_MODULE));
}

/** Of all that the page leans on, these came last to Chrome and to Firefox. */
function isRecent() {
  return "toSorted" in Array.prototype && "Segmenter" in Intl;
}

/** The renderer is given this same context when it asks for one. */
function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  let refusal: string | undefined;
  canvas.addEventListener("webglcontextcreationerror", (event) => {
    refusal = (event as WebGLContextEvent).statusMessage;
  });
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) throw new Trouble("webgl", refusal);
  // Without this, a lost context is never restored.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  return context;
}

async function loadGame() {
  // As plain bytes, which any host's type for the file will do for.
  const decoder = fetchWhole(decoderUrl).then((response) => response.arrayBuffer());
  const [packed] = await Promise.all([fetchWhole(url), startDecoder({ module_or_path: decoder })]);
  await init({ module_or_path: unpack(packed, PACKED_BYTES, showProgress) });
}

async function start() {
  if (!canRunWasm()) throw new Trouble("wasm");
  if (!isRecent()) throw new Trouble("age");
  const passport = takePassport();
  let runner: Runner | undefined;
  const turn = claimTab(async (maySave) => {
    showElsewhere();
    await runner?.stop(maySave);
  });
  showProgress(0);
  const arriving = Promise.all([import("./play"), loadGame()]).catch(blame("download"));
  const canvas = part("world") as HTMLCanvasElement;
  const opening = Promise.resolve(canvas).then(openContext);
  const [[{ play }], context] = await Promise.all([arriving, opening, turn]);
  if (document.documentElement.dataset.phase !== "loading") return;
  await play({ root: part("root"), canvas, context, passport, onRunner: (made) => (runner = made) });
  part("loading").style.setProperty("--done", "1");
}

start().catch((cause: unknown) => {
  console.error(cause);
  showTrouble(cause instanceof Trouble ? cause : new Trouble("crash", cause));
});
