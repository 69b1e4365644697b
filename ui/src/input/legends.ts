// What is printed on each letter key. WebKit cannot be asked for the keyboard's layout,
// so this starts from QWERTY and learns from the keys that are pressed.

import { listen } from "./listen";
import { isChord } from "./targets";

const LETTER_KEY = /^Key([A-Z])$/;

const learnt = new Map<string, string>();
const listeners = new Set<() => void>();

export const keyLegends = {
  of: (code: string) => learnt.get(code) ?? LETTER_KEY.exec(code)?.[1],
  subscribe: (listener: () => void) => {
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
    };
  },
};

export function learnKeyLegends(): () => void {
  const stopListening = listen(
    window,
    {
      keydown(event) {
        if (!LETTER_KEY.test(event.code) || event.key.length !== 1 || isChord(event)) return;
        learnt.set(event.code, event.key.toUpperCase());
        for (const listener of listeners) listener();
      },
    },
    { capture: true },
  );
  return () => {
    stopListening();
    learnt.clear();
  };
}
