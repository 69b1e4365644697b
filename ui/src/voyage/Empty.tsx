// Stands in for a list with nothing in it, and says how to fill it.

import { Art } from "../kit/Art";

export function Empty({ art, title, advice }: { art: string; title: string; advice: string }) {
  return (
    <div className="unfilled">
      <Art name={art} />
      <p className="heading">{title}</p>
      <p className="note">{advice}</p>
    </div>
  );
}
