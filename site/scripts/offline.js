// The service worker. It tries the network first, so that a corrected rule is never hidden by an
// old copy, and falls back on what "Keep offline" saved.
const PATIENCE_MS = 2500;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

async function answer(request) {
  const cache = await caches.open(`kibook ${self.registration.scope}`);
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const saved = await cache.match(address);
  if (!saved) return fetch(request);
  const fresh = fetch(request).then(async (response) => {
    if (response.ok && !response.redirected) await cache.put(address, response.clone());
    return response;
  });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, saved));
  return Promise.race([fresh.catch(() => saved), tooSlow]);
}
