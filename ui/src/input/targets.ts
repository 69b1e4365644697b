// Tells who an event was meant for.

export function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
}

/** A key held with Ctrl, Alt or Command belongs to the system, unless the game claims it. */
export function isChord(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.altKey || event.metaKey;
}

export function isCommand(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  return (event.ctrlKey && !event.altKey) || event.metaKey;
}

/** Browsers match a shortcut by its character, or by its place where that is not Latin. */
export function shortcutLetter({ key, code }: KeyboardEvent): string {
  const isAscii = /^[ -~]+$/.test(key);
  return (isAscii ? key : code.replace("Key", "")).toLowerCase();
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
