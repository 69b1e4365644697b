// The controls of a replay: play and pause, speed, the timeline, and taking over.

import { useState } from "react";
import type { PlaybackView, Skill } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { clock } from "../battle/clock";
import { Emblem, sideName } from "../battle/Emblem";
import { SKILLS } from "../battle/skills";
import { useText } from "../i18n/localization";
import { ActionKey } from "../input/Keycap";
import { useShortcut } from "../input/useShortcut";
import { actionName } from "../keys/names";
import { Button, IconButton } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import type { IconName } from "../kit/icons";
import { Part } from "../kit/Part";
import { Slider } from "../kit/Slider";
import { Choice } from "../kit/Toggle";
import { UserText } from "../kit/UserText";
import { Caveats } from "./Caveats";

const SKIP_SECONDS = 10;

/** `enabled` says whether the page's keys work. */
export function PlaybackBar({ enabled }: { enabled: boolean }) {
  const playback = useView("playback");
  return playback && <Bar {...playback} enabled={enabled} />;
}

function Bar({
  tick,
  ticks,
  playing,
  speed,
  seeking,
  cut,
  approximate,
  takeable,
  enabled,
}: PlaybackView & { enabled: boolean }) {
  const t = useText();
  const { request } = useClient();
  const { speeds, ticksPerSecond } = useView("armoury");
  const [isTaking, setTaking] = useState(false);
  const seek = (to: number) => request({ type: "seek", tick: Math.max(0, Math.min(ticks, to)) });
  const skip = (way: 1 | -1) => () => seek(tick + way * SKIP_SECONDS * ticksPerSecond);
  const pace = (to: number | undefined) => () => to !== undefined && request({ type: "setSpeed", speed: to });
  const length = Math.max(1, Math.ceil(ticks / ticksPerSecond));
  const keyed = { enabled: enabled && !isTaking };

  return (
    <section className="iron bracketed playback" aria-label={t("playback")} aria-busy={seeking}>
      <div className="timeline">
        <Slider
          label={t("timeline")}
          value={tick === ticks ? length : Math.floor(tick / ticksPerSecond)}
          min={0}
          max={length}
          format={(seconds) => t("share", { part: clock(seconds), whole: clock(length) })}
          onChange={(seconds) => seek(seconds * ticksPerSecond)}
        />
        <p className="timeline-caveats">
          <Caveats {...{ cut, approximate }} />
        </p>
      </div>
      <div className="plate">
        <Control {...keyed} name="back" icon="rewind" onPress={skip(-1)} />
        <Control
          {...keyed}
          name="pause"
          icon={playing ? "pause" : "play"}
          label={t("replay-toggle", { playing: String(playing) })}
          onPress={() => request({ type: "setPlaying", playing: !playing })}
        />
        <Control {...keyed} name="forward" icon="onward" onPress={skip(1)} />
        <hr />
        <Control {...keyed} name="slower" icon="minus" onPress={pace(speeds.filter((it) => it < speed).at(-1))} />
        <output className="replay-speed" aria-label={t("replay-speed")}>
          {t("times", { speed })}
        </output>
        <Control {...keyed} name="faster" icon="plus" onPress={pace(speeds.find((it) => it > speed))} />
        <Button
          className="take-over"
          icon="flag"
          aria-label={t("take-over")}
          isDisabled={takeable.length === 0}
          onPress={() => {
            request({ type: "setPlaying", playing: false });
            setTaking(true);
          }}
        >
          <span className="take-over-long">{t("take-over")}</span>
          <span className="take-over-short">{t("take-over-short")}</span>
        </Button>
      </div>
      {isTaking && <TakeOverDialog takeable={takeable} onClose={() => setTaking(false)} />}
    </section>
  );
}

interface ControlProps {
  /** Its name in the key map. */
  name: "back" | "pause" | "forward" | "slower" | "faster";
  icon: IconName;
  label?: string;
  enabled: boolean;
  onPress: () => void;
}

function Control({ name, icon, label, enabled, onPress }: ControlProps) {
  const t = useText();
  const action = `replay.${name}` as const;
  useShortcut(action, onPress, enabled);
  return (
    <IconButton
      icon={icon}
      label={label ?? actionName(t, action)}
      shortcut={<ActionKey action={action} />}
      onPress={onPress}
    />
  );
}

function TakeOverDialog({ takeable, onClose }: { takeable: number[]; onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const sides = useView("contest")?.sides ?? [];
  const [skill, setSkill] = useState<Skill>("normal");

  return (
    <Dialog title={t("take-over")} onClose={onClose}>
      <p className="note">{t("take-over-about")}</p>
      <Part title={t("take-over-bots")}>
        <Choice
          label={t("take-over-bots")}
          worded
          value={skill}
          onChange={setSkill}
          options={SKILLS.map((value) => ({ value, label: t("skill", { skill: value }) }))}
        />
      </Part>
      <Part title={t("take-over-side")}>
        {sides.map(
          (view, side) =>
            takeable.includes(side) && (
              <Button key={side} className="take-side" onPress={() => request({ type: "takeOver", side, skill })}>
                <Emblem colour={view.colour} />
                <span className="grow">
                  <UserText>{sideName(t, view)}</UserText>
                </span>
                <span className="note">{t("unit-count", { count: view.units })}</span>
              </Button>
            ),
        )}
      </Part>
    </Dialog>
  );
}
