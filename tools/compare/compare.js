// Runs our server and two Colyseus equivalents in turn under the same load, and prints the table.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { GAINS, WARM_UP_SECS, build, flags, here, measure, printTable, ratios, serve, temporaryFolder } from "./measure.js";

const { values } = parseArgs({
  options: {
    players: { type: "string", default: "1000" },
    "room-size": { type: "string", default: "8" },
    rate: { type: "string", default: "2" },
    seconds: { type: "string", default: "30" },
    watchers: { type: "string", default: "0" },
    spread: { type: "string", default: "33" },
    suits: { type: "string", default: "2" },
    "ours-only": { type: "boolean", default: false },
  },
});
const { "ours-only": isOursOnly, ...load } = values;
const { players, rate, spread, seconds, "room-size": roomSize } = load;

const built = build(false);
const settings = { bind: "127.0.0.1:0", data: temporaryFolder(), "max-connections": "100000" };
const server = await serve([join(built, "spider-race-server"), "--no-ip-limits", ...flags(settings)]);
const ours = await measure(
  [server],
  [join(built, "spider-tools"), "load", "--json", server.url, ...flags({ ...load, "warm-up": WARM_UP_SECS })],
  Number(players),
);

/** @type {Parameters<typeof printTable>[0]} */
const columns = [["Spider Race", ours]];
if (!isOursOnly) {
  if (!existsSync(join(here, "node_modules"))) execFileSync("npm", ["ci"], { cwd: here, stdio: "inherit" });
  for (const [title, cadence] of [["Colyseus at 10 Hz", "steady"], ["Colyseus at our cadence", "matched"]]) {
    const peer = await serve([process.execPath, "colyseus-server.js", cadence]);
    const schedule = [players, roomSize, rate, spread, WARM_UP_SECS, seconds, String(Number(ours[GAINS]) / 100)];
    const theirs = await measure([peer], [process.execPath, "colyseus-load.js", peer.url, ...schedule], Number(players));
    columns.push([title, theirs], ["Ratio", ratios(ours, theirs)]);
  }
}
console.log(`\n${players} players in rooms of ${roomSize}, ${rate} moves a second each, give or take ${spread}%, for ${seconds} s\n`);
printTable(columns);
