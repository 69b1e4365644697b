// The tiles to build with: by theme, by search, the latest, and the board's own.

import { useState, type Ref } from "react";
import type { EditorView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { Search, useMatcher } from "../kit/Search";
import { Choice } from "../kit/Toggle";
import { useFew } from "../kit/useFew";
import { TileArt } from "../table/Art";
import { useTileWords } from "./names";
import { Swatches, type Swatch } from "./Swatches";
import { noteRecent, useRecent } from "./useRecent";

/** More than any theme has, so that only a board's own tiles come in parts. */
const TILES_AT_A_TIME = 120;

const SHELF_ICONS: Partial<Record<string, IconName>> = {
  recent: "hourglass",
  nature: "tree",
  harbour: "anchor",
  village: "house",
  castle: "tower",
  dungeon: "skull",
  interiors: "chair",
  own: "picture",
};

interface PaletteProps {
  editor: EditorView;
  search: Ref<HTMLInputElement>;
  onTaken: () => void;
}

export function Palette({ editor, search, onTaken }: PaletteProps) {
  const t = useText();
  const { request } = useClient();
  const { maxScatterTiles } = useView("limits");
  const { themes, tiles } = useView("catalogue");
  const own = useView("ownTiles").tiles;
  const wordsOf = useTileWords();
  const all = [
    ...tiles.map(({ id, theme }) => ({ id, shelf: theme, ...(wordsOf(id) ?? { name: id, words: "" }) })),
    ...own.map((tile) => ({ ...tile, shelf: "own", words: "" })),
  ];
  const shelves = ["recent", ...themes, ...(own.length > 0 ? ["own"] : [])];

  const [query, setQuery] = useState("");
  const home = all.find(({ id }) => id === editor.tile)?.shelf;
  const [picked, setShelf] = useState(home);
  const [lastTile, setLastTile] = useState(editor.tile);
  // A tile that was picked from the board brings its theme up.
  if (editor.tile !== lastTile) {
    setLastTile(editor.tile);
    if (picked !== "recent") setShelf(home);
  }
  const shelf = shelves.find((it) => it === picked) ?? themes[0] ?? "recent";
  const recent = useRecent(shelf);
  const matches = useMatcher(query);
  const isSearching = query.trim() !== "";
  const isMixing = editor.tool === "scatter";

  function listed(): Swatch[] {
    if (isSearching) {
      const found = all.filter((it) => matches(`${it.name} ${it.words} ${t("shelf", { shelf: it.shelf })}`));
      // By name before by other words, and the shortest name first: "sea" before "seagrass".
      const rank = ({ name }: Swatch) => (matches(name) ? name.length : Number.MAX_SAFE_INTEGER);
      return found.sort((a, b) => rank(a) - rank(b));
    }
    if (shelf === "recent") return recent.flatMap((tile) => all.find(({ id }) => id === tile) ?? []);
    return all.filter((it) => it.shelf === shelf);
  }
  const { few, more } = useFew(listed(), TILES_AT_A_TIME);

  function take({ id }: Swatch) {
    noteRecent(id);
    if (!isMixing) {
      request({ type: "chooseTile", tile: id });
      onTaken();
      return;
    }
    const others = editor.scatter.filter((tile) => tile !== id);
    const mix = others.length < editor.scatter.length ? others : [...others, id].slice(-maxScatterTiles);
    if (mix.length > 0) request({ type: "setScatter", tiles: mix });
  }

  const title = isSearching ? t("palette-found") : t("shelf", { shelf });
  return (
    <>
      <div className="panel-top">
        <Search
          ref={search}
          label={t("palette-search")}
          query={query}
          onChange={setQuery}
          onSubmit={() => {
            if (isSearching && few[0]) take(few[0]);
          }}
        />
        <Choice
          label={t("shelves")}
          className="plate shelves"
          options={shelves.map((value) => ({
            value,
            label: t("shelf", { shelf: value }),
            children: <Icon name={SHELF_ICONS[value] ?? "cube"} />,
          }))}
          value={isSearching ? null : shelf}
          onChange={(next) => {
            setShelf(next);
            setQuery("");
          }}
        />
      </div>
      <div key={title} className="panel-body part">
        {isMixing && (
          <div className="part mixed">
            <h3 className="row label ruled">{t("scatter-mixed")}</h3>
            <Swatches
              label={t("scatter-mixed")}
              swatches={all.filter(({ id }) => editor.scatter.includes(id))}
              chosen={editor.scatter}
              picture={(tile) => <TileArt tile={tile} />}
              onPress={take}
            />
          </div>
        )}
        <h3 className="row label ruled">{title}</h3>
        {few.length === 0 ? (
          <p className="note" role="status">
            {t("palette-none")}
          </p>
        ) : (
          <Swatches
            label={title}
            swatches={few}
            chosen={isMixing ? editor.scatter : [editor.tile]}
            picture={(tile) => <TileArt tile={tile} />}
            onPress={take}
          />
        )}
        {more}
      </div>
    </>
  );
}
