// Runs one load on one node and on two, each time with a new PostgreSQL, and prints what the nodes and
// the database cost together. PostgreSQL's `pg_config` must be on the PATH.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { WARM_UP_SECS, build, flags, measure, printTable, ratios, serve, temporaryFolder } from "./measure.js";

/** @typedef {import("./measure.js").Server} Server */

const { values: load } = parseArgs({
  options: {
    players: { type: "string", default: "1000" },
    rate: { type: "string", default: "2" },
    seconds: { type: "string", default: "30" },
    spread: { type: "string", default: "33" },
    suits: { type: "string", default: "2" },
  },
});
const built = build(false);
const NOBODY = 65534;

/** @returns {Promise<number>} */
async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (holder.address());
  await once(holder.close(), "close");
  return port;
}

/** @returns {Promise<Server>} */
async function database() {
  const programs = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
  const [cwd, port] = [temporaryFolder(), await freePort()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  execFileSync(join(programs, "initdb"), ["--username=spider", "--auth=trust", "--no-sync", "data"], { cwd, ...user });
  const options = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""];
  const child = spawn(join(programs, "postgres"), options, { cwd, stdio: "ignore", ...user });
  const stop = () => void child.kill("SIGQUIT");
  process.prependListener("exit", stop);
  await sleep(2000);
  return { pid: Number(child.pid), url: `postgres://spider@127.0.0.1:${port}/postgres`, stop };
}

/**
 * The players of each room come to every node in turn, as they would through a balancer.
 * @param {number} count
 * @param {boolean} isDirect
 * @returns {Promise<import("./measure.js").Figures>}
 */
async function cluster(count, isDirect) {
  const postgres = await database();
  /** @type {Server[]} */
  const nodes = [];
  while (nodes.length < count) {
    const bind = `127.0.0.1:${await freePort()}`;
    const settings = { bind, database: postgres.url, ...(isDirect && { "direct-url": `http://${bind}` }) };
    nodes.push(await serve([join(built, "spider-race-server"), "--no-ip-limits", ...flags(settings)]));
  }
  const words = ["load", "--json", ...nodes.map((node) => node.url), ...flags({ ...load, "warm-up": WARM_UP_SECS })];
  return measure([...nodes, postgres], [join(built, "spider-tools"), ...words], Number(load.players));
}

const [one, direct, passed] = [await cluster(1, false), await cluster(2, true), await cluster(2, false)];
console.log(`\n${load.players} players, ${load.rate} moves a second each, for ${load.seconds} s\n`);
printTable([
  ["One node", one],
  ["Two, with --direct-url", direct],
  ["Ratio", ratios(direct, one)],
  ["Two, without", passed],
  ["Ratio", ratios(passed, one)],
]);
