// Says why the game cannot be played, and what to try.

import type { Failure } from "../api/client";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";

export function FailureScreen({ kind, cause }: Failure) {
  const t = useText();
  const { quit } = useClient();
  const { title, explanation, remedies } = {
    graphics: {
      title: t("graphics-title"),
      explanation: t("graphics-explanation"),
      remedies: [t("graphics-try-driver"), t("graphics-try-linux"), t("graphics-try-remote")],
    },
    connection: {
      title: t("connection-title"),
      explanation: t("connection-explanation"),
      remedies: [t("connection-try-restart")],
    },
  }[kind];

  return (
    <main className="scrim failure">
      <div className="chart dialog stack" role="alert" data-wide>
        <h1 className="heading">{title}</h1>
        <p>{explanation}</p>
        <h2 className="label">{t("failure-remedies")}</h2>
        <ul>
          {remedies.map((remedy) => (
            <li key={remedy}>{remedy}</li>
          ))}
        </ul>
        <h2 className="label">{t("failure-cause")}</h2>
        <p className="note verbatim">{cause}</p>
        <Button variant="primary" onPress={quit}>
          {t("quit")}
        </Button>
      </div>
    </main>
  );
}
