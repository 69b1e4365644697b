// Chooses an area of the window: drag out a new one, or move its frame and corners by pointer or arrow keys.

import { useRef } from "react";
import { mergeProps, useFocusRing, useMove } from "react-aria";
import type { ScreenRect } from "../api/generated";
import { useText } from "../i18n/localization";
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
          <Handle part="frame" label={t("picture-move")} adjust={move} area={area} onChange={onChange} />
          <Handle part="start" label={t("picture-top-left")} adjust={moveTopLeft} area={area} onChange={onChange} />
          <Handle
            part="end"
            label={t("picture-bottom-right")}
            adjust={moveBottomRight}
            area={area}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}

interface HandleProps extends AreaPickerProps {
  area: ScreenRect;
  part: "frame" | "start" | "end";
  label: string;
  adjust: Adjustment;
}

function Handle({ part, label, adjust, area, onChange }: HandleProps) {
  // Measured from where the drag began, so that the handle stays under a pointer that strays past a limit.
  const drag = useRef({ area, x: 0, y: 0 });
  const { focusProps, isFocusVisible } = useFocusRing();
  const { moveProps } = useMove({
    onMoveStart() {
      drag.current = { area, x: 0, y: 0 };
    },
    onMove({ deltaX, deltaY, pointerType, shiftKey }) {
      const step = pointerType === "keyboard" && !shiftKey ? KEY_STEP : 1;
      drag.current.x += deltaX * step;
      drag.current.y += deltaY * step;
      onChange(adjust(drag.current.area, drag.current, windowSize()));
    },
  });

  return (
    <div
      {...mergeProps(moveProps, focusProps)}
      className="picture-handle focusable"
      role="application"
      aria-label={label}
      tabIndex={0}
      data-part={part}
      data-focus-visible={isFocusVisible || undefined}
    />
  );
}
