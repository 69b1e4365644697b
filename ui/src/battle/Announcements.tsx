// What the match announces: the countdown to a round, who won it, stand-ins, and the order in hand.

import type { MatchView, SideView } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { useLapsed } from "../kit/useLapsed";
import { teamName } from "./Emblem";

const SHOWN_MS = 8000;

export function Announcements() {
  const t = useText();
  const contest = useView("contest");
  const armed = useView("orders")?.armed;
  const lobby = useView("lobby");
  const isLive = lobby?.stage === "playing";

  return (
    <div className="news-group news-state" aria-live="polite">
      {contest?.phase === "countdown" && <Opening {...contest} />}
      {contest?.phase === "interval" && <RoundEnd {...contest} />}
      {isLive && contest?.sides.map((side, number) => isStoodInFor(side) && <StandIn key={number} name={side.name} />)}
      {isLive && lobby.slot === null && <Passing icon="eye" words={t("spectating")} />}
      {armed && (
        <p className="iron aiming">
          <span className="desktop-only">{t("aim", { order: armed, device: "desktop" })}</span>
          <span className="touch-only">{t("aim", { order: armed, device: "touch" })}</span>
        </p>
      )}
    </div>
  );
}

function isStoodInFor(side: SideView): side is SideView & { name: string } {
  return side.name !== null && side.bot !== null && !side.resigned;
}

function StandIn({ name }: { name: string }) {
  const t = useText();
  return <Passing icon="robot" words={t("stand-in-for", { name })} />;
}

function Passing({ icon, words }: { icon: "eye" | "robot"; words: string }) {
  if (useLapsed(SHOWN_MS)) return null;
  return (
    <p className="iron row strip">
      <Icon name={icon} />
      {words}
    </p>
  );
}

function Opening({ round, format, countdown }: MatchView) {
  const t = useText();
  return (
    <div className="iron bracketed call">
      <p className="heading">{t("round-number", { round })}</p>
      <p className="note">{t("match-goal", { format })}</p>
      {countdown !== null && <p className="call-count">{t("number", { value: countdown })}</p>}
    </div>
  );
}

function RoundEnd({ rounds, sides }: MatchView) {
  const t = useText();
  const last = rounds.at(-1);
  if (!last) return null;
  return (
    <div className="iron bracketed call">
      <p className="heading">
        {last.winner === null ? t("round-drawn") : t("round-won", { name: teamName(t, sides, last.winner) })}
      </p>
      <p className="note">{t("verdict", { verdict: last.verdict })}</p>
    </div>
  );
}
