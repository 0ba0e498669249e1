// Keeps one whole build for playing offline. `scripts/web` fills in its name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The names of the caches include the scope, because other copies of the game may share this host.
const FAMILY = `coil ${worker.registration.scope} `;
const CACHE = `${FAMILY}@BUILD@`;
const FILES = "@FILES@".split(" ");
/** The page is fetched by its name, because itch.io refuses the address of its folder. */
const PAGE = "index.html";
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  const requests = [PAGE, ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Answers a request from the cache, except for the page itself.
 *
 * The page comes from the network if it can, and names the folder of its build. So a new build
 * shows at the next visit, and the files of two builds never mix.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);

  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]).catch(() => undefined);
  if (response && response.status < 500) return response;
  const kept = await cache.match(PAGE);
  // The cached page goes into a new response, because some hosts redirect index.html, and a browser refuses a cached
  // response that was redirected.
  return kept ? new Response(kept.body, kept) : fresh;
}
