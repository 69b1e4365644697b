// The pages of the settings.

import { useState, type ReactNode } from "react";
import { useClient, useView } from "../api/hooks";
import { PadLayout } from "../gamepad/Prompts";
import { LOCALES, ownName, useText } from "../i18n/localization";
import { PSEUDO_LOCALE } from "../i18n/pseudo";
import { contextOf } from "../input/keymap";
import { KeysDialog } from "../keys/KeysDialog";
import { Button } from "../kit/Button";
import { Slider } from "../kit/Slider";
import { Stepper } from "../kit/Stepper";
import { Switch } from "../kit/Switch";
import { Choice } from "../kit/Toggle";
import { useHasFullScreen } from "../system/useHasFullScreen";
import { useSetting } from "./useSetting";

const SCALE_STRIDE = 10;
/** 0 is no cap. */
const FRAME_CAPS = [30, 60, 120, 0];
const MOTIONS = ["system", "reduced", "full"] as const;
const VOLUMES = ["masterVolume", "musicVolume", "effectsVolume", "ambienceVolume", "interfaceVolume"] as const;
const VOLUME_STEP = 5;

export function DisplayPage() {
  const t = useText();
  const { minUiScale, maxUiScale } = useView("limits");
  const isBrowser = useView("capabilities").platform === "browser";
  const hasFullScreen = useHasFullScreen();
  const [isFullScreen, setFullScreen] = useSetting("fullScreen");
  const [scale, setScale] = useSetting("uiScale");
  const [cap, setCap] = useSetting("frameCap");
  const [isSaving, setSaving] = useSetting("batterySaver");
  const [motion, setMotion] = useSetting("motion");

  return (
    <div className="preference-list">
      {hasFullScreen && <Switch label={t("full-screen")} isSelected={isFullScreen} onChange={setFullScreen} />}
      {isBrowser ? (
        <p className="note">{t("browser-zoom-note")}</p>
      ) : (
        <Explained label={t("ui-scale")} hint={t("ui-scale-hint")}>
          <Stepper
            label={t("ui-scale")}
            value={scale}
            min={minUiScale}
            max={maxUiScale}
            stride={SCALE_STRIDE}
            onChange={setScale}
          />
        </Explained>
      )}
      <Switch label={t("battery-saver")} hint={t("battery-saver-hint")} isSelected={isSaving} onChange={setSaving} />
      {!isSaving && (
        <Explained label={t("frame-cap")} hint={t("frame-cap-hint")}>
          <Choice
            label={t("frame-cap")}
            worded
            value={String(cap)}
            onChange={(chosen) => setCap(Number(chosen))}
            options={FRAME_CAPS.map((it) => ({ value: String(it), label: t("frame-cap-choice", { cap: it }) }))}
          />
        </Explained>
      )}
      <Explained label={t("motion")} hint={t("motion-hint")}>
        <Choice
          label={t("motion")}
          worded
          value={motion}
          onChange={setMotion}
          options={MOTIONS.map((value) => ({ value, label: t("motion-choice", { motion: value }) }))}
        />
      </Explained>
    </div>
  );
}

function Explained({ label, hint, children }: { label: string; hint: string; children: ReactNode }) {
  return (
    <div className="preference">
      <div>
        {label}
        <p className="note">{hint}</p>
      </div>
      {children}
    </div>
  );
}

export function SoundPage() {
  return (
    <div className="preference-list volumes">
      {VOLUMES.map((part) => (
        <Volume key={part} part={part} />
      ))}
    </div>
  );
}

function Volume({ part }: { part: (typeof VOLUMES)[number] }) {
  const t = useText();
  const [volume, setVolume] = useSetting(part);
  return (
    <Slider
      label={t("volume", { part })}
      value={volume}
      min={0}
      max={100}
      step={VOLUME_STEP}
      format={(value) => t("per-cent", { value })}
      onChange={setVolume}
    />
  );
}

export function ControlsPage() {
  const t = useText();
  const context = contextOf(useClient().state) ?? "page";
  const [hasHints, setHints] = useSetting("hints");
  const [isBinding, setBinding] = useState(false);

  return (
    <div className="preference-list">
      <Switch label={t("hints")} hint={t("hints-hint")} isSelected={hasHints} onChange={setHints} />
      <div className="preference">
        <div>{t("keys")}</div>
        <Button icon="keyboard" onPress={() => setBinding(true)}>
          {t("keys-change")}
        </Button>
      </div>
      <div className="help">
        <PadLayout />
      </div>
      {isBinding && (
        <KeysDialog first={context === "watching" ? "battle" : context} onClose={() => setBinding(false)} />
      )}
    </div>
  );
}

/** An option cannot have the empty name that the setting has for this. */
const SYSTEM = "system";

export function LanguagePage() {
  const t = useText();
  const [language, setLanguage] = useSetting("language");
  const named = (tag: string) => ({ value: tag, label: ownName(tag) });

  return (
    <div className="stack">
      <Choice
        className="languages"
        label={t("preferences-page", { page: "language" })}
        worded
        value={language || SYSTEM}
        onChange={(chosen) => setLanguage(chosen === SYSTEM ? "" : chosen)}
        options={[
          { value: SYSTEM, label: t("language-system") },
          ...LOCALES.map(named),
          { value: PSEUDO_LOCALE, label: t("language-pseudo") },
        ]}
      />
      <p className="note">{t("language-hint")}</p>
    </div>
  );
}
