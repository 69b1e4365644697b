// Making pieces, finding and changing them, and taking turns.

import { act, screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import type { PieceChange } from "../api/generated";
import { button, named, openPage } from "../testing/page";
import { editing, editor, goblin, knight, mastering, seated } from "../testing/tables";

const changes = (piece: string, ...made: PieceChange[]) =>
  made.map((change) => ({ type: "changePiece", piece, change }));
const panel = (name: string) => within(screen.getByRole("region", { name }));

async function openPieces(view = mastering) {
  const page = openPage(view);
  await page.press("Pieces");
  return page;
}

function upload(file: File) {
  const input = document.querySelector<HTMLInputElement>("[type=file]");
  if (!input) throw new Error("no file input");
  return [input, file] as const;
}

test("a figure brings its name and size, and keeps the rest of the design", async () => {
  const piece = { name: "Rat", portrait: goblin.portrait, size: 1, colour: 3, health: null, hidden: true };
  const { user, requests } = await openPieces(editing({ tool: "piece", piece }));
  await user.click(screen.getByRole("option", { name: "Ogre" }));
  await user.click(screen.getByRole("switch", { name: "Hidden from players" }));
  expect(requests()).toEqual([
    { type: "choosePiece", design: { ...piece, name: "Ogre", size: 2, portrait: { type: "figure", id: "ogre" } } },
    { type: "choosePiece", design: { ...piece, hidden: false } },
  ]);
});

test("a picture goes to the game as it is, and one that is too large is named and never read", async () => {
  const { user, requests } = await openPieces(editing({ tool: "piece" }));
  await user.upload(...upload(new File([new Uint8Array(2 ** 20 + 1)], "<huge>.png", { type: "image/png" })));
  expect(screen.getByRole("alert")).toHaveTextContent(/<huge>.png.*too large.*1\W+MB/);
  await user.upload(...upload(new File(["face"], "me.png", { type: "image/png" })));
  await expect.poll(requests).toEqual([{ type: "makeToken", piece: null, name: "Token", picture: btoa("face") }]);
});

test("the list follows the game's patches, and finds a piece on the board", async () => {
  const { backend, press, requests } = await openPieces();
  act(() => {
    backend.patch({
      part: "pieces",
      gone: [goblin.id],
      put: [
        { ...knight, name: "Dame" },
        { ...goblin, id: "n", name: "<i>Imp" },
      ],
    });
  });
  expect(
    panel("Pieces")
      .getAllByRole("listitem")
      .map(({ textContent }) => textContent),
  ).toEqual(["<i>Imp", "Dame"]);
  await press("<i>Imp");
  expect(requests()).toEqual(["selectPiece", "centreOnPiece"].map((type) => ({ type, piece: "n" })));
});

test("the inspector changes one thing at a time", async () => {
  const { user, press, requests } = await openPieces(editing({ selectedPiece: knight.id }));
  await user.type(screen.getByRole("textbox", { name: "Name" }), " II{Enter}");
  await user.type(screen.getByRole("textbox", { name: "Out of" }), "{Control>}a{/Control}5{Enter}");
  for (const name of ["Lose a hit point", "Blessed", "Burning", "Old phone"]) await press(name);
  await user.click(screen.getByRole("switch", { name: "Hidden from players" }));
  expect(requests()).toEqual(
    changes(
      knight.id,
      { type: "name", name: "Sir Brine II" },
      { type: "health", health: { now: 5, most: 5 } },
      { type: "health", health: { now: 6, most: 12 } },
      { type: "mark", status: "blessed", on: false },
      { type: "mark", status: "burning", on: true },
      { type: "owners", owners: ["2", "old"] },
      { type: "hide", hidden: true },
    ),
  );
});

test("a name being typed goes to its own piece when another is selected", async () => {
  const { user, show, requests } = await openPieces(editing({ selectedPiece: goblin.id }));
  await user.type(screen.getByRole("textbox", { name: "Name" }), " king");
  show(editing({ selectedPiece: knight.id }));
  expect(screen.getByRole("textbox", { name: "Name" })).toHaveValue(knight.name);
  await expect.poll(requests).toEqual(changes(goblin.id, { type: "name", name: "Goblin king" }));
});

test("a player changes their own piece but for its secrecy and owners, and only reads another", async () => {
  const selecting = (selectedPiece: string) => ({ ...seated, editor: { ...(seated.editor ?? editor), selectedPiece } });
  const { show } = await openPieces(selecting(knight.id));
  expect(button("Remove")).toBeVisible();
  expect(panel("Pieces").queryByText(/Hidden|Old phone/)).toBeNull();
  show(selecting(goblin.id));
  expect(panel("Pieces").queryByRole("textbox")).toBeNull();
  expect(screen.queryByRole("button", { name: "Remove" })).toBeNull();
});

test("the turn order takes pieces and other things in and out, and steps on", async () => {
  const { user, press, requests } = openPage(mastering);
  await press("Turns");
  expect(screen.getByRole("listitem", { current: true })).toHaveTextContent(knight.name);
  await press(named("Add Goblin to the order"));
  await user.type(screen.getByRole("textbox", { name: /Initiative of.*Brine/ }), "{Control>}a{/Control}-2{Enter}");
  await press(named("Take Rising tide out of the order"));
  await user.type(screen.getByRole("textbox", { name: /Add a trap/ }), "Storm{Enter}");
  await press("Next turn");
  expect(requests()).toEqual([
    ...changes(goblin.id, { type: "initiative", initiative: 10 }),
    ...changes(knight.id, { type: "initiative", initiative: -2 }),
    { type: "setExtraTurn", name: "Rising tide", initiative: null },
    { type: "setExtraTurn", name: "Storm", initiative: 10 },
    { type: "nextTurn" },
  ]);
});

test("initiative is rolled for the pieces that are not in the order", async () => {
  const { press, requests } = openPage(mastering);
  await press("Turns");
  await press("Roll a d20 for each");
  expect(requests()).toEqual([{ type: "rollInitiative", pieces: [goblin.id] }]);
});

test("a player is told when the turn is theirs", () => {
  const { show } = openPage(seated);
  expect(screen.getByText(/Your turn/)).toBeVisible();
  show({ pieces: [{ ...knight, mayChange: false }] });
  expect(screen.queryByText(/Your turn/)).toBeNull();
});
