// The tiles to build with: by theme, by search, the latest, and the board's own.

import { useDeferredValue, useState, type Ref } from "react";
import type { EditorView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";
import { Search, matcher } from "../kit/Search";
import { Choice } from "../kit/Toggle";
import { useFew } from "../kit/useFew";
import { useNamedTiles, type NamedTile } from "./names";
import { Swatches, type Swatch } from "./Swatches";
import { TileArt } from "./TileArt";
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

/** By name before by other words, and the shortest name first: "sea" before "seagrass". */
function find(tiles: NamedTile[], query: string): NamedTile[] {
  const matches = matcher(query);
  const byName = tiles.filter(({ name }) => matches(name)).sort((a, b) => a.name.length - b.name.length);
  return [...byName, ...tiles.filter(({ name, words }) => !matches(name) && matches(`${name} ${words}`))];
}

interface PaletteProps {
  editor: EditorView;
  search: Ref<HTMLInputElement>;
  onTaken: () => void;
}

export function Palette({ editor, search, onTaken }: PaletteProps) {
  const t = useText();
  const { request } = useClient();
  const { maxScatterTiles } = useView("limits");
  const { themes } = useView("catalogue");
  const all = useNamedTiles();
  const shelves = ["recent", ...themes, ...(all.at(-1)?.shelf === "own" ? ["own"] : [])];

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
  // Typing does not wait for the tiles to be laid out.
  const sought = useDeferredValue(query);
  const isSearching = sought.trim() !== "";
  const isMixing = editor.tool === "scatter";

  function listed(): Swatch[] {
    if (isSearching) return find(all, sought);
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
            const [best] = query.trim() === "" ? [] : find(all, query);
            if (best) take(best);
          }}
        />
        <Choice
          label={t("shelves")}
          className="plate spanning"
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
