// The web build: the game as wasm, its bindings and its page, as static files. And a way to serve them.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { build } from "./cargo.js";
import { installNodePackages, mirror } from "./page.js";
import { ask, Failure, npm, ROOT, run, say } from "./process.js";
import { hasTarget, rustFor } from "./toolchain.js";

const TARGET = "wasm32-unknown-unknown";
const CRATE = ["--target", TARGET, "--package", "skerry-web"];

export const WEB_BUILD = path.join(ROOT, "ui/dist-web");
/** Holds `skerry.js` and `skerry_bg.wasm`, which Node can run too. */
export const BINDINGS = path.join(ROOT, "out/web-bindings");
/** Named so that no host takes it for a file that the browser should unpack. */
const PACKED = path.join(BINDINGS, "skerry.bin");
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };

/** @returns {Buffer} */
function compile() {
  const { cargo, env } = rustFor(TARGET);
  const args = ["build", ...CRATE, "--profile", "web", "--message-format=json-render-diagnostics"];
  const quoted = /"[^"]*skerry_web\.wasm"/.exec(run(cargo, args, { env, capture: true }));
  if (!quoted) throw new Failure("cargo built no wasm");
  return readFileSync(String(JSON.parse(quoted[0])));
}

/** @param {Buffer} wasm */
function bind(wasm) {
  const [stamp, raw] = [path.join(BINDINGS, "made-from"), path.join(BINDINGS, "unbound.wasm")];
  const hash = createHash("sha256").update(wasm).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(stamp, { force: true });
  mkdirSync(BINDINGS, { recursive: true });
  writeFileSync(raw, wasm);
  run(build("skerry-bindgen"), [raw, BINDINGS]);
  rmSync(raw);
  const bound = readFileSync(path.join(BINDINGS, "skerry_bg.wasm"));
  writeFileSync(PACKED, brotliCompressSync(bound, { params: BROTLI }));
  writeFileSync(stamp, hash);
}

/** The app embeds the result, so files that have not changed are left as they are. */
export function buildWeb() {
  installNodePackages();
  bind(compile());
  const env = { SKERRY_BINDINGS: BINDINGS, SKERRY_PACKED_BYTES: String(statSync(PACKED).size) };
  const staging = mkdtempSync(path.join(tmpdir(), "skerry-web-"));
  try {
    const args = ["--config", "vite.web.config.ts", "--outDir", staging, "--emptyOutDir", "--logLevel", "warn"];
    npm(["run", "build", "--workspace=ui", "--", ...args], { env });
    mirror(staging, WEB_BUILD);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** The bytes of the whole build, as a host that gzips would send them. */
export function weighWeb() {
  const files = readdirSync(WEB_BUILD, { recursive: true, encoding: "utf8" }).map((name) => path.join(WEB_BUILD, name));
  const contents = files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file));
  return contents.reduce((sum, bytes) => sum + Math.min(bytes.length, gzipSync(bytes, { level: 9 }).length), 0);
}

/** For `npm start`, which fetches no toolchain for the sake of browsers, and starts without them. */
export function buildWebIfAble() {
  if (!hasTarget("rustc", TARGET)) {
    say(`browsers cannot join until Rust has their target. Add it with: rustup target add ${TARGET}`);
    return;
  }
  say("building for browsers; the first time takes some minutes");
  try {
    buildWeb();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(`starting without a new web build, since ${error.message}`);
  }
}

/** Lints what only browsers run. */
export function lintWeb() {
  const { cargo, env } = rustFor(TARGET);
  if (cargo === "cargo" && ask(cargo, ["clippy", "--version"]) === undefined) {
    run("rustup", ["component", "add", "clippy"]);
  }
  run(cargo, ["clippy", ...CRATE, "--", "-D", "warnings"], { env });
}

/** Only what browsers insist on: the rest goes as plain bytes, as from the barest of hosts. */
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

/**
 * Serves a folder, on loopback unless a host is given.
 * @param {string} folder
 * @param {{ prefix?: string, host?: string, port?: number }} [options] The prefix begins and ends with a slash.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serveWeb(folder, { prefix = "/", host = "127.0.0.1", port = 0 } = {}) {
  const server = createServer((request, response) => {
    // It is left encoded, and has had its dots resolved, so it cannot lead out of the folder.
    const { pathname } = new URL(`http://localhost/${request.url?.slice(1) ?? ""}`);
    const file = path.join(folder, pathname.slice(prefix.length) || "index.html");
    if (pathname.startsWith(prefix) && existsSync(file) && statSync(file).isFile()) {
      response.writeHead(200, { "Content-Type": TYPES.get(path.extname(file)) ?? "application/octet-stream" });
      response.end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return new Promise((resolve, reject) => {
    server.on("error", (error) => reject(new Failure(`could not serve the web build: ${error.message}`)));
    server.listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://${host}:${address.port}${prefix}`, close });
    });
  });
}
