// The whole page: its providers, its global listeners, and the screen the game asks for.

import { LocalizationProvider } from "@fluent/react";
import { useEffect } from "react";
import { I18nProvider } from "react-aria-components";
import type { Client } from "./api/client";
import { ClientContext, useClient, useView } from "./api/hooks";
import { BattleScreen } from "./battle/BattleScreen";
import { FileWork } from "./files/FileWork";
import type { Language } from "./i18n/localization";
import { nameBackTab } from "./input/backTab";
import { trackDevice } from "./input/device";
import { guardAgainstBrowser } from "./input/guards";
import { learnKeyLegends } from "./input/legends";
import { watchPageSize } from "./input/pageSize";
import { trackScreenKeyboard } from "./input/screenKeyboard";
import { useShortcut } from "./input/useShortcut";
import { FailureScreen } from "./notices/FailureScreen";
import { PlayScreen } from "./play/PlayScreen";
import { TitleScreen } from "./title/TitleScreen";

interface AppProps {
  client: Client;
  language: Language;
}

export function App({ client, language }: AppProps) {
  useEffect(() => guardAgainstBrowser(), []);
  useEffect(() => nameBackTab(), []);
  useEffect(() => trackDevice(), []);
  useEffect(() => learnKeyLegends(), []);
  useEffect(() => trackScreenKeyboard(), []);
  useEffect(() => watchPageSize(client.setPageSize), [client]);

  return (
    <ClientContext value={client}>
      <LocalizationProvider l10n={language.l10n}>
        <I18nProvider locale={language.locale}>
          <CurrentScreen />
        </I18nProvider>
      </LocalizationProvider>
    </ClientContext>
  );
}

function CurrentScreen() {
  const screen = useView("screen");
  const isBattle = useView("game")?.mode === "battle";
  const failure = useView("failure");
  useShortcut("page.fullscreen", useClient().toggleFullscreen);

  if (failure) return <FailureScreen {...failure} />;
  if (screen === "starting") return null;
  return (
    <>
      {screen === "watching" || screen === "lesson" || (screen === "playing" && isBattle) ? (
        <BattleScreen key={screen} />
      ) : screen === "playing" ? (
        <PlayScreen />
      ) : (
        <TitleScreen />
      )}
      <FileWork />
    </>
  );
}
