// Answers after as many milliseconds as it was last told. A hidden tab slows its own timers to one a
// second or worse, but not its workers'.

let timer: ReturnType<typeof setTimeout> | undefined;

addEventListener("message", ({ data }: MessageEvent<number>) => {
  clearTimeout(timer);
  timer = setTimeout(() => postMessage(null), data);
});
