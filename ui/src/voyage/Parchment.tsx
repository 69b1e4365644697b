// A treasure map: a drawn piece of coast on a torn sheet.

import { ProgressBar } from "react-aria-components";
import type { TreasureMap } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";

export function Parchment({ map }: { map: TreasureMap }) {
  const t = useText();
  const picture = useView("treasurePictures").find(({ id }) => id === map.id);
  return (
    <span className="parchment treasure-map">
      {picture ? <img src={picture.image} alt={t("map-of", { name: map.name })} /> : <Inking />}
    </span>
  );
}

/** The wait for a map or the chart to be drawn. */
export function Inking() {
  const t = useText();
  return (
    <ProgressBar className="row note inking" aria-label={t("inking")} isIndeterminate>
      <Icon name="quill" />
      {t("inking")}
    </ProgressBar>
  );
}
