// One thing that a harbour offers: its picture, its name, the particulars, and the deal.

import type { ReactNode } from "react";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Avatar } from "../kit/Sprite";

interface WareProps {
  ware: string;
  art: string;
  /** The avatar of whoever minds the stall. */
  keeper?: string;
  deal: ReactNode;
  children?: ReactNode;
}

export function Ware({ ware, art, keeper, deal, children }: WareProps) {
  const t = useText();
  return (
    <li className="notched ware">
      <span className="ware-picture" data-ground="sea" data-of={art.split("/")[0]}>
        {keeper && <Avatar avatar={keeper} crop="figure" />}
        <Art name={art} />
      </span>
      <div className="ware-words">
        <h3 className="heading">{t("ware", { ware })}</h3>
        <p className="note">{t("ware-about", { ware })}</p>
      </div>
      <div className="ware-facts">{children}</div>
      {deal}
    </li>
  );
}
