// What the soak's players have said and used, and whether any of it is a fault.

/** @typedef {{ resident_mb: number, heap_mb: number, threads: number, files: number }} Usage */

/** What a guest logs when its state has gone astray, what its host does, and the repair. */
const DESYNC = /state hash differs|repaired the state/;
const CRASH = /panicked at|^\S+ +ERROR /;

/** How much more a process may hold late than early. A link, a timer's thread or a heap's slack comes and goes. */
const SLACK = { heap_mb: 2, threads: 2, files: 4 };

/**
 * @param {number[]} values
 * @param {number} share
 */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;

/**
 * The median of each sixth of a life but the first, in which caches fill.
 * @param {Usage[]} life
 * @param {keyof Usage} measure
 */
export function course(life, measure) {
  const values = life.map((usage) => usage[measure]);
  const start = (/** @type {number} */ sixth) => Math.round((values.length * sixth) / 6);
  return [1, 2, 3, 4, 5].map((sixth) => quantile(values.slice(start(sixth), start(sixth + 1)), 0.5));
}

export class Ledger {
  play = { tiles_travelled: 0, damage_taken: 0, sinkings: 0, chat_heard: 0 };
  /** Hashes that were checked against another player's. */
  compared = 0;
  /** @type {string[]} */
  faults = [];
  /** @type {Map<string, { hash: string, names: Set<string> }>} */
  #hashes = new Map();

  /** @param {string} fault */
  fail(fault) {
    this.faults.push(fault);
  }

  /**
   * Under one host a tick has one hash. The sides of a split differ, as may the last turns of a host that is killed.
   * @param {string} name
   * @param {string} host
   * @param {number} tick
   * @param {string} hash
   */
  noteHash(name, host, tick, hash) {
    const key = `${host} ${tick}`;
    const first = this.#hashes.get(key);
    if (!first) {
      this.#hashes.set(key, { hash, names: new Set([name]) });
    } else if (first.hash !== hash) {
      this.fail(`at tick ${tick}, ${name}'s hash differs from that of ${[...first.names].join(", ")}`);
    } else {
      first.names.add(name);
      this.compared++;
    }
  }

  /**
   * How many players have given the same hash for a tick under a host.
   * @param {string} host
   * @param {number} tick
   */
  agreeing(host, tick) {
    return this.#hashes.get(`${host} ${tick}`)?.names.size ?? 0;
  }

  /**
   * @param {string} name
   * @param {string} line
   */
  noteLog(name, line) {
    if (DESYNC.test(line) || CRASH.test(line)) this.fail(`${name} logged: ${line}`);
  }

  /** @param {{ name: string, usage: Usage[] }[]} survivors Those that lived from the start to the end. */
  close(survivors) {
    if (survivors.length === 0) this.fail("no process lived throughout, so nothing shows that memory is level");
    for (const { name, usage } of survivors) {
      for (const measure of /** @type {(keyof typeof SLACK)[]} */ (Object.keys(SLACK))) {
        const medians = course(usage, measure);
        const [early = NaN, late = NaN] = [medians[0], medians.at(-1)];
        if (!(late <= early + SLACK[measure])) {
          this.fail(`${name}'s ${measure} grew from ${early.toFixed(1)} to ${late.toFixed(1)}`);
        }
      }
    }
    for (const measure of /** @type {const} */ (["tiles_travelled", "damage_taken", "chat_heard"])) {
      if (this.play[measure] === 0) this.fail(`the players did too little: ${measure} is 0`);
    }
  }
}
