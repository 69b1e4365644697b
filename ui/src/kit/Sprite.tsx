// The baked pictures, at whole multiples of their size.

import island from "../art/island.png";
import ship from "../art/ship.png";
import { Art } from "./Art";

const avatarStrips = import.meta.glob<string>("../art/avatar-*.png", {
  import: "default",
  eager: true,
});

function stripOf(avatar: string): string | undefined {
  return avatarStrips[`../art/avatar-${avatar}.png`] ?? avatarStrips["../art/avatar-captain.png"];
}

interface AvatarProps {
  avatar: string;
  /** The whole figure, or only the head and shoulders. */
  crop: "figure" | "portrait";
}

export function Avatar({ avatar, crop }: AvatarProps) {
  return (
    <span className="avatar" data-crop={crop}>
      <img src={stripOf(avatar)} alt="" />
    </span>
  );
}

/** A framed head, in the player's team colour if they have one. */
export function Portrait({ avatar, colour }: { avatar: string; colour?: string }) {
  return (
    <span className="portrait notched" style={{ color: colour }}>
      <Avatar avatar={avatar} crop="portrait" />
    </span>
  );
}

const vignettes = { island, ship };
const figures = { table: "figure/knight", battle: "unit/knight/0" };

/** A picture on a square of sea, of a game board or of a field, at the head of a row. */
export function Vignette({ of }: { of: keyof typeof vignettes | "table" | "battle" }) {
  return (
    <span className="vignette notched" data-of={of}>
      {of === "table" || of === "battle" ? <Art name={figures[of]} /> : <img src={vignettes[of]} alt="" />}
    </span>
  );
}
