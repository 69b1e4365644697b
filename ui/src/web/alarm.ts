// Calls one function, at once or after a time, whether or not the tab is in view.

export class Alarm {
  readonly #onRing: () => void;
  /** A message comes sooner than any timer, and still lets the browser draw first. */
  readonly #channel = new MessageChannel();
  readonly #worker = new Worker(new URL("./alarm.worker.ts", import.meta.url));
  #timer?: ReturnType<typeof setTimeout>;
  #isRinging = false;

  constructor(onRing: () => void) {
    this.#onRing = onRing;
    this.#worker.onmessage = this.ring;
    this.#channel.port1.onmessage = () => {
      this.#isRinging = false;
      this.#onRing();
    };
  }

  readonly ring = () => {
    if (!this.#isRinging) this.#channel.port2.postMessage(null);
    this.#isRinging = true;
  };

  /** It replaces the time that was set before. */
  set(milliseconds: number) {
    clearTimeout(this.#timer);
    const wait = Math.ceil(milliseconds);
    if (wait === 0) {
      this.ring();
      return;
    }
    this.#timer = setTimeout(this.ring, wait);
    if (document.hidden) this.#worker.postMessage(wait);
  }
}
