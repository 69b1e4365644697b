// The toolbar, the options of each tool, and the view's controls.

import { fireEvent, screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, holdPhone, openPage } from "../testing/page";
import { editing, editor, mastering, seated } from "../testing/tables";

const toolbar = () =>
  within(screen.getByRole("toolbar", { name: "Tools" }))
    .getAllByRole("button")
    .map((tool) => tool.getAttribute("aria-label"));

test("a game master has every tool, and a player only their own and no palette", () => {
  const { show } = openPage(mastering);
  expect(toolbar()).toHaveLength(editor.tools.length + 2);
  show(seated);
  expect(toolbar()).toEqual(["Move", "Piece", "Ruler", "Circle", "Cone", "Ping", "Undo", "Redo"]);
  expect(screen.queryByRole("button", { name: /Tiles|Boards/ })).toBeNull();
  expect(screen.queryByRole("region", { name: "Tiles" })).toBeNull();
});

test("a tooltip names the key", async () => {
  const { user } = openPage(mastering);
  await user.click(document.body);
  await user.hover(button("Undo"));
  expect(await screen.findByRole("tooltip")).toHaveTextContent(/Undo\W*Ctrl\W+Z/);
});

test("on a phone every tool is two taps away, and takes a slot without moving the others", async () => {
  holdPhone();
  const { press, show, requests } = openPage(mastering);
  await press("All tools");
  expect(within(screen.getByRole("dialog")).getAllByRole("button")).toHaveLength(editor.tools.length);
  await press("Flatten");
  expect(requests()).toEqual([{ type: "useTool", tool: "flatten" }]);
  show(editing({ tool: "flatten" }));
  show(editing({ tool: "fog" }));
  expect(toolbar()).toEqual(["Move", "Brush", "Rectangle", "Fog", "Flatten", "All tools", "Undo", "Redo"]);
});

test("each tool offers its own options", async () => {
  const { press, show, user, requests } = openPage(editing({ tool: "brush", brushSize: 3, tile: "throne" }));
  fireEvent.change(screen.getByRole("slider", { name: "Size" }), { target: { value: 7 } });
  await press("Stack");
  await press("Rotate");
  show(editing({ tool: "rectangle" }));
  expect(button("Rotate")).toBeDisabled();
  await user.click(screen.getByRole("radio", { name: "Outline" }));
  show(editing({ tool: "reveal" }));
  await user.click(screen.getByRole("radio", { name: "Room" }));
  show(editing({ tool: "area", selectedArea: 0 }));
  await user.type(screen.getByRole("textbox", { name: "Area’s name" }), "side{Enter}");
  expect(requests()).toEqual([
    { type: "setBrushSize", size: 7 },
    { type: "setStack", stack: true },
    { type: "doOnBoard", action: "rotate" },
    { type: "setOutline", outline: true },
    { type: "setFogShape", shape: "room" },
    { type: "renameArea", area: 0, name: "The quayside" },
  ]);
});

test("a selection's buttons work only when there is something to work on", async () => {
  const { press, show, requests } = openPage(editing({ tool: "select" }));
  const tryAll = async () => {
    for (const name of ["Copy", "Paste", "Delete"]) await press(name);
  };
  await tryAll();
  show(editing({ tool: "select", selection: { x: 0, y: 0, width: 2, height: 2 } }));
  await tryAll();
  expect(requests()).toEqual(["copy", "delete"].map((action) => ({ type: "doOnBoard", action })));
});

test("on a phone the height slice is a slider, whose far end cuts nothing", async () => {
  holdPhone();
  const { press, requests } = openPage(editing({ slice: 4 }));
  await press("View");
  for (const value of [2, 10]) fireEvent.change(screen.getByRole("slider"), { target: { value } });
  await expect.poll(requests).toEqual([2, null].map((slice) => ({ type: "setSlice", slice })));
});
