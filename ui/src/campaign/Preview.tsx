// The game's picture of a board that is not made yet.

import { useEffect } from "react";
import type { BoardSource } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import { finePrint, word } from "../notices/wording";

/** Keeps `ViewModel.preview` about this source. There is one preview, so one caller at a time. */
export function usePreviewOf(source: BoardSource) {
  const { request } = useClient();
  // As text, so that an equal source asks for nothing.
  const text = JSON.stringify(source);
  useEffect(() => request({ type: "previewBoard", source: JSON.parse(text) as BoardSource }), [request, text]);
  useEffect(() => () => request({ type: "previewBoard", source: null }), [request]);
}

export function Preview({ source }: { source: BoardSource }) {
  const t = useText();
  const preview = useView("preview");
  usePreviewOf(source);

  return (
    <div className="cover notched preview">
      {preview?.image ? (
        <img src={preview.image} alt={t("preview")} />
      ) : (
        <Icon name={preview?.refusal ? "warning" : "hourglass"} />
      )}
      <Verdict />
    </div>
  );
}

/** How large the previewed board would be, or why it cannot be made. */
export function Verdict() {
  const t = useText();
  const preview = useView("preview");
  if (!preview) return null;
  const { width, height, refusal } = preview;

  return refusal ? (
    <p className="verdict" role="alert">
      {word(t, refusal)} <bdi>{finePrint(refusal)}</bdi>
    </p>
  ) : (
    <p className="verdict">{t("board-size", { width, height })}</p>
  );
}
