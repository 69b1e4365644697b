// Plays the game's mixed sound as short buffers laid end to end, which needs no secure context.

import { listen } from "../input/listen";
import type { Runner } from "./runner";

const BUFFER_FRAMES = 1024;
/** How far ahead sound is queued, in seconds. It grows on a device whose frames outlast it. */
const LEAD = { least: 0.08, most: 0.4, growth: 1.3, decay: 0.9997 };
const TOP_UP_MS = 15;

function queueSound(runner: Runner, context: AudioContext) {
  const { sampleRate } = context;
  const samples = new Float32Array(2 * BUFFER_FRAMES);
  let [nextFrame, lead] = [0, LEAD.least];

  setInterval(() => {
    if (context.state !== "running") return;
    const now = context.currentTime;
    if (nextFrame < now * sampleRate) {
      if (nextFrame > 0) lead = Math.min(lead * LEAD.growth, LEAD.most);
      nextFrame = Math.ceil(now * sampleRate) + BUFFER_FRAMES;
    }
    lead = Math.max(lead * LEAD.decay, LEAD.least);
    for (; runner.isRunning && nextFrame < (now + lead) * sampleRate; nextFrame += BUFFER_FRAMES) {
      runner.ask((game) => game.fillSound(samples));
      const buffer = new AudioBuffer({ length: BUFFER_FRAMES, numberOfChannels: 2, sampleRate });
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < BUFFER_FRAMES; frame++) channel[frame] = samples[2 * frame + side] ?? 0;
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(nextFrame / sampleRate);
    }
  }, TOP_UP_MS);
}

/** Browsers let sound begin, and go on after a phone call, only at a touch or a key. */
export function playSound(runner: Runner) {
  let context: AudioContext | null | undefined;

  function open(): AudioContext | null {
    try {
      const opened = new AudioContext({ sampleRate: runner.ask((game) => game.openSound()) });
      queueSound(runner, opened);
      return opened;
    } catch (cause) {
      console.info("There is no sound:", cause);
      return null;
    }
  }

  function follow() {
    const change = document.hidden ? context?.suspend() : context?.state !== "running" ? context?.resume() : null;
    change?.catch(() => undefined);
  }

  function onTouch() {
    if (context === undefined) context = open();
    follow();
  }

  listen(window, { pointerup: onTouch, touchend: onTouch, keydown: onTouch }, { capture: true });
  document.addEventListener("visibilitychange", follow);
}
