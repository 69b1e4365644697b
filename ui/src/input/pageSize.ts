// Reports the page's size, from which the shell works out how large a CSS pixel is.

import { listen } from "./listen";

export function watchPageSize(report: (width: number, height: number) => void): () => void {
  function resize() {
    report(innerWidth, innerHeight);
  }
  resize();
  return listen(window, { resize });
}
