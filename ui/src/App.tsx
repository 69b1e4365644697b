// The whole page: its providers, its global listeners, and the screen the game asks for.

import { LocalizationProvider } from "@fluent/react";
import { useEffect, useMemo } from "react";
import { I18nProvider } from "react-aria-components";
import type { Client } from "./api/client";
import { ClientContext, useClient, useView } from "./api/hooks";
import { BattleScreen } from "./battle/BattleScreen";
import { FileWork } from "./files/FileWork";
import { watchGamepads } from "./gamepad/gamepads";
import { MenuPrompts } from "./gamepad/Prompts";
import { chooseLanguage } from "./i18n/localization";
import { nameBackTab } from "./input/backTab";
import { trackDevice } from "./input/device";
import { guardAgainstBrowser } from "./input/guards";
import { learnKeyLegends } from "./input/legends";
import { watchPageSize } from "./input/pageSize";
import { useShortcut } from "./input/useShortcut";
import { soundArrivals } from "./notices/cues";
import { FailureScreen } from "./notices/FailureScreen";
import { PlayScreen } from "./play/PlayScreen";
import { useAppearance } from "./settings/useAppearance";
import { watchBackButton } from "./system/back";
import { useInsets } from "./system/useInsets";
import { TitleScreen } from "./title/TitleScreen";

interface AppProps {
  client: Client;
  /** The system's, the most wanted first. */
  languages: readonly string[];
  /** Told of a message that is missing, or lacks a value. */
  onTextError?: (error: Error) => void;
}

export function App({ client, ...text }: AppProps) {
  useEffect(() => guardAgainstBrowser(), []);
  useEffect(() => nameBackTab(), []);
  useEffect(() => trackDevice(), []);
  useEffect(() => learnKeyLegends(), []);
  useEffect(() => watchPageSize(client.setPageSize), [client]);
  useEffect(() => watchGamepads(client), [client]);
  useEffect(() => watchBackButton(client), [client]);
  useEffect(() => soundArrivals(client), [client]);

  return (
    <ClientContext value={client}>
      <Localised {...text} />
    </ClientContext>
  );
}

function Localised({ languages, onTextError }: Omit<AppProps, "client">) {
  const chosen = useView("settings").language;
  const { locale, l10n } = useMemo(
    () => chooseLanguage(chosen ? [chosen, ...languages] : languages, onTextError),
    [chosen, languages, onTextError],
  );
  useAppearance(locale);
  useInsets();

  return (
    <LocalizationProvider l10n={l10n}>
      <I18nProvider locale={locale}>
        <CurrentScreen />
        <MenuPrompts />
      </I18nProvider>
    </LocalizationProvider>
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
