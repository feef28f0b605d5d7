// Keeps the site's files, so that it opens offline. The decks are in IndexedDB, and no concern of this.
/* global RELEASE, clients, registration, skipWaiting */

/** Other sites on the same host share these caches. */
const OURS = `grimaces ${registration.scope} `;
const CACHE = OURS + RELEASE.version;

/** Some hosts redirect `index.html` to its folder. */
function addressOf(url) {
  const { origin, pathname } = new URL(url, registration.scope);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

async function keepThisVersion() {
  const requests = RELEASE.files.map((it) => new Request(addressOf(it), { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  // An open page holds all that it needs, so it cannot meet a file of the wrong version.
  await skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  return (await caches.match(addressOf(request.url), { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("fetch", (event) => {
  const isOurs = RELEASE.files.map(addressOf).includes(addressOf(event.request.url));
  if (isOurs) event.respondWith(answer(event.request));
});
