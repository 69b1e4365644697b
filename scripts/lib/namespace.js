// Runs test files in network namespaces of their own, where nothing that they announce reaches anybody.

import { ask, Failure, run, say } from "./process.js";

/** This machine's address in there. */
export const LAN_ADDRESS = "10.77.0.1";

/** Both ends of the cable stay inside: mDNS needs an interface that is not loopback. */
const NETWORK = [
  "ip link set lo up",
  "ip link add lan type veth peer name socket",
  `ip address add ${LAN_ADDRESS}/24 dev lan`,
  "ip link set socket up",
  "ip link set lan up",
  // The tests refuse to run in any other.
  "export SKERRY_NAMESPACE=$(readlink /proc/self/ns/net)",
].join(" && ");

/**
 * @param {string} what For the message where they cannot run.
 * @param {string[]} files
 * @param {string[]} nodeOptions
 */
export function runInNamespace(what, files, nodeOptions) {
  const unshare = process.getuid?.() === 0 ? ["--net"] : ["--net", "--user", "--map-root-user"];
  if (process.platform !== "linux" || ask("unshare", [...unshare, "sh", "-c", NETWORK]) === undefined) {
    const reason = `${what} need Linux, and root or unprivileged user namespaces`;
    if (process.env.CI) throw new Failure(reason);
    say(`skipped: ${reason}`);
    return;
  }
  const node = [process.execPath, "--test-reporter=spec", ...nodeOptions];
  for (const file of files) run("unshare", [...unshare, "sh", "-c", `${NETWORK} && exec "$@"`, "sh", ...node, file]);
}
