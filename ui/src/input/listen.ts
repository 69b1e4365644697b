// Adds and removes a group of event listeners together.

type Events = GlobalEventHandlersEventMap & DocumentEventMap;

export type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => void };

/** Returns the function that stops listening. */
export function listen(target: EventTarget, listeners: Listeners, { capture = false } = {}): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) {
    // Wheel listeners on the window are passive unless told otherwise.
    target.addEventListener(type, listener, { capture, passive: false });
  }
  return () => {
    for (const [type, listener] of entries) {
      target.removeEventListener(type, listener, { capture });
    }
  };
}
