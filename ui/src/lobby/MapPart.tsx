// The map of the match to come, and the choice of another: an arena, a campaign's board or a file.

import { useState } from "react";
import type { LobbyView, MapChoice } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Part } from "../kit/Part";
import { Choice } from "../kit/Toggle";
import { useFew } from "../kit/useFew";
import { UserText } from "../kit/UserText";

const BOARDS_AT_A_TIME = 12;

function Picture({ image }: { image: string | null | undefined }) {
  return <span className="cover">{image ? <img src={image} alt="" /> : <Icon name="chart" />}</span>;
}

function MapPicture({ of }: { of: string }) {
  return <Picture image={useView("mapPictures").find(({ id }) => id === of)?.image} />;
}

export function MapPart({ lobby: { map, mayArrange } }: { lobby: LobbyView }) {
  const t = useText();
  const { request } = useClient();
  const [isChoosing, setChoosing] = useState(false);
  const { arena, name, width, height, hasShips, busy } = map;

  return (
    <Part title={t("map")} level={2}>
      <div className="row chosen-map" aria-busy={busy}>
        <MapPicture of="chosen" />
        <div className="grow">
          <UserText>{arena ? t("arena", { arena }) : name}</UserText>
          <p className="note">{busy ? t("map-busy") : t("map-size", { width, height, ships: String(hasShips) })}</p>
          {mayArrange && (
            <div className="row">
              <Button className="grow" onPress={() => setChoosing(true)}>
                {t("map-choose")}
              </Button>
              {arena && (
                <IconButton
                  icon="dice"
                  label={t("map-another")}
                  onPress={() => request({ type: "chooseMap", map: { type: "arena", kind: arena, seed: null } })}
                />
              )}
            </div>
          )}
        </div>
      </div>
      {isChoosing && mayArrange && <MapDialog onClose={() => setChoosing(false)} />}
    </Part>
  );
}

function MapDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const { arenas } = useView("armoury");
  const campaigns = useView("saves").filter(({ gameMaster }) => gameMaster);
  const listed = useView("campaignBoards");
  const { few, more } = useFew(listed?.boards ?? [], BOARDS_AT_A_TIME);

  function choose(map: MapChoice) {
    request({ type: "chooseMap", map });
    onClose();
  }

  return (
    <Dialog title={t("map-choose")} onClose={onClose} wide>
      <Part title={t("arenas")}>
        <div className="map-offers">
          {arenas.map((kind) => (
            <Button key={kind} onPress={() => choose({ type: "arena", kind, seed: null })}>
              <MapPicture of={kind} />
              {t("arena", { arena: kind })}
            </Button>
          ))}
        </div>
      </Part>
      <Part title={t("map-own")}>
        <p className="note">{t("map-own-about")}</p>
        {campaigns.length > 0 && (
          <Choice
            className="map-campaigns"
            label={t("map-campaigns")}
            worded
            value={listed?.save ?? null}
            options={campaigns.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(save) => request({ type: "listBoards", save })}
          />
        )}
        {listed && (
          <div className="map-offers">
            {few.map(({ id, name, image }) => (
              <Button key={id} onPress={() => choose({ type: "campaign", save: listed.save, board: id })}>
                <Picture image={image} />
                <UserText>{name}</UserText>
              </Button>
            ))}
          </div>
        )}
        {more}
        <Button
          icon="folder"
          onPress={() => {
            request({ type: "chooseImport" });
            onClose();
          }}
        >
          {t("open-map")}
        </Button>
      </Part>
    </Dialog>
  );
}
