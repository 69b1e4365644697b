// The latest roll, tumbling in for all to see. The chat is what tells a screen reader.

import type { ChatLine, Roll } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { useLapsed } from "../kit/useLapsed";
import { Outcome } from "./Outcome";

const SHOWN_MS = 7000;

export function LatestRoll() {
  const line = useView("chat").findLast(({ roll }) => roll !== null);
  return line?.roll && !line.earlier && <Card key={line.id} line={line} roll={line.roll} />;
}

function Card({ line: { name, colour, text, channel }, roll }: { line: ChatLine; roll: Roll }) {
  const t = useText();
  if (useLapsed(SHOWN_MS)) return null;
  return (
    <div className="iron bracketed roll-card" aria-hidden>
      <p className="row">
        {channel === "whisper" && <Icon name="lock" />}
        <bdi className="user-text" style={{ color: colour }}>
          {name}
        </bdi>
        <span className="note user-text">{t("rolled", { formula: text, channel })}</span>
      </p>
      <Outcome roll={roll} />
    </div>
  );
}
