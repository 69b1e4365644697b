// Something to drag about, by a pointer or the arrow keys.

import { useRef, type CSSProperties } from "react";
import { mergeProps, useFocusRing, useMove, type MoveMoveEvent } from "react-aria";

interface HandleProps<Value> {
  label: string;
  className: string;
  part: string;
  style?: CSSProperties;
  value: Value;
  /** How far a pixel of the pointer's, or a press of a key, moves it. */
  step: (event: MoveMoveEvent) => number;
  /** Given the value as the drag began, so that the handle stays under a pointer that strays past a limit. */
  onDrag: (from: Value, by: { x: number; y: number }) => void;
}

export function Handle<Value>({ label, className, part, style, value, step, onDrag }: HandleProps<Value>) {
  const drag = useRef({ from: value, x: 0, y: 0 });
  const { focusProps, isFocusVisible } = useFocusRing();
  const { moveProps } = useMove({
    onMoveStart() {
      drag.current = { from: value, x: 0, y: 0 };
    },
    onMove(event) {
      drag.current.x += event.deltaX * step(event);
      drag.current.y += event.deltaY * step(event);
      onDrag(drag.current.from, drag.current);
    },
  });

  return (
    <div
      {...mergeProps(moveProps, focusProps)}
      // A drag takes no focus by itself, and the arrow keys are for finishing one.
      onPointerDownCapture={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      className={`${className} focusable`}
      style={style}
      role="application"
      aria-label={label}
      tabIndex={0}
      data-part={part}
      data-focus-visible={isFocusVisible || undefined}
    />
  );
}
