// What each of the soak's players does: sails to pirates, flotsam and the others, fires, digs and talks.

/** @import { Ledger } from './ledger.js' */
/** @import { Place, Player } from './player.js' */

/** How far from the start they stray, in tiles. Caches of terrain would take longer to fill on an endless voyage. */
const RANGE = 150;
/** Further than a ship sails between two looks, so it was a return after sinking. */
const LEAP = 30;

/**
 * @param {Place} from
 * @param {Place} to
 */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
const oneIn = (/** @type {number} */ times) => Math.random() * times < 1;

export class Sailor {
  /** @type {Place | undefined} */
  #home;
  /** @type {WeakMap<Player, { at: Place, health: number, isSunk: boolean }>} */
  #seen = new WeakMap();

  /** @param {Ledger["play"]} tally */
  constructor(tally) {
    this.tally = tally;
  }

  /**
   * One second's orders.
   * @param {Player} player
   */
  steer(player) {
    const { players, voyage } = player.state ?? {};
    const at = players?.find((it) => it.player === player.id)?.at;
    if (player.id) player.order({ do: "state" });
    if (!players || !voyage || !at) return;
    this.#count(player, { at, health: voyage.health.now, isSunk: voyage.sunk !== null });

    const home = (this.#home ??= at);
    if (oneIn(8)) {
      const anywhere = /** @type {Place} */ (home.map((along) => along + (Math.random() - 0.5) * RANGE));
      const near = [...voyage.pirates, ...voyage.afloat, ...players, voyage.goal].flatMap((it) =>
        it?.at && distance(home, it.at) < RANGE ? [it.at] : [],
      );
      player.order({ do: "move", to: (!oneIn(3) && near[Math.floor(Math.random() * near.length)]) || anywhere });
    }
    if (oneIn(3)) player.order({ do: "fire" });
    if (oneIn(30)) player.order({ do: "dig" });
    if (oneIn(20)) player.order({ do: "say", text: `Ahoy from ${at.join(", ")}`, everyone: oneIn(2) });
    if (oneIn(120)) player.order({ do: "roll", dice: "2d6" });
  }

  /**
   * @param {Player} player
   * @param {{ at: Place, health: number, isSunk: boolean }} now
   */
  #count(player, now) {
    const before = this.#seen.get(player) ?? now;
    const moved = distance(before.at, now.at);
    if (moved < LEAP) this.tally.tiles_travelled += moved;
    this.tally.damage_taken += Math.max(0, before.health - now.health);
    if (now.isSunk && !before.isSunk) this.tally.sinkings++;
    this.#seen.set(player, now);
  }
}
