// The toolbar. Short of room it holds the tools used last, and the rest are a tap away.

import { Fragment, useState } from "react";
import { Toolbar } from "react-aria-components";
import type { EditorView, Tool } from "../api/generated";
import { useClient } from "../api/hooks";
import { useText } from "../i18n/localization";
import { IconButton } from "../kit/Button";
import { Flyout } from "../kit/Menu";
import { Part } from "../kit/Part";
import { Toggle } from "../kit/Toggle";
import { useMediaQuery } from "../kit/useMediaQuery";
import { ActionButton } from "../table/ActionButton";
import { BoardKey } from "../table/keys";
import { shelve, TOOL_ICONS } from "./kinds";

const ROOM_FOR_ALL = "(min-width: 1200px) and (min-height: 600px)";
const ROOM_FOR_MORE = "(min-width: 700px)";
/** What a short toolbar starts with, as far as it has room. */
const USUAL: Tool[] = ["play", "brush", "rectangle", "erase", "piece", "fill", "raise", "lower", "ruler"];
/** A phone's width holds eight buttons: this many, the one for the rest, undo and redo. */
const FEWEST_SLOTS = 5;

export function Tools({ editor }: { editor: EditorView }) {
  const t = useText();
  const fitsAll = useMediaQuery(ROOM_FOR_ALL);
  const slots = useMediaQuery(ROOM_FOR_MORE) ? USUAL.length : FEWEST_SLOTS;

  return (
    <Toolbar className="iron plate tools" aria-label={t("tools")}>
      {fitsAll || editor.tools.length <= slots + 1 ? (
        shelve(editor.tools).map(({ shelf, tools }, index) => (
          <Fragment key={shelf}>
            {index > 0 && <hr />}
            {tools.map((tool) => (
              <ToolButton key={tool} tool={tool} editor={editor} />
            ))}
          </Fragment>
        ))
      ) : (
        <Shortlist key={slots} editor={editor} slots={slots} />
      )}
      <hr />
      <ActionButton action="undo" isDisabled={!editor.canUndo} />
      <ActionButton action="redo" isDisabled={!editor.canRedo} />
    </Toolbar>
  );
}

/** A new tool takes the slot of the one unused for longest, so that the others stay under the thumb. */
function useSlots({ tool, tools }: EditorView, count: number): Tool[] {
  const usual = USUAL.filter((it) => tools.includes(it)).slice(0, count);
  const [{ slots, latest }, set] = useState<Record<"slots" | "latest", Tool[]>>({
    slots: usual,
    latest: usual.filter((it) => it !== "play"),
  });
  if (tool !== "play" && tool !== latest[0]) {
    const leaving = latest.includes(tool) ? tool : latest.at(-1);
    set({
      slots: slots.map((held) => (held === leaving ? tool : held)),
      latest: [tool, ...latest.filter((held) => held !== leaving)],
    });
  }
  return slots;
}

function Shortlist({ editor, slots }: { editor: EditorView; slots: number }) {
  const t = useText();
  return (
    <>
      {useSlots(editor, slots).map((tool) => (
        <ToolButton key={tool} tool={tool} editor={editor} />
      ))}
      <Flyout title={t("tools-all")} placement="top" trigger={<IconButton icon="more" label={t("tools-all")} />}>
        {(close) => (
          <div className="all-tools">
            {shelve(editor.tools).map(({ shelf, tools }) => (
              <Part key={shelf} title={t("tool-shelf", { shelf })}>
                <div className="plate captioned">
                  {tools.map((tool) => (
                    <ToolButton key={tool} tool={tool} editor={editor} worded onTaken={close} />
                  ))}
                </div>
              </Part>
            ))}
          </div>
        )}
      </Flyout>
    </>
  );
}

interface ToolButtonProps {
  tool: Tool;
  editor: EditorView;
  worded?: boolean;
  onTaken?: () => void;
}

function ToolButton({ tool, editor, worded, onTaken }: ToolButtonProps) {
  const t = useText();
  const { request } = useClient();
  return (
    <Toggle
      icon={TOOL_ICONS[tool]}
      label={t("tool", { tool })}
      detail={t("tool-about", { tool })}
      shortcut={<BoardKey control={tool} />}
      worded={worded}
      isSelected={tool === editor.tool}
      onChange={(isNew) => {
        if (isNew) request({ type: "useTool", tool });
        onTaken?.();
      }}
    />
  );
}
