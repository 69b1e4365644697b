// Puts a direction into a form that can be spoken.

/** Degrees clockwise from up the screen, as the nearest hour on a clock's face. */
export function clockHour(bearing: number): number {
  return Math.round(bearing / 30) % 12 || 12;
}
