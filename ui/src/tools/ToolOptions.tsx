// The strip above the toolbar: the settings of the tool in hand, or what it does if it has none.

import type { ComponentType } from "react";
import { Button as AriaButton } from "react-aria-components";
import type { EditorView, FogShape, Tool } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { IconButton } from "../kit/Button";
import type { IconName } from "../kit/icons";
import { NameField } from "../kit/NameField";
import { Slider } from "../kit/Slider";
import { Choice, Toggle } from "../kit/Toggle";
import { UserText } from "../kit/UserText";
import { useTileName } from "../palette/names";
import { TileArt } from "../palette/TileArt";
import { useDesign } from "../pieces/design";
import { PieceBar } from "../pieces/PieceBar";
import { PiecePicture } from "../pieces/PiecePicture";
import { ActionButton } from "../table/ActionButton";
import { BoardKey } from "../table/keys";
import type { Panel } from "../table/usePanels";

interface Props {
  editor: EditorView;
  onOpen: (panel: Panel) => void;
}

const OPTIONS: Record<Exclude<Tool, "play">, ComponentType<Props>[]> = {
  brush: [TileInHand, Size, Stack, Turn],
  line: [TileInHand, Size, Stack, Turn],
  rectangle: [TileInHand, Outline, Stack, Turn],
  fill: [TileInHand, Stack, Turn],
  scatter: [Mix, Size, Density],
  erase: [Size],
  raise: [Size],
  lower: [Size],
  flatten: [Size],
  pick: [About],
  select: [Selection],
  piece: [PieceInHand],
  fog: [FogShapes, Size, AsPlayer],
  reveal: [FogShapes, Size, AsPlayer],
  ruler: [About],
  circle: [About],
  cone: [About],
  ping: [About],
  area: [AreaName],
  arrival: [About],
};

const FOG_SHAPES: [FogShape, IconName][] = [
  ["brush", "brush"],
  ["rectangle", "rectangle"],
  ["room", "door"],
];

/** As many of a scatter's tiles as fit on a phone. */
const MIX_SHOWN = 3;

export function ToolOptions(props: Props) {
  const t = useText();
  const { tool, selectedPiece } = props.editor;
  if (tool === "play") return <PieceBar id={selectedPiece} onEdit={() => props.onOpen("pieces")} />;

  return (
    <div
      key={tool}
      className="iron plate options"
      role="group"
      aria-label={t("tool-options", { name: t("tool", { tool }) })}
      data-tool={tool}
    >
      <span className="heading">{t("tool", { tool })}</span>
      {OPTIONS[tool].map((Option, index) => (
        <Option key={index} {...props} />
      ))}
    </div>
  );
}

function About({ editor: { tool } }: Props) {
  const t = useText();
  return <p className="note">{t("tool-about", { tool })}</p>;
}

function TileInHand({ editor: { tile }, onOpen }: Props) {
  const t = useText();
  const name = useTileName()(tile);
  return (
    <AriaButton className="button in-hand" aria-label={t("change-named", { name })} onPress={() => onOpen("tiles")}>
      <TileArt tile={tile} />
      <UserText>{name}</UserText>
    </AriaButton>
  );
}

function Mix({ editor: { scatter }, onOpen }: Props) {
  const t = useText();
  return (
    <AriaButton
      className="button in-hand mix"
      aria-label={t("scatter-mix", { count: scatter.length })}
      onPress={() => onOpen("tiles")}
    >
      {scatter.slice(-MIX_SHOWN).map((tile) => (
        <TileArt key={tile} tile={tile} />
      ))}
    </AriaButton>
  );
}

function PieceInHand(props: Props) {
  const t = useText();
  const { name, portrait } = useDesign(props.editor);
  return (
    <>
      <AriaButton
        className="button in-hand"
        aria-label={t("change-named", { name })}
        onPress={() => props.onOpen("pieces")}
      >
        <PiecePicture portrait={portrait} />
        <UserText>{name}</UserText>
      </AriaButton>
      <ActionButton action="rotate" />
      <ActionButton action="cancel" />
    </>
  );
}

function Size({ editor: { brushSize } }: Props) {
  const t = useText();
  const { request } = useClient();
  const { maxBrushSize } = useView("limits");
  if (brushSize === null) return null;
  return (
    <Slider
      label={t("brush-size")}
      value={brushSize}
      min={1}
      max={maxBrushSize}
      onChange={(size) => request({ type: "setBrushSize", size })}
    />
  );
}

function Density({ editor }: Props) {
  const t = useText();
  const { request } = useClient();
  return (
    <Slider
      label={t("density")}
      value={editor.density}
      min={1}
      max={100}
      format={(value) => t("density-percent", { value })}
      onChange={(density) => request({ type: "setDensity", density })}
    />
  );
}

function Stack({ editor }: Props) {
  const t = useText();
  const { request } = useClient();
  return (
    <Toggle
      icon="layers"
      label={t("stack")}
      detail={t("stack-about")}
      shortcut={<BoardKey control="toggleStack" />}
      worded
      className="captioned"
      isSelected={editor.stack}
      onChange={(stack) => request({ type: "setStack", stack })}
    />
  );
}

function Turn({ editor }: Props) {
  const entry = useView("catalogue").tiles.find(({ id }) => id === editor.tile);
  const t = useText();
  return (
    <span className="turned">
      <ActionButton action="rotate" isDisabled={!entry?.turns} />
      {editor.turns > 0 && <span className="badge notched">{t("turned-by", { degrees: editor.turns * 90 })}</span>}
    </span>
  );
}

function Outline({ editor }: Props) {
  const t = useText();
  const { request } = useClient();
  return (
    <Choice
      label={t("rectangle-kind")}
      worded
      className="captioned"
      options={(["filled", "outline"] as const).map((kind) => ({
        value: kind,
        icon: kind,
        label: t("rectangle", { kind }),
      }))}
      value={editor.outline ? "outline" : "filled"}
      onChange={(kind) => request({ type: "setOutline", outline: kind === "outline" })}
    />
  );
}

function FogShapes({ editor }: Props) {
  const t = useText();
  const { request } = useClient();
  return (
    <Choice
      label={t("fog-shapes")}
      worded
      className="captioned"
      options={FOG_SHAPES.map(([shape, icon]) => ({ value: shape, icon, label: t("fog-shape", { shape }) }))}
      value={editor.fogShape}
      onChange={(shape) => request({ type: "setFogShape", shape })}
    />
  );
}

function AsPlayer({ editor }: Props) {
  const t = useText();
  const { request } = useClient();
  return (
    <Toggle
      icon="eye"
      label={t("view-as-player")}
      shortcut={<BoardKey control="toggleViewAsPlayer" />}
      isSelected={editor.viewAsPlayer}
      onChange={(on) => request({ type: "setViewAsPlayer", on })}
    />
  );
}

function Selection({ editor: { selection, canPaste, isPasting } }: Props) {
  const t = useText();
  const isEmpty = selection === null;
  return (
    <>
      {isPasting ? (
        <p className="note">{t("pasting")}</p>
      ) : (
        <>
          <ActionButton action="selectAll" />
          <ActionButton action="cut" isDisabled={isEmpty} />
          <ActionButton action="copy" isDisabled={isEmpty} />
          <ActionButton action="paste" isDisabled={!canPaste} />
          <ActionButton action="delete" isDisabled={isEmpty} />
        </>
      )}
      <ActionButton action="rotate" isDisabled={isEmpty && !isPasting} />
      <ActionButton action="cancel" isDisabled={isEmpty && !isPasting} />
    </>
  );
}

function AreaName(props: Props) {
  const t = useText();
  const { request } = useClient();
  const area = props.editor.selectedArea;
  const name = useView("areas").find(({ place }) => place === area)?.name;
  if (area === null || name === undefined) return <About {...props} />;
  return (
    <>
      <NameField
        key={area}
        label={t("area-name")}
        unlabelled
        name={name}
        onRename={(typed) => request({ type: "renameArea", area, name: typed })}
      />
      <IconButton
        icon="bin"
        label={t("remove-named", { name })}
        onPress={() => request({ type: "removeArea", area })}
      />
    </>
  );
}
