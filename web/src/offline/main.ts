// The service worker. It keeps one whole version of the game, and serves that even when there is a
// network, so that a page never meets files of two versions. A newer one waits until the player
// asks for it, or closes the last tab.

declare const self: ServiceWorkerGlobalScope;
/** The files that are named by their content, each with its hash. */
declare const HASHED: Record<string, string>;
declare const VERSION: string;

const PAGE = "index.html";
const { scope } = self.registration;
// Another folder of this host may have a copy of its own.
const FAMILY = `seabattle ${scope} `;
const CACHE = FAMILY + VERSION;

async function download(name: string, integrity?: string): Promise<[string, Response]> {
  const afresh = () => fetch(name, { integrity, cache: "reload" });
  // The browser has most files already, but may have kept one that was only half uploaded.
  const response = await (integrity ? fetch(name, { integrity }).catch(afresh) : afresh());
  if (!response.ok) throw new Error(`${name} is missing`);
  // A copy, since browsers refuse to show a page that was kept with its redirection.
  return [name, new Response(await response.blob(), { headers: response.headers })];
}

/** Fails if the site is only half uploaded. The browser then tries again on a later visit. */
async function install(): Promise<void> {
  const hashed = Object.entries(HASHED).map(([name, integrity]) => download(name, integrity));
  const files = new Map(
    await Promise.all([download(PAGE), download("seabattle.webmanifest"), ...hashed]),
  );
  // Some hosts add to a page, so it has no hash. It need only name this version's files.
  const page = (await files.get(PAGE)?.clone().text()) ?? "";
  const isNamed = (name: string) => !name.startsWith("app-") || page.includes(name);
  if (!Object.keys(HASHED).every(isNamed)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([name, response]) => cache.put(name, response)));
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

async function serve(name: string, request: Request): Promise<Response> {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.slice(scope.length) || PAGE;
  // Invitations, the server's routes and the host's other pages are left to the network.
  const isOurs = Object.hasOwn(HASHED, name) || name === PAGE || name === "seabattle.webmanifest";
  if (address.startsWith(scope) && isOurs) event.respondWith(serve(name, event.request));
});
