// How the board is looked at: the height slice, the grid and the camera.

import { Toolbar } from "react-aria-components";
import type { EditorView } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Button, IconButton } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { Flyout } from "../kit/Menu";
import { Slider } from "../kit/Slider";
import { Switch } from "../kit/Switch";
import { Toggle } from "../kit/Toggle";
import { ActionButton } from "./ActionButton";
import { BoardKey } from "./keys";
import { useIsRoomy } from "./layout";

const CAMERA = ["findMe", "fit", "zoomIn", "zoomOut"] as const;

export function ViewControls({ editor }: { editor: EditorView }) {
  return useIsRoomy() ? <Column editor={editor} /> : <Folded editor={editor} />;
}

function Column({ editor: { slice, grid } }: { editor: EditorView }) {
  const t = useText();
  const { request } = useClient();
  return (
    <Toolbar className="iron plate view" orientation="vertical" aria-label={t("view")}>
      <ActionButton action="sliceUp" placement="start" />
      <Toggle
        label={t("slice")}
        detail={t("slice-about")}
        shortcut={<BoardKey control={slice === null ? "sliceDown" : "sliceOff"} />}
        placement="start"
        isSelected={slice !== null}
        onChange={(on) => request({ type: "doOnBoard", action: on ? "sliceDown" : "sliceOff" })}
      >
        {slice === null ? <Icon name="layers" /> : <span className="numeral">{t("number", { value: slice })}</span>}
      </Toggle>
      <ActionButton action="sliceDown" placement="start" />
      <hr />
      <Toggle
        icon="grid"
        label={t("grid")}
        shortcut={<BoardKey control="toggleGrid" />}
        placement="start"
        isSelected={grid}
        onChange={(on) => request({ type: "setGrid", grid: on })}
      />
      {CAMERA.map((action) => (
        <ActionButton key={action} action={action} placement="start" />
      ))}
    </Toolbar>
  );
}

function Folded({ editor: { slice, sliceRange, grid } }: { editor: EditorView }) {
  const t = useText();
  const { request } = useClient();
  // One step above the highest cut stands for none.
  const whole = sliceRange[1] + 1;

  return (
    <div className="view">
      <Flyout
        title={t("view")}
        placement="top end"
        trigger={<IconButton icon="layers" label={t("view")} data-lit={slice !== null} />}
      >
        {() => (
          <div className="view-flyout">
            <Slider
              label={t("slice")}
              value={slice ?? whole}
              min={sliceRange[0]}
              max={whole}
              format={(value) => (value === whole ? t("slice-none") : t("number", { value }))}
              onChange={(value) => request({ type: "setSlice", slice: value === whole ? null : value })}
            />
            <Switch label={t("grid")} isSelected={grid} onChange={(on) => request({ type: "setGrid", grid: on })} />
            <div className="button-pairs">
              {CAMERA.map((action) => (
                <Button key={action} onPress={() => request({ type: "doOnBoard", action })}>
                  {t("board-action", { action })}
                </Button>
              ))}
            </div>
          </div>
        )}
      </Flyout>
    </div>
  );
}
