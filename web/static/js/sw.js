// The service worker. The builder puts the constant `build` before it: the
// version, and for each file its path and digest.
//
// Each version has a cache of its own, and is installed only once that holds
// every file. It then waits until a player agrees or all tabs are closed.
// Programs, scripts and styles have their digest in their name, so the tabs of
// an older version find theirs in the older cache.
//
// The query of this script's address names the one translation that it keeps.
// For another, the page registers it again, and that one joins the same cache.

const scope = registration.scope;
const prefix = `quadrille ${scope} `;
const ownCache = prefix + build.version;
const onDemandCache = prefix + "on-demand";

let notified = Promise.resolve();

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), prune()])));

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "version") event.ports[0].postMessage(build.version);
  if (event.data.notify !== undefined) {
    // One at a time, or the removal of a notification could overtake it.
    const next = () => notify(event.source.id, event.data.notify, event.data.url);
    event.waitUntil(notified = notified.then(next, next));
  }
});

addEventListener("notificationclick", (event) => {
  const { tag, data: url } = event.notification;
  event.notification.close();
  event.waitUntil(clients.get(tag).then((tab) => tab ? tab.focus() : clients.openWindow(url)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (path === "index.html") event.waitUntil(prune());

  if (Object.hasOwn(build.onDemand, path)) {
    event.respondWith(onDemand(event, path));
  } else if (path === "index.html" || Object.hasOwn(build.files, path)) {
    event.respondWith(stored(path, ownCache).then((response) => response ?? fetch(request)));
  } else if (/^(assets|on-demand)\//.test(path)) {
    event.respondWith(storedByAnyVersion(path).then((response) => response ?? fetch(request)));
  }
});

// A notification's tag is the id of its tab.
async function notify(tag, text, url) {
  for (const old of await registration.getNotifications({ tag })) old.close();
  if (text) await registration.showNotification(text, { tag, data: url, icon: "icons/icon-192.png" });
}

async function install() {
  const cache = await caches.open(ownCache);
  await Promise.all(Object.entries({ ...build.files, ...build.translations[location.search.slice(1)] }).map(async ([path, integrity]) => {
    const unchanged = path.startsWith("assets/") && await storedByAnyVersion(path);
    await cache.put(path, unchanged || await download(path, integrity));
  }));
  await cache.put("index.html", await downloadPage());
}

// download rejects unless the whole file arrives and matches its digest. The
// browser's own cache saves a second download, but may hold a stale file.
function download(path, integrity) {
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

// Some hosts add to the HTML that they serve, so the page has no digest. Its
// last element names its version.
async function downloadPage() {
  const response = await fetch(scope, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(build.version)) throw new Error("the page is of another version");
  return new Response(html, { headers: response.headers });
}

async function onDemand(event, path) {
  const kept = await stored(path, onDemandCache);
  if (kept) return kept;
  const response = await download(path, build.onDemand[path]);
  const copy = response.clone();
  event.waitUntil(caches.open(onDemandCache).then((cache) => cache.put(path, copy)));
  return response;
}

function stored(path, cacheName) {
  return caches.match(path, { cacheName, ignoreVary: true });
}

async function storedByAnyVersion(path) {
  for (const name of await cacheNames()) {
    const response = await stored(path, name);
    if (response) return response;
  }
}

// Other sites on this origin, and other copies of this one, have caches too.
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

// prune deletes what no open tab needs. A tab holds a lock named as its cache.
async function prune() {
  const others = (await cacheNames()).filter((name) => name !== ownCache && name !== onDemandCache);
  const { held } = await navigator.locks.query();
  if (registration.installing || registration.waiting) return;
  const unused = others.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));

  if (unused.length < others.length || !await caches.has(onDemandCache)) return;
  const cache = await caches.open(onDemandCache);
  for (const request of await cache.keys()) {
    if (!Object.hasOwn(build.onDemand, request.url.slice(scope.length))) await cache.delete(request);
  }
}
