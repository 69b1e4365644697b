// A board's thumbnail, in its frame.

import type { ReactNode } from "react";
import { useView } from "../api/hooks";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";

interface CoverProps {
  board: string;
  /** Shown while there is no thumbnail. */
  stand?: IconName;
  children?: ReactNode;
}

export function Cover({ board, stand = "chart", children }: CoverProps) {
  const image = useView("thumbnails").find(({ id }) => id === board)?.image;
  return (
    <span className="cover">
      {image ? <img src={image} alt="" /> : <Icon name={stand} />}
      {children}
    </span>
  );
}
