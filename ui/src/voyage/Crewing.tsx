// Who shares the player's ship, and the ways to change posts or go.

import type { CrewView, RosterEntry } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Portrait } from "../kit/Sprite";

export function Crewing({ crew, roster }: { crew: CrewView; roster: RosterEntry[] }) {
  const t = useText();
  const { request } = useClient();
  const hands = [crew.helm, ...crew.gunners].flatMap((id) => roster.find((player) => player.id === id) ?? []);

  return (
    <section className="iron plate crewing" aria-label={t("crewing")}>
      <ul className="grow hands">
        {hands.map(({ id, name, avatar, colour }) => {
          const post = id === crew.helm ? "helm" : "guns";
          return (
            <li key={id}>
              <span role="img" aria-label={t("crewing-post", { name, post })}>
                <Portrait avatar={avatar} colour={colour} />
                {post === "helm" && <Icon name="wheel" />}
              </span>
            </li>
          );
        })}
      </ul>
      {crew.mayTakeHelm && (
        <Button icon="wheel" className="captioned" onPress={() => request({ type: "takeHelm" })}>
          {t("take-helm")}
        </Button>
      )}
      {crew.mayLeave && (
        <Button icon="ship" className="captioned" onPress={() => request({ type: "leaveCrew" })}>
          {t("leave-crew")}
        </Button>
      )}
    </section>
  );
}
