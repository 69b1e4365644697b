// What a piece can look like: one of the figures, or a token cut from the player's own picture.

import { useState } from "react";
import { FileTrigger } from "react-aria-components";
import type { FigureEntry, Portrait } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Button } from "../kit/Button";
import { Swatches } from "../palette/Swatches";

interface FiguresProps {
  chosen: Portrait | null;
  /** The piece that a token is for. With none, it is for the piece tool. */
  piece: string | null;
  onFigure: (figure: FigureEntry, name: string) => void;
  onToken: () => void;
}

export function Figures({ chosen, piece, onFigure, onToken }: FiguresProps) {
  const t = useText();
  const { figures } = useView("catalogue");
  return (
    <>
      <TokenButton piece={piece} onToken={onToken} />
      <Swatches
        label={t("figures")}
        swatches={figures.map(({ id }) => ({ id, name: t("figure", { figure: id }) }))}
        chosen={chosen?.type === "figure" ? [chosen.id] : []}
        picture={(id) => <Art name={`figure/${id}`} />}
        onPress={({ id, name }) => {
          const figure = figures.find((it) => it.id === id);
          if (figure) onFigure(figure, name);
        }}
      />
    </>
  );
}

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error ?? new Error("unreadable"));
    reader.readAsDataURL(file);
  });
}

function TokenButton({ piece, onToken }: Pick<FiguresProps, "piece" | "onToken">) {
  const t = useText();
  const { request } = useClient();
  const { maxTokenFileBytes } = useView("limits");
  const [problem, setProblem] = useState<string | null>(null);

  async function make(file: File) {
    if (file.size > maxTokenFileBytes) {
      setProblem(t("token-too-large", { file: file.name, megabytes: Math.floor(maxTokenFileBytes / 2 ** 20) }));
      return;
    }
    try {
      // A file's name would tell the table more than its owner may mean to.
      request({ type: "makeToken", piece, name: t("token"), picture: await readBase64(file) });
      setProblem(null);
      onToken();
    } catch {
      setProblem(t("token-unreadable", { file: file.name }));
    }
  }

  return (
    <>
      <FileTrigger
        acceptedFileTypes={["image/png", "image/jpeg"]}
        onSelect={(files) => {
          if (files?.[0]) void make(files[0]);
        }}
      >
        <Button icon="picture">{t("token-make")}</Button>
      </FileTrigger>
      {problem && (
        <p className="problem verbatim" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
