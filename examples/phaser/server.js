// Serves the example, Phaser and one exported map to this machine alone.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/**
 * @param {string} mapFile
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(mapFile) {
  /** @type {unknown} */
  const json = JSON.parse(readFileSync(mapFile, "utf8"));
  const images = /** @type {{ tilesets: { image: string }[] }} */ (json).tilesets.map((it) => path.basename(it.image));
  const files = new Map([
    ["/", path.join(import.meta.dirname, "index.html")],
    ["/main.js", path.join(import.meta.dirname, "main.js")],
    ["/phaser.js", fileURLToPath(import.meta.resolve("phaser"))],
    ["/map.tmj", mapFile],
  ]);
  for (const image of images) files.set(`/${encodeURIComponent(image)}`, path.join(path.dirname(mapFile), image));
  const pages = new Map([...files].map(([url, file]) => [url, { type: path.extname(file), body: readFileSync(file) }]));

  const server = createServer((request, response) => {
    const page = pages.get(request.url ?? "");
    if (page) response.writeHead(200, { "content-type": TYPES[page.type] ?? "application/json" }).end(page.body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close() };
}
