// One tab plays at a time, since all have the same key and the same saves. The latest takes over.

const CHANNEL = "skerry-tabs";
/** How long a new tab listens for an older one. It is loading the game meanwhile. */
const ANSWER_WAIT_MS = 200;
/** How long it then waits for that one to save. */
const SAVE_WAIT_MS = 5000;

type Word = { type: "claim"; at: number } | { type: "saving" } | { type: "saved" };

/**
 * Resolves once any other tab has saved and stopped. When a later tab asks the same, `giveWay` must stop the game. It
 * may not save if it hears late, as a frozen tab does: the other has played on since.
 */
export function claimTab(giveWay: (maySave: boolean) => Promise<void>): Promise<void> {
  const channel = new BroadcastChannel(CHANNEL);
  const say = (word: Word) => channel.postMessage(word);
  const claimed = Date.now();

  return new Promise((proceed) => {
    let timer = setTimeout(proceed, ANSWER_WAIT_MS);
    channel.onmessage = ({ data: word }: MessageEvent<Word>) => {
      if (word.type === "claim") {
        if (word.at < claimed) return;
        channel.onmessage = null;
        say({ type: "saving" });
        void giveWay(Date.now() - word.at < SAVE_WAIT_MS).finally(() => {
          say({ type: "saved" });
          channel.close();
        });
      } else {
        clearTimeout(timer);
        timer = setTimeout(proceed, word.type === "saving" ? SAVE_WAIT_MS : 0);
      }
    };
    say({ type: "claim", at: claimed });
  });
}
