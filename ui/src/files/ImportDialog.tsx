// Asks what becomes of a file that has been read: a map, a picture, or a campaign's backup.

import type { BoardSource, ImportView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { MakeForm } from "../campaign/MakeForm";
import { Preview } from "../campaign/Preview";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Vignette } from "../kit/Sprite";
import { UserText } from "../kit/UserText";
import { PictureImport } from "./PictureImport";

const THE_MAP: BoardSource = { type: "import", picture: null };

export function ImportDialog({ file, name, content, warnings }: ImportView) {
  const t = useText();
  const { request } = useClient();
  const lobby = useView("lobby");
  const isForBattle = lobby?.stage === "gathering" && lobby.mayArrange;
  const losses = warnings.length > 0 && (
    <Lines title={t("import-losses", { count: warnings.length })} lines={warnings} />
  );

  return (
    // A stray click outside must not undo the work of aligning a grid.
    <Dialog
      title={t("import-title", { content: content.type })}
      role="alertdialog"
      onClose={() => request({ type: "closeImport" })}
    >
      <p className="row note">
        <Icon name="folder" />
        <UserText>{file}</UserText>
      </p>
      {content.type === "board" && isForBattle && (
        <>
          <Preview source={THE_MAP} />
          {losses}
          <Button
            variant="primary"
            icon="swords"
            onPress={() => request({ type: "chooseMap", map: { type: "import" } })}
          >
            {t("map-use")}
          </Button>
        </>
      )}
      {content.type === "board" && !isForBattle && (
        <MakeForm source={THE_MAP} suggestion={name} offersSaves picture={<Preview source={THE_MAP} />}>
          {losses || (
            <p className="row">
              <Icon name="check" />
              {t("import-whole")}
            </p>
          )}
        </MakeForm>
      )}
      {content.type !== "board" && losses}
      {content.type === "picture" && <PictureImport name={name} picture={content} />}
      {content.type === "campaign" && <Backup name={name} boards={content.boards} />}
    </Dialog>
  );
}

function Backup({ name, boards }: { name: string; boards: string[] }) {
  const t = useText();
  const { request } = useClient();
  const isPlaying = useView("screen") === "playing";
  return (
    <>
      <div className="row">
        <Vignette of="table" />
        <UserText>{name}</UserText>
      </div>
      <Lines title={t("backup-boards", { count: boards.length })} lines={boards} />
      <p className="note">
        {t("backup-about")} {isPlaying && t("board-make-leaves")}
      </p>
      <Button variant="primary" icon="chest" onPress={() => request({ type: "restoreCampaign" })}>
        {t("restore")}
      </Button>
    </>
  );
}

/** A list that may be long. It takes the focus, so that keys can scroll it. */
function Lines({ title, lines }: { title: string; lines: string[] }) {
  return (
    <div className="part">
      <h3 className="row label ruled">{title}</h3>
      <ul className="file-lines notched verbatim" aria-label={title} tabIndex={0}>
        {lines.map((line, index) => (
          <li key={index} dir="auto">
            {line}
          </li>
        ))}
      </ul>
    </div>
  );
}
