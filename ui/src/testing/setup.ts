// Fills the gaps in jsdom, and clears up after each test.

import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { afterEach, vi } from "vitest";

configure({ asyncUtilTimeout: 20_000 });

// A roomy window with a mouse.
window.matchMedia = (query) =>
  Object.assign(new EventTarget(), { matches: query.startsWith("(min-width") }) as MediaQueryList;
Element.prototype.setPointerCapture = () => undefined;
window.ResizeObserver = class {
  observe = vi.fn();
  unobserve = vi.fn();
  disconnect = vi.fn();
};
HTMLCanvasElement.prototype.getContext = () => null;
window.PointerEvent = class extends MouseEvent {
  constructor(type: string, init: PointerEventInit = {}) {
    super(type, init);
    const { pointerId = 0, pointerType = "", isPrimary = false, width = 1, height = 1 } = init;
    for (const [name, value] of Object.entries({ pointerId, pointerType, isPrimary, width, height })) {
      Object.defineProperty(this, name, { value, configurable: true });
    }
  }
} as typeof PointerEvent;

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  localStorage.clear();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
