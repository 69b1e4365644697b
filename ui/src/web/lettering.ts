// Draws a name or a line of speech with the browser's fonts, for scripts that the game's own font lacks.

import { wrap } from "./wrap";

const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;

let pen: CanvasRenderingContext2D | null | undefined;

/** In white on nothing. Lengths are in device pixels. */
export function letter(text: string, size: number, lineHeight: number, width: number, most: number) {
  const context = (pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  if (!context) return undefined;
  const font = `bold ${size}px system-ui, sans-serif`;
  const widthOf = (line: string) => context.measureText(line).width;
  context.font = font;
  const lines = wrap(text, most, (line) => widthOf(line) <= width);
  const { canvas } = context;
  // A new size clears the canvas and its styles.
  canvas.width = Math.ceil(Math.min(Math.max(1, ...lines.map(widthOf)), width));
  canvas.height = lines.length * lineHeight;
  const direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  Object.assign(context, { font, direction, fillStyle: "white", textAlign: "left", textBaseline: "middle" });
  lines.forEach((line, index) => context.fillText(line, 0, (index + 0.55) * lineHeight));
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
