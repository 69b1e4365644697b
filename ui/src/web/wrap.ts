// Breaks text into lines, in scripts with spaces and without.

function split(text: string, granularity: "word" | "grapheme"): string[] {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}

/** From one line to `most`, of which the last ends in an ellipsis if there was more. */
export function wrap(text: string, most: number, fits: (line: string) => boolean): string[] {
  const pieces = split(text, "word").flatMap((word) => (fits(word) ? [word] : split(word, "grapheme")));
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line === "" || fits((line + piece).trimEnd())) {
      line += piece;
    } else if (lines.length + 1 < most) {
      lines.push(line.trimEnd());
      line = piece;
    } else {
      const kept = split(line + piece, "grapheme");
      while (kept.length > 0 && !fits(`${kept.join("")}…`)) kept.pop();
      return [...lines, `${kept.join("").trimEnd()}…`];
    }
  }
  return [...lines, line.trimEnd()];
}
