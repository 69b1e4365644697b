// The soak itself, as the first process in its namespaces: when this ends, the kernel ends all the rest.

import { openSync, writeFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Failure, say, script } from "../process.js";
import { course, Ledger, quantile } from "./ledger.js";
import { Network, on } from "./network.js";
import { Player } from "./player.js";
import { Sailor } from "./sailor.js";

/** @typedef {{ minutes: number, program: string, logs: string, scratch: string }} Plan */

const PLAYERS = 16;
/**
 * The machines that are split off, in turn. Whoever returns goes to the back of the succession, so these never come to
 * host the rest, are never killed, and show whether memory is level.
 */
const ELDERS = [[12], [13, 14, 15]];
/** Long enough for each side to give the other up. */
const SPLIT_SECONDS = 12;
/** For a handover, a return or a merge. It tells stuck from slow; the times themselves are printed. */
const PATIENCE_SECONDS = 45;
const SAMPLE_SECONDS = 5;

const now = () => process.uptime();
const spread = (/** @type {number[]} */ values) => ({
  count: values.length,
  median: quantile(values, 0.5),
  worst: quantile(values, 1),
});

function cpuTimes() {
  const all = cpus().map(({ times }) => times);
  const total = all.flatMap((times) => Object.values(times)).reduce((sum, time) => sum + time);
  return { total, idle: all.reduce((sum, { idle }) => sum + idle, 0) };
}

class Evening {
  ledger = new Ledger();
  network = new Network(PLAYERS, (fault) => this.ledger.fail(fault));
  /** @type {Player[]} By machine. */
  players = [];
  /** @type {Player[]} */
  founders = [];
  /** @type {Record<"handover_s" | "silent_handover_s" | "return_s" | "merge_s", number[]>} */
  times = { handover_s: [], silent_handover_s: [], return_s: [], merge_s: [] };
  /** Changes of host that no kill caused. */
  upsets = 0;
  /** @type {number[]} */
  loads = [];
  #cpuAtStart = cpuTimes();
  #plan;
  #logs;

  /** @param {Plan} plan */
  constructor(plan) {
    this.#plan = plan;
    this.#logs = [...Array(PLAYERS).keys()].map((machine) => openSync(path.join(plan.logs, `P${machine}.log`), "w"));
  }

  async play() {
    await this.#gather();
    const sailor = new Sailor(this.ledger.play);
    setInterval(() => {
      // Each at a moment of its own, as people are.
      for (const player of this.players) setTimeout(() => sailor.steer(player), Math.random() * 1000);
    }, 1000);
    let host = await this.#together("the players did not all get in");
    setInterval(() => {
      for (const player of this.founders) player.measure();
      this.loads.push(loadavg()[0] ?? NaN);
    }, SAMPLE_SECONDS * 1000);

    const start = now();
    const reach = (/** @type {number} */ seconds) => this.#pass(start + seconds - now());
    for (let minute = 0; minute < this.#plan.minutes; minute++) {
      await reach(minute * 60 + 5);
      await this.#split(ELDERS[minute % ELDERS.length] ?? []);
      await reach(minute * 60 + 40);
      const doomed = await this.#together("the players drifted apart");
      if (doomed !== host) this.upsets++;
      host = await this.#kill(doomed, minute % 4 >= 2);
      say(`minute ${minute + 1}: ${doomed.name} was killed, ${host.name} hosts; ${this.ledger.compared} hashes agree`);
    }
    await reach(this.#plan.minutes * 60);
    await this.#together("the players drifted apart");
    this.ledger.close(this.#survivors());
  }

  figures() {
    const { roundTrips, probesLost } = this.network;
    const [cpu, before] = [cpuTimes(), this.#cpuAtStart];
    const usage = this.#survivors().map(({ name, usage }) => {
      const measures = /** @type {const} */ (["resident_mb", "heap_mb", "threads", "files"]);
      return { name, ...Object.fromEntries(measures.map((measure) => [measure, course(usage, measure)])) };
    });
    return [
      { round_trip_ms: { ...spread(roundTrips), p99: quantile(roundTrips, 0.99) } },
      { round_trip_loss_percent: (100 * probesLost) / (probesLost + roundTrips.length) },
      ...Object.entries(this.times).map(([name, times]) => ({ [name]: spread(times) })),
      { hashes_compared: this.ledger.compared, unplanned_hosts: this.upsets },
      this.ledger.play,
      ...usage,
      {
        cores: cpus().length,
        machine_busy_percent: 100 - (100 * (cpu.idle - before.idle)) / (cpu.total - before.total),
        load_average: spread(this.loads),
      },
    ];
  }

  #survivors() {
    return this.founders.filter((player) => !player.isKilled);
  }

  /** The elders come last, and so are last in the succession. */
  async #gather() {
    const first = this.#start(0, ["host", "--seed", "soak", "--open", "--terms", "free-for-all"]);
    await this.#until("the first host did not start", () => first.id !== "");
    for (const count of [PLAYERS - ELDERS.flat().length, PLAYERS]) {
      while (this.players.length < count) this.#start(this.players.length, ["join", first.invite]);
      await this.#until("the players did not all get in", () => this.players.every((player) => player.id));
    }
    this.founders = [...this.players];
  }

  /**
   * @param {number} machine
   * @param {string[]} args
   */
  #start(machine, args) {
    const { program, scratch } = this.#plan;
    const command = [...on(machine), program, "--data-dir", path.join(scratch, String(machine)), ...args];
    return (this.players[machine] = new Player(`P${machine}`, command, this.#logs[machine] ?? NaN, this.ledger));
  }

  /** @param {number[]} machines */
  async #split(machines) {
    const end = now() + SPLIT_SECONDS;
    const isApart = (/** @type {number} */ machine) => machines.includes(machine);
    const hostOf = (/** @type {Player} */ player) => this.players.findIndex(({ id }) => id === player.host);
    this.network.split(machines);
    await this.#until("a side of the split found no host of its own", () =>
      this.players.every((player, machine) => isApart(machine) === isApart(hostOf(player))),
    );
    await this.#pass(end - now());
    this.network.split([]);
    const mended = now();
    await this.#until("the split did not merge", () => this.#commonHost(this.players));
    this.times.merge_s.push(now() - mended);
    await this.#together("the split did not merge");
  }

  /**
   * @param {Player} host
   * @param {boolean} isSilent As in a power cut. Otherwise its system closes its links, and it starts again at once.
   */
  async #kill(host, isSilent) {
    const machine = this.players.indexOf(host);
    const others = this.players.filter((player) => player !== host);
    const killed = now();
    if (isSilent) this.network.split([machine]);
    await host.kill();
    const comeBack = () => {
      const friend = others[Math.floor(Math.random() * others.length)];
      return { player: this.#start(machine, ["join", friend?.invite ?? ""]), at: now() };
    };
    const back = isSilent ? undefined : comeBack();
    await this.#until(`nobody took over from ${host.name}`, () => this.#commonHost(others));
    this.times[isSilent ? "silent_handover_s" : "handover_s"].push(now() - killed);
    if (isSilent) this.network.split([]);
    const { player, at } = back ?? comeBack();
    await this.#until(`${host.name} did not get back`, () => player.id === host.id);
    this.times.return_s.push(now() - at);
    return this.#together(`${host.name} did not get back into the same game`);
  }

  /** @param {Player[]} players */
  #commonHost(players) {
    return players.find(({ id }) => players.every(({ host }) => host === id));
  }

  /**
   * Waits until all are in one game, see each other there, and agree on a new hash. Gives the host.
   * @param {string} fault
   */
  #together(fault) {
    const stale = new Map(this.players.map((player) => [player, player.tick]));
    return this.#until(fault, () => {
      const host = this.#commonHost(this.players);
      const isIn = (/** @type {Player} */ it) => it.tick !== stale.get(it) && it.state?.players.length === PLAYERS;
      const tick = Math.min(...this.players.map((player) => player.tick));
      return this.players.every(isIn) && host && this.ledger.agreeing(host.id, tick) === PLAYERS && host;
    });
  }

  /** @param {number} seconds */
  async #pass(seconds) {
    const end = now() + seconds;
    await this.#until("", () => now() >= end, Infinity);
  }

  /**
   * Any fault ends the wait, and the soak.
   * @template T
   * @param {string} fault
   * @param {() => T | false | undefined} look
   */
  async #until(fault, look, patience = PATIENCE_SECONDS) {
    const deadline = now() + patience;
    while (this.ledger.faults.length === 0) {
      const found = look();
      if (found) return found;
      if (now() > deadline) this.ledger.fail(`${fault} in ${patience} s: ${this.#describe()}`);
      await sleep(20);
    }
    throw new Failure(`stopped after ${now().toFixed(0)} s`);
  }

  #describe() {
    const nameOf = (/** @type {string} */ id) => this.players.find((it) => id && it.id === id)?.name ?? "nobody here";
    return this.players.map(({ name, host, tick }) => `${name} is at ${tick} under ${nameOf(host)}`).join(", ");
  }
}

/** @type {(key: string, value: unknown) => unknown} */
const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value);

await script(async () => {
  /** @type {unknown} */
  const parsed = JSON.parse(process.argv[2] ?? "");
  const plan = /** @type {Plan} */ (parsed);
  process.env.PATH = `${process.env.PATH ?? ""}:/usr/sbin:/sbin`;
  // The ledger reads the usual log.
  delete process.env.SKERRY_LOG;
  const evening = new Evening(plan);
  process.stdin.on("end", () => evening.ledger.fail("it was interrupted")).resume();
  try {
    await evening.play();
  } finally {
    for (const figure of evening.figures()) console.log(JSON.stringify(figure, rounded));
    const usage = evening.founders.map(({ name, usage }) => `${JSON.stringify({ name, usage }, rounded)}\n`);
    writeFileSync(path.join(plan.logs, "usage.jsonl"), usage.join(""));
    for (const fault of evening.ledger.faults) say(fault);
  }
  if (evening.ledger.faults.length > 0) process.exitCode = 1;
});
process.exit();
