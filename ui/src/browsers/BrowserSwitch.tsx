// The switch that serves the game to friends without the app, and why it is not working, if so.

import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Switch } from "../kit/Switch";
import { finePrint, word } from "../notices/wording";
import { useSetting } from "../settings/useSetting";

export function BrowserSwitch({ hosting }: { hosting: boolean }) {
  const t = useText();
  const [isOn, setOn] = useSetting("letBrowsersJoin");
  const { problem } = useView("browsers");
  if (!useView("capabilities").host) return null;

  return (
    <div>
      <Switch
        label={t("let-browsers-join")}
        hint={t("let-browsers-join-hint", { role: hosting ? "host" : "guest" })}
        isSelected={isOn}
        onChange={setOn}
      />
      <div aria-live="polite">
        {problem && <p className="problem">{word(t, problem)}</p>}
        {problem && finePrint(problem) && <p className="note verbatim">{finePrint(problem)}</p>}
      </div>
    </div>
  );
}
