// Adds and removes a group of event listeners together.

interface PadEvents {
  gamepadconnected: GamepadEvent;
  /** A button that stands for one of the page's actions in the key map. */
  padaction: CustomEvent<string>;
  /** The stick's tilt times the seconds that it lasted, and steps of zoom. */
  padpan: CustomEvent<{ x: number; y: number; zoom: number }>;
}

type Events = GlobalEventHandlersEventMap & WindowEventHandlersEventMap & DocumentEventMap & PadEvents;

type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => void };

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
