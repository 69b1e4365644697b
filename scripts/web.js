// `npm run web [-- --serve [--port N]]`: builds the game for browsers into ui/dist-web, and can serve it.

import { prepare } from "./lib/cargo.js";
import { Failure, say, script } from "./lib/process.js";
import { buildWeb, serveWeb, WEB_BUILD, weighWeb } from "./lib/web.js";

/** Fixed, since a browser keeps its saves by address. */
const USUAL_PORT = 8080;

await script(async () => {
  const given = /^(?:(--serve)(?: --port (\d+))?)?$/.exec(process.argv.slice(2).join(" "));
  const port = Number(given?.[2] ?? USUAL_PORT);
  if (!given || port > 65535) throw new Failure("usage: npm run web [-- --serve [--port 0..65535]]");
  await prepare();
  say("building for browsers; the first time takes some minutes");
  buildWeb();
  say(`it is ${(weighWeb() / 1e6).toFixed(2)} MB compressed`);
  say(given[1] ? `open ${(await serveWeb(WEB_BUILD, { port })).url}` : `the files are in ${WEB_BUILD}`);
});
