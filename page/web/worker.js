// @ts-check
// The service worker. It keeps one whole version of the page, for when the server is away.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** They are named by their content, so this file changes with them, and the browser installs it anew. */
const PARTS = [
  "{check.js}", "{greeting.js}", "{page.js}", "{mirror.js}", "{senses.js}", "{page.css}", "{icon.svg}",
  "{client.js}", "{client.wasm}", "{1.bin}", "{2.bin}", "{4.bin}",
];
/** Several copies of the page may share a site, each under its own path. */
const CACHE = [scope, ...PARTS].join(" ");
const PAGES = /^(index\.html$|$|r\/|me\/)/i;
const ON_DEMAND = /^assets\/.*\.(ftl|ttf)$/;
const PATIENCE_MS = 4000;

async function install() {
  const page = await fetch(scope, { cache: "no-store" });
  const text = await page.clone().text();
  if (!PARTS.every((part) => text.includes(part))) throw new Error("the server has another version by now");
  const cache = await caches.open(CACHE);
  await cache.addAll(PARTS);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page as it was kept. It names its parts from its own folder, and a room's link is deeper.
 * @returns {Promise<Response | undefined>}
 */
async function keptPage() {
  const kept = await caches.match(scope, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return undefined;
  const headers = new Headers(kept.headers);
  for (const name of ["content-length", "content-encoding"]) headers.delete(name);
  return new Response((await kept.text()).replaceAll('"./', `"${scope}`), { headers });
}

/**
 * The server's page is the newest, so it comes first. A proxy or a tunnel answers for a server that
 * is away with an error of its own.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  if (answer && answer.status < 500 && answer.status !== 404) return answer;
  return (await keptPage()) ?? fresh;
}

/**
 * A language or a font is kept once it has been wanted.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function part(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const fresh = await fetch(request);
  if (fresh.ok) await (await caches.open(CACHE)).put(request, fresh.clone()).catch(() => undefined);
  return fresh;
}

async function showThePage() {
  const [page] = await worker.clients.matchAll({ type: "window" });
  await page?.focus();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showThePage());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  if (request.mode === "navigate" && PAGES.test(path)) event.respondWith(page(request));
  else if (PARTS.includes(`./${path}`) || ON_DEMAND.test(path)) event.respondWith(part(request));
});
