// A back end that records what the page sends, and shows it whatever a test says.

import type { Backend } from "../api/backend";
import type { InputEvent, Patch, Request, ViewModel, ViewUpdate } from "../api/generated";

export class FakeBackend implements Backend {
  readonly requests: Request[] = [];
  readonly batches: InputEvent[][] = [];
  readonly windowCalls: string[] = [];
  readonly pageSizes: [number, number][] = [];
  #onView?: (updates: ViewUpdate[]) => void;
  #onGraphics?: (cause: string | null) => void;

  get events(): InputEvent[] {
    return this.batches.flat();
  }

  show(parts: Partial<ViewModel>) {
    this.#onView?.(Object.entries(parts).map(([name, part]) => ({ [name]: part }) as ViewUpdate));
  }

  patch(patch: Patch) {
    this.#onView?.([{ patch }]);
  }

  reportGraphics(cause: string | null) {
    this.#onGraphics?.(cause);
  }

  watchView(listener: (updates: ViewUpdate[]) => void) {
    this.#onView = listener;
    return Promise.resolve();
  }

  watchGraphics(listener: (cause: string | null) => void) {
    this.#onGraphics = listener;
    return Promise.resolve();
  }

  request(request: Request) {
    return record(this.requests, request);
  }

  input(events: InputEvent[]) {
    return record(this.batches, events);
  }

  setPageSize(width: number, height: number) {
    return record(this.pageSizes, [width, height]);
  }

  toggleFullscreen() {
    return record(this.windowCalls, "toggleFullscreen");
  }

  quit() {
    return record(this.windowCalls, "quit");
  }
}

function record<Call>(calls: Call[], call: Call): Promise<void> {
  calls.push(call);
  return Promise.resolve();
}
