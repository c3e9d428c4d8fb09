// Keeps the game for when there is no network. `assets/web/build` fills in its folder and its files,
// so a new game changes this script, and the browser then installs it afresh.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = "@files@".split(" ");
/** A site may have several copies of the game, and other pages with caches of their own. */
const FAMILY = `snakefield ${worker.registration.scope} `;
const CACHE = `${FAMILY}@game@`;
const PAGE = "./";
/** A network that takes longer to give the page is as good as none. */
const PATIENCE_MS = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "no-cache" }), ...FILES]);
  // A server in between may still have an older page. After a failure, the next visit tries again.
  const text = await (await kept(PAGE))?.text();
  if (!text?.includes("@game@")) throw new Error("The page is of another version.");
  await worker.skipWaiting();
}

async function dropOlderGames() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {RequestInfo} request
 * @returns {Promise<Response | undefined>}
 */
function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

/**
 * The network comes first, so that an update is taken on the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const asked = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([asked.catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : ((await kept(PAGE)) ?? asked);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderGames()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const path = (origin + pathname).replace(worker.registration.scope, "");
  if (["", "index.html"].includes(path)) event.respondWith(page(request));
  else if (FILES.includes(path)) event.respondWith(kept(request).then((it) => it ?? fetch(request)));
});
