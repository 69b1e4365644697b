// Runs the tests of the real app inside a network namespace, so that its mDNS reaches nobody.

import path from "node:path";

import { ask, Failure, run, say, script } from "../../scripts/lib/process.js";

/** Both ends of the cable stay inside: mDNS needs an interface that is not loopback. */
const NETWORK = [
  "ip link set lo up",
  "ip link add lan type veth peer name socket",
  "ip address add 10.77.0.1/24 dev lan",
  "ip link set socket up",
  "ip link set lan up",
  // The tests refuse to run in any other.
  "export SKERRY_NAMESPACE=$(readlink /proc/self/ns/net)",
].join(" && ");

await script(() => {
  const unshare = process.getuid?.() === 0 ? ["--net"] : ["--net", "--user", "--map-root-user"];
  if (process.platform !== "linux" || ask("unshare", [...unshare, "sh", "-c", NETWORK]) === undefined) {
    const reason = "the tests of the real window need Linux, and root or unprivileged user namespaces";
    if (process.env.CI) throw new Failure(reason);
    say(`skipped: ${reason}`);
    return;
  }
  const tests = [process.execPath, "--test-reporter=spec", ...process.argv.slice(2)];
  for (const story of ["app.test.js", "settings.test.js", "tabletop.test.js", "battle.test.js"]) {
    const file = path.join(import.meta.dirname, story);
    run("unshare", [...unshare, "sh", "-c", `${NETWORK} && exec "$@"`, "sh", ...tests, file]);
  }
});
