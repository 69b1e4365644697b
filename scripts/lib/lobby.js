// Just enough of a lobby client to load a server on loopback.

import { once } from "node:events";
import net from "node:net";

import { Failure } from "./process.js";

/**
 * @typedef {object} Client
 * @property {(name: string, data?: string) => Promise<{ first: string, items: number }>} ask One at a time. It gives
 *   the reply's first word, or the length of its stream.
 * @property {(line: string) => void} send
 * @property {(line: string) => Promise<void>} hear Waits for a line, passing over others.
 * @property {() => void} close
 */

const HOST = "127.0.0.1";

/**
 * @param {number} port
 * @returns {Promise<Client>}
 */
export async function connect(port) {
  const socket = net.connect({ port, host: HOST, noDelay: true }).setEncoding("utf8");
  await once(socket, "connect");
  /** @type {{ take: (line: string) => void, fail: (error: Error) => void } | undefined} */
  let waiter;
  let partial = "";
  socket.on("data", (/** @type {string} */ text) => {
    const lines = (partial + text).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) waiter?.take(line);
  });
  socket.on("error", (error) => waiter?.fail(new Failure(error.message)));
  socket.on("end", () => waiter?.fail(new Failure("the server hung up")));
  const send = (/** @type {string} */ line) => void socket.write(`${line}\n`);
  return {
    send,
    close: () => void socket.destroy(),
    hear: (wanted) =>
      new Promise((resolve, fail) => {
        const take = (/** @type {string} */ line) => {
          if (line === wanted) resolve();
        };
        waiter = { take, fail };
      }),
    ask: (name, data) =>
      new Promise((resolve, fail) => {
        let items = 0;
        const take = (/** @type {string} */ line) => {
          if (line.startsWith("|1 ")) items++;
          else if (line === "|1" || line.startsWith(".1")) resolve({ first: line.split(" ")[1] ?? "", items });
          else fail(new Failure(`the server said: ${line}`));
        };
        waiter = { take, fail };
        send(data ? `${name}?1 ${data}` : `${name}?1`);
      }),
  };
}

/**
 * A hundred at a time, which any server's backlog holds.
 * @param {number} port
 * @param {number} count
 */
export async function connectMany(port, count) {
  /** @type {Client[]} */
  const clients = [];
  while (clients.length < count) {
    const length = Math.min(100, count - clients.length);
    clients.push(...(await Promise.all(Array.from({ length }, () => connect(port)))));
  }
  return clients;
}

/** @param {number} port */
export async function listens(port) {
  const client = await connect(port).catch(() => undefined);
  client?.close();
  return client !== undefined;
}

/**
 * They are held together, so that they differ.
 * @param {number} count
 */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => /** @type {net.AddressInfo} */ (server.address()).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
