// Makes a film of a QR code, for Chromium to play in place of a camera.

import { encode } from "uqr";

const [WIDTH, HEIGHT] = [640, 480];
/** In radians: nobody holds a phone straight. */
const TILT = 0.12;
const [DARK, LIGHT, NO_COLOUR] = [60, 200, 128];

/**
 * One frame, in the Y4M format.
 * @param {string} text
 */
export function filmOf(text) {
  const { size, data } = encode(text, { border: 4 });
  const modulesPerPixel = size / (0.8 * HEIGHT);
  const brightness = Buffer.alloc(WIDTH * HEIGHT).map((_, at) => {
    const [x, y] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
    const column = (x * Math.cos(TILT) - y * Math.sin(TILT)) * modulesPerPixel + size / 2;
    const row = (x * Math.sin(TILT) + y * Math.cos(TILT)) * modulesPerPixel + size / 2;
    return data[Math.floor(row)]?.[Math.floor(column)] === false ? LIGHT : DARK;
  });
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  return Buffer.concat([Buffer.from(header), brightness, Buffer.alloc((WIDTH * HEIGHT) / 2, NO_COLOUR)]);
}
