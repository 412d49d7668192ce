// @ts-check
// Loads the client with a progress bar, says plainly if it can't run, keeps the page current, and fits
// it to a phone.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("table"));
const bar = /** @type {HTMLProgressElement} */ (element("bar"));
/** Where the page is, which may be under a path. The client reads it too. */
const base = (canvas.dataset.base = new URL("..", import.meta.url).href);
// The client changes the address bar, so every relative address is settled before it starts.
const [glue, wasm] = [canvas.dataset.glue, canvas.dataset.wasm].map((path = "") => new URL(path, location.href).href);
const scripts = [...document.scripts].map((script) => script.src).filter(Boolean);
for (const link of document.querySelectorAll("link")) if (link.rel !== "stylesheet") link.setAttribute("href", link.href);

/** @param {string} message */
function fail(message) {
  bar.hidden = element("greeting").hidden = true;
  element("status").textContent = message;
  element("splash").style.display = "";
}

/**
 * Counts bytes as they arrive, against the size that they have once unpacked.
 * @param {Response} response
 * @returns {Response}
 */
function withProgress(response) {
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length / Number(canvas.dataset.bytes);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

/** Scripts are named by their content, so a page that does not name these is newer. */
async function reloadIfStale() {
  const response = await fetch(base, { cache: "no-store" }).catch(() => undefined);
  const ours = [wasm, ...scripts].map((address) => address.slice(base.length));
  const page = response?.ok ? await response.text() : undefined;
  if (page !== undefined && !ours.every((name) => page.includes(name))) location.reload();
}

/**
 * The client sizes its canvas by `devicePixelContentBoxSize`, which is wrong by the screen's
 * density where a browser emulates a phone. Without it, the client multiplies the size out itself.
 * @returns {Promise<void>}
 */
function dropWrongPixelSizes() {
  return new Promise((done) => {
    const observer = new ResizeObserver(([entry]) => {
      const expected = entry.contentRect.width * devicePixelRatio;
      if (Math.abs(entry.devicePixelContentBoxSize?.[0].inlineSize - expected) > 2) {
        Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
      }
      observer.disconnect();
      done();
    });
    observer.observe(canvas);
  });
}

/**
 * Safari lays its keyboard over the page, and shrinks only the visual viewport. So the page follows
 * that, unless it has shrunk because of a zoom.
 */
function fitAboveKeyboard() {
  const { scale = 1, height = innerHeight, offsetTop = 0 } = visualViewport ?? {};
  const isCovered = scale === 1 && height < document.documentElement.clientHeight - 1;
  document.body.style.top = isCovered ? `${offsetTop}px` : "";
  document.body.style.height = isCovered ? `${height}px` : "";
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** A browser lets the lock go when the page is hidden. It may also refuse, to save a low battery. */
function keepAwakeInARace() {
  wakeLock?.then((lock) => lock?.release());
  const isWanted = "racing" in canvas.dataset && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

async function start() {
  // check.js has said why it can't.
  if (element("status").textContent) return;
  // The first request for a context fixes its options. Edges are smoothed by the client itself.
  const options = { antialias: false, alpha: false };
  if (!(canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options))) {
    fail("Spider Race needs WebGL, and this browser has it switched off. Turn on hardware acceleration, or try another browser.");
    return;
  }
  const [client, response] = await Promise.all([import(glue), fetch(wasm), dropWrongPixelSizes()]);
  await client.default({ module_or_path: withProgress(response) });
}

// That is the client's first frame. Someone who is typing their name goes on in its field.
addEventListener("spider-mirror", () => {
  element("splash").style.display = "none";
  element("greeting").replaceChildren();
  if (!document.activeElement?.matches(".cover")) canvas.focus();
}, { once: true });
addEventListener("spider-started", () => {
  // Only now, so that it takes the parts from the browser's cache. Plain HTTP has no service workers.
  navigator.serviceWorker?.register(`${base}worker.js`).catch(() => undefined);
});
addEventListener("pointerdown", ({ timeStamp }) => (canvas.dataset.pressedMs = String(timeStamp)), { capture: true });
new MutationObserver(keepAwakeInARace).observe(canvas, { attributeFilter: ["data-racing"] });
document.addEventListener("visibilitychange", keepAwakeInARace);
for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, fitAboveKeyboard);
addEventListener("spider-failed", () => fail("Spider Race could not start its graphics in this browser."));
addEventListener("spider-check-version", reloadIfStale);
// Two personal links or challenges differ only in the fragment, for which a browser loads nothing.
addEventListener("hashchange", () => location.hash && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || reloadIfStale());
// Phones take the graphics of a hidden page away. A reload returns to the same board.
canvas.addEventListener("webglcontextlost", () => location.reload());

start().catch((error) => {
  fail(`Spider Race could not load: ${error.message}. Reload the page to try again.`);
  return reloadIfStale();
});
