// Makes a board of the land round the player in Explore.

import { useState } from "react";
import type { BoardSource } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Dialog } from "../kit/Dialog";
import { SizeFields } from "./Fields";
import { MakeForm } from "./MakeForm";
import { Preview } from "./Preview";

export function CutDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { width, height } = useView("catalogue").recipe;
  const place = useView("place");
  const isImporting = useView("import") !== null;
  const [size, setSize] = useState({ width, height });
  const source: BoardSource = { type: "here", ...size };

  if (isImporting) return null;
  return (
    <Dialog title={t("cut")} wide onClose={onClose}>
      <MakeForm source={source} suggestion={place?.name} offersSaves picture={<Preview source={source} />}>
        <p>{t("cut-about")}</p>
        <SizeFields size={size} onChange={setSize} />
      </MakeForm>
    </Dialog>
  );
}
