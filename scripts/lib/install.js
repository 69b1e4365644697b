// Installs the system packages that are missing, or names them where it cannot.

import { createInterface } from "node:readline/promises";

import { Failure, findProgram, run, say } from "./process.js";

/** @import { Need } from './needs.js' */

/**
 * @typedef {object} Machine
 * @property {NodeJS.Platform} platform
 * @property {boolean} hasApt
 * @property {boolean} isRoot
 * @property {boolean} isCi
 * @property {(question: string) => Promise<boolean>} confirm
 * @property {(program: string, args: string[]) => void} run
 * @property {(message: string) => void} say
 */

/** @param {string} question */
async function confirm(question) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D reject the question: both mean no.
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => "n");
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/** @returns {Machine} */
function thisMachine() {
  return {
    platform: process.platform,
    hasApt: findProgram("apt-get") !== undefined && findProgram("dpkg") !== undefined,
    isRoot: process.getuid?.() === 0,
    isCi: Boolean(process.env.CI),
    confirm,
    run,
    say,
  };
}

/** @param {Need[]} needs */
const listed = (needs) => needs.map((need) => `\n  - ${need.name}`).join("");

/**
 * @param {Need[]} needs
 * @param {Machine} [machine]
 */
export async function install(needs, machine = thisMachine()) {
  const missing = [...new Set(needs)].filter((need) => need.platform === machine.platform && !need.present());
  if (missing.length === 0) return;
  if (!machine.hasApt) throw new Failure(`install these, then run this again:${listed(missing)}`);

  const packages = [...new Set(missing.flatMap((need) => need.debian))];
  machine.say(`these system packages are missing: ${packages.join(" ")}`);
  if (!machine.isRoot && !machine.isCi && !(await machine.confirm("Install them with sudo apt-get?"))) {
    throw new Failure(`install them, then run this again:\n  sudo apt-get install ${packages.join(" ")}`);
  }

  /** @param {string[]} args */
  const apt = (args) => {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300", ...args];
    if (machine.isRoot) machine.run("env", command);
    else machine.run("sudo", ["env", ...command]);
  };
  try {
    apt(["update"]);
  } catch (error) {
    // One dead third-party source fails the update, while the lists that matter are refreshed.
    if (!(error instanceof Failure)) throw error;
    machine.say(`${error.message}; trying with the package lists as they are`);
  }
  apt(["install", "--yes", "--no-install-recommends", ...packages]);

  const left = missing.filter((need) => !need.present());
  if (left.length > 0) throw new Failure(`still missing after the install:${listed(left)}`);
}
