// The settings of each way to start a board: from a seed, blank, or one that comes with the game.

import { RadioButton, RadioField, RadioGroup } from "react-aria-components";
import type { Backdrop, BoardSource, Recipe } from "../api/generated";
import { useView } from "../api/hooks";
import { useText, type Translate } from "../i18n/localization";
import { Art } from "../kit/Art";
import { IconButton } from "../kit/Button";
import { TextField } from "../kit/TextField";
import { Choice } from "../kit/Toggle";
import { useFieldProblem } from "../notices/useFieldProblem";
import { useTileName } from "../palette/names";
import { Swatches } from "../palette/Swatches";
import { Climates, Share, SizeFields } from "./Fields";

export type Blank = Extract<BoardSource, { type: "blank" }>;

const BACKDROPS: Backdrop[] = ["sea", "dark"];
/** Stands for no ground among the tiles. */
const NOTHING = "nothing";

/** A seed names its board, so it is made to read as a place. */
export function randomSeed(t: Translate): string {
  const anyOf = (list: string) => {
    const words = list.split(/\s+/);
    return words[Math.floor(Math.random() * words.length)] ?? "";
  };
  return `${anyOf(t("seed-first-words"))} ${anyOf(t("seed-last-words"))}`;
}

export function SeedSettings({ recipe, onChange }: { recipe: Recipe; onChange: (recipe: Recipe) => void }) {
  const t = useText();
  const change = (part: Partial<Recipe>) => onChange({ ...recipe, ...part });
  const seedField = useFieldProblem("seed", (seed) => change({ seed }));

  return (
    <>
      <div className="row seed-row">
        <TextField label={t("seed")} value={recipe.seed} selectOnFocus {...seedField} />
        <IconButton icon="dice" label={t("seed-roll")} onPress={() => seedField.onChange(randomSeed(t))} />
      </div>
      <div>
        <Share label={t("recipe-land")} value={recipe.land} onChange={(land) => change({ land })} />
        <Share
          label={t("recipe-ruggedness")}
          value={recipe.ruggedness}
          onChange={(ruggedness) => change({ ruggedness })}
        />
        <Share label={t("recipe-forest")} value={recipe.forest} onChange={(forest) => change({ forest })} />
      </div>
      <Climates climate={recipe.climate} onChange={(climate) => change({ climate })} />
      <SizeFields size={recipe} onChange={change} />
    </>
  );
}

export function BlankSettings({ blank, onChange }: { blank: Blank; onChange: (blank: Blank) => void }) {
  const t = useText();
  const nameOf = useTileName();
  const grounds = useView("catalogue").grounds.map((id) => ({ id, name: nameOf(id) }));
  const change = (part: Partial<Blank>) => onChange({ ...blank, ...part });

  return (
    <>
      <div className="grounds notched">
        <Swatches
          label={t("ground")}
          swatches={[{ id: NOTHING, name: t("ground-none") }, ...grounds]}
          chosen={[blank.ground ?? NOTHING]}
          picture={(id) => <Art name={`tile/${id}`} />}
          onPress={({ id }) => change({ ground: id === NOTHING ? null : id })}
        />
      </div>
      <Choice
        label={t("backdrop-choice")}
        worded
        options={BACKDROPS.map((value) => ({ value, label: t("backdrop-round", { backdrop: value }) }))}
        value={blank.backdrop}
        onChange={(backdrop) => change({ backdrop })}
      />
      <SizeFields size={blank} onChange={change} />
    </>
  );
}

export function Showcases({ chosen, onChange }: { chosen: string; onChange: (id: string) => void }) {
  const t = useText();
  const { showcases } = useView("catalogue");
  return (
    <RadioGroup className="picks" aria-label={t("source", { source: "showcase" })} value={chosen} onChange={onChange}>
      {showcases.map(({ id, name }) => (
        <RadioField key={id} value={id}>
          <RadioButton className="pick notched focusable">
            {name}
            <span className="note">{t("showcase-about", { id })}</span>
          </RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
