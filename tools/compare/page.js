// Measures the page in Chromium: how soon a guest is in on slow 4G, and what a frame costs.
// `chromium` must be on the PATH, or named by CHROMIUM.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

import { build, flags, printTable, serve, start, temporaryFolder } from "./measure.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./measure.js").Figures} Figures */
/** @typedef {{ greeted: number, usable: number, drawn: number, frames: number[] }} Watched */

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
/** A made-up name for loopback, at which a browser asks for gzip alone, as it does on a LAN. */
const LAN_NAME = "spider.test";

const built = build(true);
const tools = join(built, "spider-tools");
const server = await serve([join(built, "spider-race-server"), ...flags({ bind: "127.0.0.1:0", data: temporaryFolder() })]);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--no-proxy-server", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
});

/** Runs in the page, before its own scripts. A frame is a callback in which the canvas is cleared. */
function watch() {
  /** @type {Watched} */
  const seen = { greeted: 0, usable: 0, drawn: 0, frames: [] };
  Reflect.set(window, "seen", seen);
  const [gl, ask] = [WebGL2RenderingContext.prototype, requestAnimationFrame];
  const { clear } = gl;
  gl.clear = function (mask) {
    seen.drawn += 1;
    clear.call(this, mask);
  };
  window.requestAnimationFrame = (draw) => ask((time) => {
    const [began, before] = [performance.now(), seen.drawn];
    draw(time);
    if (seen.drawn === before) return;
    seen.frames.push(performance.now() - began);
    seen.usable ||= performance.now();
  });
  const look = () => (document.getElementById("greeting")?.checkVisibility() ? (seen.greeted = performance.now()) : seen.usable || ask(look));
  look();
}

/**
 * @param {Page} page
 * @returns {Promise<Watched>}
 */
const seenIn = (page) => page.evaluate(() => Reflect.get(window, "seen"));

/** @param {import("playwright-core").BrowserContextOptions} device */
async function open(device) {
  const context = await browser.newContext({ locale: "en", ...device });
  const page = await context.newPage();
  await page.addInitScript(watch);
  return { page, tuning: await context.newCDPSession(page) };
}

/**
 * @param {string} link
 * @returns {Promise<Figures>}
 */
async function gettingIn(link) {
  const { page, tuning } = await open({ viewport: { width: 390, height: 760 }, hasTouch: true });
  await tuning.send("Network.enable");
  await tuning.send("Network.emulateNetworkConditions", SLOW_4G);
  const visit = async () => {
    await page.goto(link);
    await page.locator("input.cover").waitFor();
    await sleep(3000);
    return seenIn(page);
  };
  const first = await visit();
  const sizes = await page.evaluate(() => performance.getEntries().map((it) => Number(Reflect.get(it, "transferSize") ?? 0)));
  const bytes = sizes.reduce((all, part) => all + part);
  await page.goto("about:blank");
  const second = await visit();
  await page.context().close();
  return {
    "Downloaded, MB": bytes / 1e6,
    "Those bytes alone take, s": bytes / SLOW_4G.downloadThroughput,
    "The greeting shows, s": first.greeted / 1000,
    "The app can be used, s": first.usable / 1000,
    "The same on a second visit, s": second.usable / 1000,
  };
}

/**
 * @param {Page} page
 * @returns {Promise<Figures>}
 */
async function drag(page) {
  const card = await page.getByText("Column 5, card 5").boundingBox();
  if (!card) throw new Error("there is no card to drag");
  const [x, y] = [card.x + card.width / 2, card.y + card.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const before = (await seenIn(page)).frames.length;
  for (let step = 0; step < 120; step++) await page.mouse.move(x + 150 * Math.sin(step / 10), y + step);
  const frames = (await seenIn(page)).frames.slice(before).sort((a, b) => a - b);
  await page.mouse.move(x, y);
  await page.mouse.up();
  await sleep(1000);
  return { "A frame, p50, ms": frames[frames.length >> 1], "A frame, p90, ms": frames[Math.floor(frames.length * 0.9)] };
}

const host = start([tools, "host", server.url, "--json", "--suits=4", "--bots=31"]);
const { link } = JSON.parse((await host.lines.next()).value);
printTable([["gzip", await gettingIn(link.replace("127.0.0.1", LAN_NAME))], ["brotli", await gettingIn(link)]]);

const { page, tuning } = await open({ viewport: { width: 1280, height: 800 } });
await page.goto(link);
await page.locator("input.cover").press("Enter");
await page.getByRole("button", { name: "I'm ready" }).dispatchEvent("click");
await sleep(1000);
host.input.write("\n");
await page.getByText("Column 10, card 5").waitFor();
await sleep(3000);
await drag(page);
const plain = await drag(page);
await tuning.send("Emulation.setCPUThrottlingRate", { rate: 4 });
console.log();
printTable([["Dragging, with 32 standings", plain], ["Under a fourfold throttle", await drag(page)]]);
await browser.close();
for (const program of [host, server]) program.stop();
await sleep(1000);
process.exit();
