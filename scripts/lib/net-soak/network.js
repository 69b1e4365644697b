// The soak's network: a machine for each player, on a slow and lossy cable to one switch.

import { spawn, spawnSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import { Failure } from "../process.js";

/** Each way, on each cable. A round trip crosses four. */
const DELAY_MS = 25;
const JITTER_MS = 10;
/** Of the packets that reach a machine. */
const LOSS_PERCENT = 1;

const addressOf = (/** @type {number} */ machine) => `192.0.2.${machine + 1}`;
const macOf = (/** @type {number} */ machine) => `02:00:00:00:00:${(machine + 1).toString(16).padStart(2, "0")}`;

/**
 * @param {string[]} command
 * @param {string[]} [lines] Its input.
 */
function call([program = "", ...args], lines = []) {
  const { status, stderr, error } = spawnSync(program, args, { input: lines.join("\n") + "\n", encoding: "utf8" });
  if (status !== 0) throw new Failure(`\`${[program, ...args].join(" ")}\` failed: ${error?.message ?? stderr}`);
}

/**
 * In a session of its own, as is each player, so that the scheduler treats it as another machine.
 * @param {string[]} command
 */
export const launch = ([program = "", ...args]) => spawn(program, args, { detached: true });

/** What to put before a command to run it on that machine. */
export const on = (/** @type {number} */ machine) => ["nsenter", `--net=/run/netns/m${machine}`, "--"];

export class Network {
  /** @type {number[]} */
  roundTrips = [];
  probesLost = 0;
  /** Counts the cuts and mendings. Probes are not counted across one. */
  #era = 0;
  #isWhole = true;
  #machines;

  /**
   * @param {number} size
   * @param {(fault: string) => void} fail
   */
  constructor(size, fail) {
    if (process.pid !== 1 || Object.keys(networkInterfaces()).length > 0) {
      throw new Failure("this runs only in the namespaces that `npm run soak:net` makes");
    }
    this.#machines = [...Array(size).keys()];
    call(["mount", "-t", "tmpfs", "none", "/run"]);
    call(["ip", "link", "add", "name", "switch", "up", "type", "bridge", "mcast_snooping", "0"]);
    for (const machine of this.#machines) {
      this.#plug(machine);
      this.#delay(machine).on("exit", () => fail(`the delay on cable ${machine} stopped`));
    }
    for (const machine of this.#machines) this.#probe(machine);
  }

  /**
   * Nothing passes between these machines and the rest, and neither side is told. With none, it is whole again.
   * @param {number[]} apart
   */
  split(apart) {
    this.#era++;
    this.#isWhole = apart.length === 0;
    const side = `{ ${apart.map((machine) => `b${machine}`).join(", ")} }`;
    const rules = [`iifname ${side} oifname != ${side}`, `iifname != ${side} oifname ${side}`];
    const table = ["table bridge split { chain cut { type filter hook forward priority 0;"];
    call(
      ["nft", "-f", "-"],
      ["flush ruleset", ...(this.#isWhole ? [] : [...table, ...rules.map((rule) => `${rule} drop`), "}", "}"])],
    );
  }

  /** Its cable runs from `lan` through the taps `a` and `b`, between which the delay sits. */
  #plug(/** @type {number} */ n) {
    call(
      ["ip", "-batch", "-"],
      [
        `netns add m${n}`,
        `link add port${n} type veth peer name lan address ${macOf(n)} netns m${n}`,
        `link add name near${n} up type bridge mcast_snooping 0`,
        `tuntap add a${n} mode tap`,
        `tuntap add b${n} mode tap`,
        `link set port${n} master near${n} up`,
        `link set a${n} master near${n} up`,
        `link set b${n} master switch up`,
      ],
    );
    const others = this.#machines.filter((other) => other !== n);
    call(
      [...on(n), "ip", "-batch", "-"],
      [
        "link set lo up",
        `address add ${addressOf(n)}/24 dev lan`,
        "link set lan up",
        ...others.map((other) => `neighbour add ${addressOf(other)} lladdr ${macOf(other)} dev lan`),
      ],
    );
    const loss = `iifname lan numgen random mod 100 < ${LOSS_PERCENT} drop`;
    call([...on(n), "nft", `table inet loss { chain lose { type filter hook input priority 0; ${loss}; }; }`]);
  }

  /** In user space, since not every kernel has netem. */
  #delay(/** @type {number} */ n) {
    const socket = path.join("/run", `cable${n}`);
    const hub = spawnSync("vde_switch", ["--daemon", "--hub", "--tap", `a${n}`, "--sock", socket], { stdio: "ignore" });
    if (hub.status !== 0) throw new Failure(`vde_switch could not take the tap a${n}`);
    return launch(["wirefilter", "-v", `${socket}:tap://b${n}`, "-d", `${DELAY_MS}+${JITTER_MS}`]);
  }

  /** Pings the next machine once a second. */
  #probe(/** @type {number} */ machine) {
    const ping = launch([...on(machine), "ping", "-n", addressOf((machine + 1) % this.#machines.length)]);
    let last = { sequence: 0, era: NaN };
    createInterface(ping.stdout).on("line", (line) => {
      const [, sequence, ms] = (/icmp_seq=(\d+) .*time=([\d.]+)/.exec(line) ?? []).map(Number);
      if (sequence === undefined || ms === undefined) return;
      if (this.#isWhole && last.era === this.#era) {
        this.roundTrips.push(ms);
        this.probesLost += Math.max(0, sequence - last.sequence - 1);
      }
      last = { sequence, era: this.#era };
    });
  }
}
