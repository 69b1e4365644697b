// `npm run bench:hub [-- PROGRAM...]`: loads a release build of the hub on loopback, or else each program named. Any
// server that reads nohub's environment variables will do. It reads /proc, so it needs Linux.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { findExecutable, prepare } from "./lib/cargo.js";
import { connect, connectMany, freePorts, listens } from "./lib/lobby.js";
import { Failure, run, script } from "./lib/process.js";

/** @import { Client } from './lib/lobby.js' */
/** @typedef {{ port: number, cpuMicros: () => number, residentMegabytes: () => number }} Server */
/** @typedef {Record<string, number | string>} Figures */

const CROWD = 10_000;
const WATCHERS = 1000;
const CHANGES = 20;
/** Connections at work, each with one request in flight. */
const WORKERS = 50;
const SECONDS = 3;
const LOBBY = 'enet://192.0.2.1:16384 name="Cool Lobby" players=1 max=8';

/** @param {Client} client */
const create = async (client) => (await client.ask("lobby/create", LOBBY)).first;

/**
 * The server's CPU time, the kernel's part included, for each of the requests that `work` counts.
 * @param {Server} server
 * @param {Client[]} workers
 * @param {(client: Client) => Promise<number>} work
 */
async function cpuEach(server, workers, work) {
  const before = server.cpuMicros();
  const counts = await Promise.all(workers.map(work));
  return (server.cpuMicros() - before) / counts.reduce((sum, count) => sum + count);
}

/** @param {(client: Client) => Promise<unknown>} request */
const repeatedly = (request) => async (/** @type {Client} */ client) => {
  const end = performance.now() + SECONDS * 1000;
  let count = 0;
  for (; performance.now() < end; count++) await request(client);
  return count;
};

/** @param {Server} server */
async function crowd(server) {
  const idle_mb = server.residentMegabytes();
  const clients = await connectMany(server.port, CROWD);
  for (const client of clients) await client.ask("whereami");
  const waiting = [...clients];
  const create_us = await cpuEach(server, clients.slice(0, WORKERS), async () => {
    let count = 0;
    for (let client; (client = waiting.pop()); count++) await create(client);
    return count;
  });
  await sleep(1000);
  const crowd_mb = server.residentMegabytes();
  for (const client of clients) client.close();
  return { idle_mb, crowd_mb, create_us };
}

/** @param {Server} server */
async function requests(server) {
  const workers = await connectMany(server.port, WORKERS);
  const churn = repeatedly(async (client) => client.ask("lobby/delete", await create(client)));
  const create_and_delete_us = await cpuEach(server, workers, churn);
  /** @type {string[]} */
  const ids = [];
  for (const client of workers) ids.push(await create(client), await create(client));
  let next = 0;
  const get = repeatedly((client) => client.ask("lobby/get", ids[next++ % ids.length]));
  const list = repeatedly(async (client) => {
    const { items } = await client.ask("lobby/list");
    if (items !== ids.length) throw new Failure(`a list had ${String(items)} lobbies`);
  });
  const get_us = await cpuEach(server, workers, get);
  const list_100_us = await cpuEach(server, workers, list);
  for (const client of workers) client.close();
  return { create_and_delete_us, get_us, list_100_us };
}

/**
 * From sending a change until the last watcher has read it.
 * @param {Server} server
 * @returns {Promise<Figures>}
 */
async function watches(server) {
  const owner = await connect(server.port);
  const id = await create(owner);
  if (!(await owner.ask("hub/info").catch(() => undefined))) return { change_ms: "no watches" };
  const watchers = await connectMany(server.port, WATCHERS);
  const allHear = (/** @type {string} */ line) => Promise.all(watchers.map((client) => client.hear(line)));
  const listed = allHear("|w sync");
  for (const client of watchers) client.send("lobby/watch?w");
  await listed;
  const times = [];
  for (let change = 0; change < CHANGES; change++) {
    const heard = allHear(`|w change ${id} n=${String(change)}`);
    const start = performance.now();
    await Promise.all([owner.ask("lobby/set-data", `${id} n=${String(change)}`), heard]);
    times.push(performance.now() - start);
  }
  for (const client of [owner, ...watchers]) client.close();
  times.sort((a, b) => a - b);
  return { change_ms: times[CHANGES / 2] ?? NaN, change_worst_ms: Math.max(...times) };
}

/**
 * Each part has a new process, so that one's garbage is not counted against another.
 * @param {string} program
 * @param {(server: Server) => Promise<Figures>} measure
 */
async function withServer(program, measure) {
  const home = mkdtempSync(path.join(tmpdir(), "skerry-hub-"));
  const [port = 0, metrics = 0, relay = 0] = await freePorts(3);
  const env = {
    ...process.env,
    NOHUB_TCP_HOST: "127.0.0.1",
    NOHUB_TCP_PORT: String(port),
    NOHUB_METRICS_HOST: "127.0.0.1",
    NOHUB_METRICS_PORT: String(metrics),
    NOHUB_SESSIONS_MAX_PER_ADDRESS: "0",
    SKERRY_HUB_RELAY: `/ip4/127.0.0.1/tcp/${String(relay)}`,
    SKERRY_DATA_DIR: home,
  };
  const child = spawn(program, { cwd: home, env, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log += String(text)));
  const proc = (/** @type {string} */ file) => readFileSync(`/proc/${String(child.pid)}/${file}`, "utf8");
  try {
    await once(child, "spawn");
    while (!(await listens(port))) {
      if (child.exitCode !== null) throw new Failure(`${program} ended before it listened:\n${log}`);
      await sleep(100);
    }
    return await measure({
      port,
      cpuMicros() {
        const fields = proc("stat").split(") ")[1]?.split(" ") ?? [];
        return (Number(fields[11]) + Number(fields[12])) * 10_000;
      },
      residentMegabytes: () => Number(/VmRSS:\s+(\d+)/.exec(proc("status"))?.[1]) / 1024,
    });
  } finally {
    child.kill("SIGKILL");
    rmSync(home, { recursive: true, force: true });
  }
}

async function buildHub() {
  await prepare();
  // Alone, as an operator builds it.
  const args = ["build", "--release", "-p", "skerry-hub", "--message-format=json-render-diagnostics"];
  return findExecutable(run("cargo", args, { capture: true }), "skerry-hub");
}

await script(async () => {
  if (process.platform !== "linux") throw new Failure("the hub's benchmark needs Linux");
  const named = process.argv.slice(2).map((program) => path.resolve(process.env.INIT_CWD ?? ".", program));
  for (const program of named.length > 0 ? named : [await buildHub()]) {
    /** @type {Figures} */
    const figures = { program: path.basename(program) };
    for (const part of [crowd, requests, watches]) Object.assign(figures, await withServer(program, part));
    const rounded = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "number" ? Number(value.toFixed(1)) : value;
    console.log(JSON.stringify(figures, rounded));
  }
});
