// Draws text as a QR code.

import { useMemo } from "react";
import { encode } from "uqr";

/** The clear margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    // A screen is never scuffed, so larger modules help a camera more than error correction would.
    const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: modules.join("") };
  }, [text]);

  return (
    <svg
      className="qr notched"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <path d={path} />
    </svg>
  );
}
