// What has just happened: a fanfare for the player's latest triumph, and a line for each of the rest.

import type { News } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Gold } from "./Gold";
import { artOf, isTriumph, wordNews } from "./newsWording";

/** More would hide the world. */
const MAX_LINES = 3;

export function Tidings() {
  const t = useText();
  const news = useView("news");
  const triumph = news.filter(isTriumph).at(-1);
  // The player's own sinking has the whole screen.
  const lines = news.filter((it) => it !== triumph && !(it.yours && it.what === "sunk")).slice(-MAX_LINES);

  return (
    <div className="news-group news-state" role="log" aria-label={t("news")}>
      {triumph && <Triumph key={triumph.id} {...triumph} />}
      {lines.map((it) => (
        <Tiding key={it.id} {...it} />
      ))}
    </div>
  );
}

function Triumph(news: News) {
  const t = useText();
  return (
    <div className="iron bracketed row triumph">
      <span className="glory">
        <Art name={artOf(news)} />
      </span>
      <div className="grow">
        <p className="heading">{t("triumph", { what: news.what })}</p>
        <p className="note">{wordNews(t, news)}</p>
        {news.gold > 0 && <Gold amount={news.gold} isGain />}
      </div>
    </div>
  );
}

export function Tiding(news: News) {
  const t = useText();
  return (
    <p className="iron row tiding">
      <Art name={artOf(news)} />
      <span className="grow">{wordNews(t, news)}</span>
      {news.yours && news.gold > 0 && <Gold amount={news.gold} isGain />}
    </p>
  );
}
