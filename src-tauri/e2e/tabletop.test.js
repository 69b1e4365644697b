// A game master and a player, each in a real app. A third, on the command line, tells what is shared.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { keep } from "./checks.js";
import { Desktop } from "./desktop.js";
import { drag, swipe } from "./hands.js";
import { isLand } from "./picture.js";
import { clearAway, CLI, desktop, home, launch, meet, steps } from "./rig.js";
import { stop, until } from "./waiting.js";

/** @import { Player } from "./player.js" */

const AT_THE_TABLE = '//*[@role="toolbar" and @aria-label="Tools"]';
const LATEST_TOTAL = `[...document.querySelectorAll(".line")]
  .findLast((line) => line.textContent.includes("2d6+3"))?.querySelector(".total").textContent`;

/**
 * Presses a button that stays down, unless it is down.
 * @param {Player} player
 * @param {string} bar
 * @param {string} label
 */
async function choose(player, bar, label) {
  const button = `//*[@aria-label="${bar}"]//button[@aria-label="${label}"`;
  const isDown = `${button} and @aria-pressed="true"]`;
  await player.find(`${button}]`);
  if (!(await player.has(isDown))) await player.click(`${button}]`);
  await player.find(isDown);
}

/**
 * @param {Player} player
 * @param {string} name
 */
const pick = (player, name) => player.click(`//*[@role="option" and bdi = "${name}"]`);

/**
 * The window, once it has stopped changing but for small animations.
 * @param {Player} player
 */
async function restingView(player) {
  let [last, calm] = [await player.look(), 0];
  return until("the view to rest", async () => {
    const before = last;
    last = await player.look();
    const samples = [...last.samples()];
    const changed = samples.filter(({ x, y, colour }) => String(colour) !== String(before.at(x, y)));
    calm = changed.length < samples.length / 100 ? calm + 1 : 0;
    return calm > 1 && last;
  });
}

/**
 * Selects a piece from the list, which brings it to the middle of the window.
 * @param {Player} player
 * @param {string} name
 */
async function centreOn(player, name) {
  await choose(player, "Panels", "Pieces");
  await player.press("On the board");
  await player.click(`//button[contains(@class, "piece-row") and contains(., "${name}")]`);
  await player.find(`//*[@aria-label="Selected piece" and contains(., "${name}")]`);
  await restingView(player);
}

await test("an evening at the table", async (t) => {
  const step = steps(t);
  const otherDesktop = await Desktop.open(home);
  const [master, player] = await Promise.all([launch(t, "morgan"), launch(t, "pip", {}, [], otherDesktop)]);
  t.after(() => otherDesktop.close());
  await player.resize(1000, 600);

  await master.fill("Your name", "Morgan");
  await master.press("New campaign");
  await master.press("Blank");
  await master.press("In the dark");
  await master.fill("Campaign’s name", "Barrow");
  await master.press("Start campaign");
  await master.find(AT_THE_TABLE);
  await master.click('//label[contains(., "Open to network")]');

  const search = meet(t, "search", "games", "--wait", "90");
  const { invite = "" } = await until("the campaign to be listed", () => search.events[0]);
  await search.stop();
  const witness = meet(t, "wit", "join", invite, "--name", "Wit");
  await master.press("Let in");
  await until("the witness to be let in", () => witness.events[0]);

  const board = async () => (await witness.state()).map;
  /** @param {string} name */
  const placeOf = async (name) => (await witness.state()).pieces?.find((piece) => piece.name === name)?.at;
  /**
   * @param {string} what
   * @param {() => Promise<void>} act
   */
  const changeBoard = async (what, act) => {
    const before = await board();
    await act();
    await until(`${what} to change the board`, async () => (await board()) !== before);
  };
  /**
   * What a player did before they spoke has happened by the time that they are heard.
   * @param {Player} speaker
   * @param {string} words
   */
  const say = async (speaker, words) => {
    const heard = witness.next("chat");
    await speaker.evaluate("document.activeElement.blur()");
    await speaker.desktop.xdotool("key", "Return");
    await until("the field to take the keys", () => speaker.evaluate("document.activeElement.matches('input')"));
    await speaker.desktop.xdotool("type", words);
    await speaker.desktop.xdotool("key", "Return");
    const { text = "" } = await heard;
    await witness.next("hash");
    return text;
  };

  await step("a player finds the campaign, and is let in", async () => {
    await player.fill("Your name", "Pip");
    await player.press("Barrow");
    await master.press("Let in");
    await player.press("Got it");
    assert.ok(!(await player.has('//button[@aria-label="Brush"]')), "a guest has no brush");
  });

  await step("the game master builds by mouse and by touch, and undoes a step for each drag", async () => {
    const bare = await board();
    await choose(master, "Panels", "Tiles");
    await pick(master, "Sand");
    await changeBoard("the brush", () => drag(master, [-150, -60], [0, -60]));
    await choose(master, "Tools", "Rectangle");
    await changeBoard("a rectangle", () => drag(master, [-100, -20], [-100, 80]));
    await choose(master, "Tools", "Raise");
    await changeBoard("raising", () =>
      swipe(master, [
        [40, 40],
        [100, 40],
      ]),
    );
    await choose(master, "Tools", "Scatter");
    // Two fingers only move the view.
    await swipe(
      master,
      [
        [-40, 0],
        [-30, 0],
      ],
      [
        [40, 0],
        [50, 0],
      ],
    );
    await changeBoard("a scatter", () =>
      swipe(master, [
        [-120, 90],
        [60, 90],
      ]),
    );
    keep("built.png", (await master.look()).file);
    for (let drags = 0; drags < 4; drags++) await changeBoard("undoing", () => master.press("Undo"));
    assert.equal(await board(), bare);
  });

  await step("a hidden piece reaches nobody until it is revealed", async () => {
    await choose(master, "Panels", "Pieces");
    await pick(master, "Ogre");
    await master.click('//label[contains(., "Hidden from players")]');
    await drag(master, [-130, 0]);
    await master.reads("On the board (1)");
    await say(master, "/roll d4");
    await choose(player, "Panels", "Pieces");
    await player.reads("On the board (0)");
    assert.equal(await placeOf("Ogre"), undefined);

    await centreOn(master, "Ogre");
    await master.click('//*[@aria-label="Selected piece"]//button[@aria-label="Hidden from players"]');
    await player.reads("On the board (1)");
  });

  await step("the player can drag a piece only once it is theirs", async () => {
    const start = await until("the ogre", () => placeOf("Ogre"));
    const tug = async () => {
      await centreOn(player, "Ogre");
      await drag(player, [0, -6], [-90, -6]);
    };
    await tug();
    await say(player, "/roll d6");
    assert.deepEqual(await placeOf("Ogre"), start);

    await master.click('//*[contains(@class, "chips")]//button[@aria-label="Pip"]');
    await centreOn(player, "Ogre");
    await player.reads("Moved by Pip");
    await tug();
    await until("the ogre to move", async () => String(await placeOf("Ogre")) !== String(start));
  });

  await step("fog covers the ground and its piece, until it is lifted", async () => {
    await centreOn(master, "Ogre");
    await centreOn(player, "Ogre");
    const isGrassBesideIt = async () => {
      const view = await player.look();
      keep("fog.png", view.file);
      return isLand(view.at(view.width / 2 - 80, view.height / 2));
    };
    assert.ok(await isGrassBesideIt());
    await choose(master, "Tools", "Fog");
    await drag(master, [-120, 0], [120, 0]);
    await player.reads("On the board (0)");
    await until("fog in the player's window", async () => !(await isGrassBesideIt()));
    await choose(master, "Tools", "Reveal");
    await drag(master, [-120, 0], [120, 0]);
    await player.reads("On the board (1)");
  });

  await step("everyone sees the same roll", async () => {
    const [[, shown], heard] = await Promise.all([
      until("the roll on the page", async () => /= \D?(\d+)/.exec(String(await master.evaluate(LATEST_TOTAL)))),
      say(player, "/roll 2d6+3"),
    ]);
    assert.equal(shown, heard.split(" = ")[1]);
  });

  await step("a board goes out and comes back in through the system's dialogs", async () => {
    const file = path.join(home, "barrow map.tmx");
    await master.press("Menu");
    await master.press("Export");
    await master.click('//label[contains(., "Tiled TMX")]');
    await master.press("Save as…");
    await desktop.chooseFile("Export", file);
    await master.reads(`Saved as ${file}`);
    const { stdout } = await promisify(execFile)(CLI, ["map", "info", file]);
    const exported = String(await board());
    assert.ok(stdout.includes(exported), stdout);

    await master.press("Close");
    await choose(master, "Tools", "Brush");
    await changeBoard("the brush", () => drag(master, [-150, -60], [0, -60]));
    await master.press("Boards");
    await master.press("Import");
    await desktop.chooseFile("Import", file);
    await master.press("Make board");
    await master.press("Show players");
    await master.press("Show it");
    await until("the imported board to be shown", async () => (await board()) === exported);
    keep("imported.png", (await master.look()).file);
  });
});

await test("`skerry watch` shows a map, which can be zoomed and dragged", async (t) => {
  const file = path.join(home, "Isle.skerry");
  await promisify(execFile)(CLI, ["map", "new", file, "--seed", "skerry", "--grow", "--size", "32x32"]);
  const viewer = spawn(CLI, ["watch", file], { env: desktop.env, stdio: "ignore" });
  t.after(() => stop(viewer));
  const window = await until("the window", () => desktop.xdotool("search", "--onlyvisible", "--name", "^Isle"));
  const land = async () => (await desktop.photograph(window)).share(isLand);
  /** @param {number} x */
  const pointAt = (x) => ["mousemove", "--window", window, x, 360];

  const whole = await until("the island", async () => {
    const share = await land();
    return share > 0.1 && share;
  });
  await desktop.xdotool(...pointAt(640), "click", "--repeat", 12, 5);
  await until("the island to shrink", async () => (await land()) < whole * 0.6);
  await desktop.xdotool(...pointAt(640), "mousedown", 1, ...pointAt(400), ...pointAt(100), "sleep", 0.3, "mouseup", 1);
  await until("the island to lie on the left", async () => {
    const shores = [...(await desktop.photograph(window)).samples()].filter(({ colour }) => isLand(colour));
    return shores.length > 0 && shores.filter(({ x }) => x < 640).length > shores.length * 0.9;
  });
});

await clearAway();
