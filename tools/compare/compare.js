// Runs our server and a Colyseus equivalent in turn under the same load, and prints the table.
// It reads /proc, so it needs Linux. Everything listens and sends on loopback only.

import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {{ sent: number, acked: number, second?: number, p50_ms?: number, p99_ms?: number, lost?: number }} Line */

const here = import.meta.dirname;
const WARM_UP_SECS = "8";
const { values: options } = parseArgs({
  options: {
    players: { type: "string", default: "1000" },
    "room-size": { type: "string", default: "8" },
    rate: { type: "string", default: "2" },
    seconds: { type: "string", default: "30" },
    watchers: { type: "string", default: "0" },
    "ours-only": { type: "boolean", default: false },
  },
});
const { players, rate, seconds, watchers, "room-size": roomSize } = options;

/**
 * @param {Command} command
 * @returns {{ child: import("node:child_process").ChildProcess, lines: AsyncIterableIterator<string> }}
 */
function start([program, ...args]) {
  const env = { ...process.env, NODE_ENV: "production", RUST_LOG: "error" };
  const child = spawn(program, args, { cwd: here, env, stdio: ["pipe", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  return { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
}

/**
 * @param {number | undefined} pid
 * @returns {{ cpuMicros: number, residentKib: number }}
 */
function usage(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  const resident = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  // The kernel counts in hundredths of a second.
  return { cpuMicros: (Number(user) + Number(system)) * 10_000, residentKib: Number(resident?.[1]) };
}

/**
 * A virtual machine's host may take its cores away, which spoils every latency.
 * @returns {{ stolen: number, all: number }}
 */
function machineTime() {
  const ticks = readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 9).map(Number);
  return { stolen: ticks[7], all: ticks.reduce((sum, part) => sum + part) };
}

/**
 * @param {Command} serve
 * @param {(url: string) => Command} load
 * @returns {Promise<Record<string, number | undefined>>}
 */
async function measure(serve, load) {
  const server = start(serve);
  const url = (await server.lines.next()).value.replace("listening on ", "");
  await sleep(2000);
  const idle = usage(server.child.pid);

  /** @type {(Line & ReturnType<typeof usage> & ReturnType<typeof machineTime>)[]} */
  const samples = [];
  for await (const line of start(load(url)).lines) samples.push({ ...JSON.parse(line), ...usage(server.child.pid), ...machineTime() });
  server.child.kill();
  const [first, last, report] = [samples[0], samples.at(-2), samples.at(-1)];
  if (!last || report?.p99_ms === undefined) throw new Error("the load did not finish");
  const peakKib = Math.max(...samples.slice(0, -1).map((sample) => sample.residentKib));
  return {
    "Moves sent": report.sent,
    "Moves acknowledged": report.acked,
    "Moves lost": report.lost,
    "CPU a move, µs": (last.cpuMicros - first.cpuMicros) / (last.acked - first.acked),
    "Memory a connection, KiB": (peakKib - idle.residentKib) / Number(players),
    "Memory idle, MB": (idle.residentKib * 1024) / 1e6,
    "Memory under load, MB": (peakKib * 1024) / 1e6,
    "Acknowledgement p50, ms": report.p50_ms,
    "Acknowledgement p99, ms": report.p99_ms,
    "Time stolen from the machine, %": (100 * (last.stolen - first.stolen)) / (last.all - first.all),
  };
}

const cargo = ["build", "--release", "--package", "spider-race-server", "--package", "spider-tools"];
execFileSync("cargo", cargo, { cwd: here, stdio: "inherit", env: { ...process.env, SPIDER_WEB: "0" } });
const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps"], { cwd: here, encoding: "utf8" });
const built = join(JSON.parse(metadata).target_directory, "release");
const data = mkdtempSync(join(tmpdir(), "spider-race-"));
process.on("exit", () => rmSync(data, { recursive: true, force: true, maxRetries: 5 }));

const flags = { players, "room-size": roomSize, rate, seconds, watchers, "warm-up": WARM_UP_SECS };
const ours = await measure(
  [join(built, "spider-race-server"), "--bind=127.0.0.1:0", "--no-ip-limits", `--data=${data}`],
  (url) => [join(built, "spider-tools"), "load", "--json", url, ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`)],
);

/** @type {typeof ours} */
let theirs = {};
if (!options["ours-only"]) {
  if (!existsSync(join(here, "node_modules"))) execFileSync("npm", ["ci"], { cwd: here, stdio: "inherit" });
  theirs = await measure(
    [process.execPath, "colyseus-server.js"],
    (url) => [process.execPath, "colyseus-load.js", url, players, roomSize, rate, WARM_UP_SECS, seconds],
  );
}

/** @param {number | undefined} figure */
const show = (figure) => (figure === undefined ? "" : String(Number(figure.toFixed(figure < 1 ? 2 : 1))));
console.log(`\n${players} players in rooms of ${roomSize}, ${rate} moves a second each, for ${seconds} s\n`);
console.log("| | Spider Race | Colyseus | Ratio |\n|---|---|---|---|");
for (const [name, figure] of Object.entries(ours)) {
  const other = theirs[name];
  console.log(`| ${name} | ${show(figure)} | ${show(other)} | ${show(figure && other ? figure / other : undefined)} |`);
}
