// Files in a browser: picked or dropped on the way in, and downloaded on the way out.

import { zipSync } from "fflate";
import { Bundle } from "skerry-wasm";
import { listen } from "../input/listen";
import type { Runner } from "./runner";

/** Long enough for the player to answer the browser's question of where it should go. */
const DOWNLOAD_LIFE_MS = 120_000;

export function saveFiles(name: string, names: string[], contents: Uint8Array<ArrayBuffer>[]) {
  const folder = Object.fromEntries(contents.map((bytes, index) => [names[index] ?? name, bytes]));
  const parts = contents.length > 1 ? [zipSync(folder, { level: 1 })] : contents;
  // With any other type, some browsers add an extension of their own.
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

async function open(runner: Runner, files: File[]) {
  if (files.length === 0 || !runner.isRunning) return;
  const bundle = new Bundle();
  // The limit is on all of them together too, since they are all held in memory.
  let room = Bundle.limit();
  for (const file of files.toSorted((one, other) => one.size - other.size)) {
    room -= file.size;
    try {
      if (room < 0) bundle.addOversized(file.name, Bundle.limit() - room);
      else bundle.add(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      bundle.addUnread(file.name, error instanceof Error ? error.message : String(error));
    }
  }
  runner.tell((game) => game.openFiles(bundle));
}

export class Picker {
  /** It has no filter: a file is known by its content, and phones bar every type that they do not know. */
  readonly #input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  isOpen = false;

  constructor(runner: Runner) {
    const close = () => {
      this.isOpen = false;
      void open(runner, [...(this.#input.files ?? [])]);
      this.#input.value = "";
    };
    this.#input.addEventListener("change", close);
    this.#input.addEventListener("cancel", close);
    // iOS forgets an input that is not in the page.
    document.body.append(this.#input);
  }

  show() {
    this.isOpen = true;
    this.#input.click();
  }
}

export function acceptDrops(runner: Runner) {
  /** A drag enters the next element before it leaves the last. */
  let depth = 0;
  function hover(event: DragEvent, to: number) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    depth = Math.max(to, 0);
    runner.tell((game) => game.hoverFile(depth > 0));
  }
  listen(
    window,
    {
      dragenter: (event) => hover(event, depth + 1),
      dragleave: (event) => hover(event, depth - 1),
      drop: (event) => {
        hover(event, 0);
        void open(runner, [...(event.dataTransfer?.files ?? [])]);
      },
    },
    { capture: true },
  );
}
