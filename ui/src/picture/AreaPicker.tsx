// Chooses an area of the window: drag out a new one, or move its frame and corners by pointer or arrow keys.

import { useRef } from "react";
import type { ScreenRect } from "../api/generated";
import { useText } from "../i18n/localization";
import { Handle } from "../kit/Handle";
import { between, move, moveBottomRight, moveTopLeft, windowSize, type Adjustment, type Point } from "./area";

/** Pixels to an arrow key's press. With Shift it is one. */
const KEY_STEP = 16;
/** A shorter drag is a click that slipped. */
const MIN_DRAG = 8;

interface AreaPickerProps {
  /** Null is the whole view. */
  area: ScreenRect | null;
  onChange: (area: ScreenRect) => void;
}

export function AreaPicker({ area, onChange }: AreaPickerProps) {
  const t = useText();
  const anchor = useRef<Point | null>(null);
  const handle = (part: string, label: string, adjust: Adjustment) =>
    area && (
      <Handle
        {...{ part, label }}
        className="picture-handle"
        value={area}
        step={({ pointerType, shiftKey }) => (pointerType === "keyboard" && !shiftKey ? KEY_STEP : 1)}
        onDrag={(from, by) => onChange(adjust(from, by, windowSize()))}
      />
    );

  return (
    <>
      <div
        className="picture-sheet"
        data-whole={area === null}
        onPointerDown={(event) => {
          anchor.current = { x: event.clientX, y: event.clientY };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ clientX: x, clientY: y, buttons, isPrimary }) => {
          if (buttons === 0) anchor.current = null;
          const from = anchor.current;
          if (from && isPrimary && Math.hypot(x - from.x, y - from.y) >= MIN_DRAG) {
            onChange(between(from, { x, y }, windowSize()));
          }
        }}
      />
      {area && (
        <div className="picture-area" style={{ left: area.x, top: area.y, width: area.width, height: area.height }}>
          {handle("frame", t("picture-move"), move)}
          {handle("start", t("picture-top-left"), moveTopLeft)}
          {handle("end", t("picture-bottom-right"), moveBottomRight)}
        </div>
      )}
    </>
  );
}
