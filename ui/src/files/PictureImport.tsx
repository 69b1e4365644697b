// A picture becomes a board in one of two ways: laid on the ground, or read as heights.

import { useState } from "react";
import { RadioButton, RadioField, RadioGroup } from "react-aria-components";
import type { BoardSource, ImportContent, PictureUse } from "../api/generated";
import { useView } from "../api/hooks";
import { Climates, Share } from "../campaign/Fields";
import { MakeForm } from "../campaign/MakeForm";
import { Preview } from "../campaign/Preview";
import { useText } from "../i18n/localization";
import { Slider } from "../kit/Slider";
import { Stepper } from "../kit/Stepper";
import { battleMapOf, placeGrid } from "./grid";
import { GridFields, GridSheet } from "./GridAligner";

type Heights = Extract<PictureUse, { type: "heights" }>;

const USES = ["battleMap", "heights"] as const;

interface PictureImportProps {
  name: string;
  picture: Extract<ImportContent, { type: "picture" }>;
}

export function PictureImport({ name, picture }: PictureImportProps) {
  const t = useText();
  const [use, setUse] = useState(picture.looksLikeHeights ? "heights" : "battleMap");
  const [grid, setGrid] = useState(() =>
    placeGrid(picture.battleMap.type === "battleMap" ? picture.battleMap : null, picture),
  );
  const [heights, setHeights] = useState(picture.heights);
  const isDrawn = use === "battleMap";
  const source: BoardSource = { type: "import", picture: isDrawn ? battleMapOf(grid) : heights };

  return (
    <>
      <RadioGroup className="picks pair picture-uses" aria-label={t("picture-question")} value={use} onChange={setUse}>
        {USES.map((use) => (
          <RadioField key={use} value={use}>
            <RadioButton className="pick notched focusable">
              {t("picture-use", { use })}
              <span className="note">{t("picture-use-about", { use })}</span>
            </RadioButton>
          </RadioField>
        ))}
      </RadioGroup>
      <MakeForm
        source={source}
        suggestion={name}
        offersSaves
        picture={
          isDrawn ? (
            <GridSheet picture={picture} source={source} grid={grid} onChange={setGrid} />
          ) : (
            <Preview source={source} />
          )
        }
      >
        {isDrawn && <GridFields picture={picture} grid={grid} onChange={setGrid} />}
        {!isDrawn && heights.type === "heights" && <HeightFields heights={heights} onChange={setHeights} />}
      </MakeForm>
    </>
  );
}

function HeightFields({ heights, onChange }: { heights: Heights; onChange: (heights: Heights) => void }) {
  const t = useText();
  const { maxBoardSide, maxRelief } = useView("limits");
  const change = (part: Partial<Heights>) => onChange({ ...heights, ...part });

  return (
    <>
      <div>
        <Share
          label={t("sea-level")}
          value={Math.round(heights.seaLevel * 100)}
          onChange={(percent) => change({ seaLevel: percent / 100 })}
        />
        <Slider
          label={t("relief")}
          value={heights.relief}
          min={1}
          max={maxRelief}
          format={(steps) => t("relief-steps", { steps })}
          onChange={(relief) => change({ relief })}
        />
        <Share label={t("recipe-forest")} value={heights.forest} onChange={(forest) => change({ forest })} />
      </div>
      <Climates climate={heights.climate} onChange={(climate) => change({ climate })} />
      <Stepper
        label={t("longer-side")}
        value={heights.side}
        min={1}
        max={maxBoardSide}
        onChange={(side) => change({ side })}
      />
    </>
  );
}
