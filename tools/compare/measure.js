// Runs servers under a load, and reads what they cost from /proc, so it needs Linux.
// Everything listens and sends on loopback only.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {{ sent: number, acked: number, gains?: number, p50_ms?: number, p99_ms?: number, round_trip_ms?: number, lost?: number, mismatched?: number }} Line */
/** @typedef {Record<string, number | undefined>} Figures */
/** @typedef {{ pid: number, url: string, stop: () => void }} Server */

export const here = import.meta.dirname;
export const WARM_UP_SECS = "8";
export const GAINS = "Moves that gain progress, %";

// Each program and folder is cleared away by a listener of its own.
process.setMaxListeners(50);

/**
 * @param {Command} command
 * @returns {{ pid: number, input: import("node:stream").Writable, lines: AsyncIterableIterator<string>, stop: () => void }}
 */
export function start([program, ...args]) {
  const env = { ...process.env, NODE_ENV: "production", RUST_LOG: "error" };
  const child = spawn(program, args, { cwd: here, env, stdio: ["pipe", "pipe", "inherit"] });
  const stop = () => void child.kill();
  process.on("exit", stop);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { pid: Number(child.pid), input: child.stdin, lines, stop };
}

/**
 * @param {Command} command
 * @returns {Promise<Server>}
 */
export async function serve(command) {
  const { pid, lines, stop } = start(command);
  return { pid, stop, url: (await lines.next()).value.replace("listening on ", "") };
}

/**
 * Builds our commands, and gives the folder that they are in.
 * @param {boolean} withPage
 * @returns {string}
 */
export function build(withPage) {
  const cargo = ["build", "--release", "--package", "spider-race-server", "--package", "spider-tools"];
  execFileSync("cargo", cargo, { cwd: here, stdio: "inherit", env: { SPIDER_WEB: String(Number(withPage)), ...process.env } });
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps"], { cwd: here, encoding: "utf8" });
  return join(JSON.parse(metadata).target_directory, "release");
}

/** @returns {string} */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "spider-race-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** @param {Record<string, string>} values */
export const flags = (values) => Object.entries(values).map(([name, value]) => `--${name}=${value}`);

/** @param {number[]} figures */
const sum = (figures) => figures.reduce((all, part) => all + part, 0);

/**
 * What a process and its children have used. One that has just ended counts in its parent's time.
 * @param {number} pid
 * @returns {{ cpuMicros: number, residentKib: number }[]}
 */
function usage(pid) {
  try {
    /** @param {string} name */
    const read = (name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
    // The kernel counts in hundredths of a second.
    const cpuMicros = sum(read("stat").split(") ")[1].split(" ").slice(11, 15).map(Number)) * 10_000;
    const residentKib = Number(/VmRSS:\s+(\d+)/.exec(read("status"))?.[1] ?? 0);
    const children = read(`task/${pid}/children`).split(" ").filter(Boolean).map(Number);
    return [{ cpuMicros, residentKib }, ...children.flatMap(usage)];
  } catch {
    return [];
  }
}

/**
 * A virtual machine's host may take its cores away, which spoils every latency.
 * @param {number[]} servers
 * @param {number[]} generator
 */
function sample(servers, generator) {
  const [used, ticks] = [servers.flatMap(usage), readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 9).map(Number)];
  return {
    cpuMicros: sum(used.map((it) => it.cpuMicros)),
    residentKib: sum(used.map((it) => it.residentKib)),
    generatorMicros: sum(generator.flatMap(usage).map((it) => it.cpuMicros)),
    micros: performance.now() * 1000,
    stolen: ticks[7],
    all: sum(ticks),
  };
}

/**
 * Our server grades a stock of deals once, from ten seconds after its start. That is no cost of a move.
 * @param {number[]} servers
 * @returns {Promise<void>}
 */
async function untilQuiet(servers) {
  await sleep(10_000);
  for (let before = -Infinity, now = 0; now - before > 200_000; ) {
    before = sample(servers, []).cpuMicros;
    await sleep(1000);
    now = sample(servers, []).cpuMicros;
  }
}

/**
 * Runs a load to its end, and then stops the servers in order.
 * @param {Server[]} servers
 * @param {Command} load
 * @param {number} players
 * @returns {Promise<Figures>}
 */
export async function measure(servers, load, players) {
  const pids = servers.map((server) => server.pid);
  await untilQuiet(pids);
  const [idle, generator] = [sample(pids, []), start(load)];
  /** @type {(Line & ReturnType<typeof sample>)[]} */
  const samples = [];
  for await (const line of generator.lines) samples.push({ ...JSON.parse(line), ...sample(pids, [generator.pid]) });
  for (const server of servers) {
    server.stop();
    await sleep(500);
  }

  const [first, last, report] = [samples[0], samples.at(-2), samples.at(-1)];
  if (!last || report?.p99_ms === undefined) throw new Error("the load did not finish");
  /** @param {keyof ReturnType<typeof sample> | "acked"} name */
  const grown = (name) => last[name] - first[name];
  const peakKib = Math.max(...samples.slice(0, -1).map((it) => it.residentKib));
  return {
    "Moves sent": report.sent,
    "Moves acknowledged": report.acked,
    "Moves lost": report.lost,
    "Boards that differ": report.mismatched,
    [GAINS]: (100 * (report.gains ?? 0)) / report.sent,
    "CPU a move, µs": grown("cpuMicros") / grown("acked"),
    "Memory a connection, KiB": (peakKib - idle.residentKib) / players,
    "Memory idle, MB": (idle.residentKib * 1024) / 1e6,
    "Memory under load, MB": (peakKib * 1024) / 1e6,
    "Acknowledgement p50, ms": report.p50_ms,
    "The same from when it was sent, ms": report.round_trip_ms,
    "Acknowledgement p99, ms": report.p99_ms,
    "The server's share of a core, %": (100 * grown("cpuMicros")) / grown("micros"),
    "The generator's share of a core, %": (100 * grown("generatorMicros")) / grown("micros"),
    "Time stolen from the machine, %": (100 * grown("stolen")) / grown("all"),
  };
}

/**
 * @param {Figures} figures
 * @param {Figures} others
 * @returns {Figures}
 */
export function ratios(figures, others) {
  return Object.fromEntries(Object.entries(figures).map(([name, it]) => [name, it && others[name] ? it / others[name] : undefined]));
}

/** @param {[title: string, figures: Figures][]} columns */
export function printTable(columns) {
  /** @param {number | undefined} figure */
  const show = (figure) => (figure === undefined ? "" : String(Number(figure.toFixed(figure < 2 ? 2 : 1))));
  const rows = Object.keys(columns[0][1]).map((name) => [name, ...columns.map(([, figures]) => show(figures[name]))]);
  const titles = ["", ...columns.map(([title]) => title)];
  for (const row of [titles, titles.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}
