// Tells who an event was meant for.

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
}

/** A key held with Ctrl, Alt or Command belongs to the system, never to the game. */
export function isChord(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.altKey || event.metaKey;
}

/** Text fields keep their keys from the game, and so does any panel or menu marked `data-keeps-keys`. */
export function keepsKeys(target: EventTarget | null): boolean {
  return isTextField(target) || (target instanceof Element && target.closest("[data-keeps-keys]") !== null);
}

const IME_KEY_CODE = 229;

/** Whether an input method took the key, for instance to confirm a word. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- WebKit ends the composition first, leaving only this.
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}
