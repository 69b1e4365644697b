// Reads a QR code that the page has drawn.

import jsQR from "jsqr";

/** Paints the squares of the drawn code, and reads them with a decoder of another make. */
export function scan(svg: HTMLElement): string | undefined {
  const zoom = 4;
  const side = Number(svg.getAttribute("viewBox")?.split(" ")[2]) * zoom;
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (const [, x, y] of svg.innerHTML.matchAll(/M(\d+) (\d+)h1v1h-1z/g)) {
    for (let row = 0; row < zoom; row++) {
      const start = ((Number(y) * zoom + row) * side + Number(x) * zoom) * 4;
      pixels.fill(0, start, start + zoom * 4);
    }
  }
  return jsQR(pixels, side, side, { inversionAttempts: "dontInvert" })?.data;
}
