// Writes a board to a file: each format with what it is for, and its options.

import { useState } from "react";
import { RadioButton, RadioField, RadioGroup } from "react-aria-components";
import type { BoardView, PngOptions } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { Cover } from "../campaign/Cover";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Switch } from "../kit/Switch";
import { UserText } from "../kit/UserText";
import { useSharesFiles } from "../system/useSharesFiles";
import { PngSettings } from "./PngSettings";
import { posterSize } from "./poster";

const FORMATS = ["png", "uvtt", "tmx", "tmj", "heights", "skerry", "atlas"] as const;

const FIRST_PNG: PngOptions = {
  area: null,
  scale: 1,
  topDown: false,
  grid: false,
  pieces: true,
  clouds: false,
  roofs: true,
  background: true,
};

interface ExportDialogProps {
  board: Pick<BoardView, "id" | "name" | "width" | "height">;
  onClose: () => void;
}

export function ExportDialog({ board, onClose }: ExportDialogProps) {
  const t = useText();
  const { request } = useClient();
  const { maxPosterSide } = useView("limits");
  const isGameMaster = useView("campaign") !== null;
  const isInHand = useView("table")?.board === board.id;
  const marked = useView("editor")?.selection ?? null;
  const selection = isInHand ? marked : null;
  const path = useSavedPath();
  const isShared = useSharesFiles();
  const [format, setFormat] = useState<(typeof FORMATS)[number]>("png");
  const [png, setPng] = useState({ ...FIRST_PNG, area: selection });
  const [forPlayers, setForPlayers] = useState(!isGameMaster);
  const size = posterSize(board, png);
  const isTooLarge = format === "png" && Math.max(size.width, size.height) > maxPosterSide;

  function save() {
    if (format === "atlas") {
      request({ type: "exportAtlas" });
    } else {
      const chosen = format === "png" ? { type: format, ...png } : { type: format };
      request({ type: "exportBoard", board: isGameMaster ? board.id : null, format: chosen, forPlayers });
    }
  }

  return (
    <Dialog title={t("export")} wide onClose={onClose}>
      <div className="exporting">
        <RadioGroup
          className="picks formats"
          aria-label={t("formats")}
          value={format}
          onChange={(value) => setFormat(FORMATS.find((known) => known === value) ?? format)}
        >
          {FORMATS.map((format) => (
            <RadioField key={format} value={format}>
              <RadioButton className="pick notched focusable">
                {t("format", { format })}
                <span className="note">{t("format-use", { format })}</span>
              </RadioButton>
            </RadioField>
          ))}
        </RadioGroup>
        <div className="stack">
          {format !== "atlas" && (
            <div className="row exported-board">
              {isGameMaster && <Cover board={board.id} />}
              <div className="grow">
                <UserText>{board.name}</UserText>
                <p className="note">{t("board-size", { width: board.width, height: board.height })}</p>
              </div>
            </div>
          )}
          {format === "png" ? (
            <>
              <PngSettings board={board} selection={selection} options={png} onChange={setPng} />
              <p className={`png-size ${isTooLarge ? "problem" : "note"}`} role="status">
                {png.topDown ? t("png-size", { ...size }) : t("png-size-about", { ...size })}{" "}
                {isTooLarge && t("png-too-large", { max: maxPosterSide })}
              </p>
            </>
          ) : (
            <p>{t("format-about", { format })}</p>
          )}
          {format !== "atlas" && isGameMaster && (
            <Switch
              label={t("for-players")}
              hint={t("for-players-hint")}
              isSelected={forPlayers}
              onChange={setForPlayers}
            />
          )}
          <Button variant="primary" icon="export" className="export-button" isDisabled={isTooLarge} onPress={save}>
            {isShared ? t("share-file") : t("export-save")}
          </Button>
        </div>
      </div>
      {path && !isShared && (
        <p className="row">
          <Icon name="check" />
          <span className="grow verbatim">{t("export-saved", { path })}</span>
        </p>
      )}
      <p className="note">{t("export-licence")}</p>
    </Dialog>
  );
}

/** Where the latest file went since the caller appeared. It outlasts the notice that told of it. */
function useSavedPath(): string | null {
  const latest = useView("notices")
    .flatMap(({ id, notice }) => (notice.code === "file-saved" ? { id, path: notice.path } : []))
    .at(-1);
  const [seen, setSeen] = useState<{ id: number; path: string | null }>({ id: latest?.id ?? -1, path: null });
  if (latest && latest.id > seen.id) setSeen(latest);
  return seen.path;
}
