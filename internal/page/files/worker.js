// Keeps the static folder's files, so that the game starts offline. The line above this one lists them, with a digest of all.
"use strict";

const prefix = "raspberry-snake " + registration.scope, kept = prefix + " " + version;

addEventListener("install", event => event.waitUntil(caches.open(kept).then(cache => cache.addAll(
  ["./", ...names].map(name => new Request(name, { cache: name.endsWith(".bin") ? "force-cache" : "no-cache" })))).then(() => skipWaiting())));

addEventListener("activate", event => event.waitUntil(caches.keys().then(all => Promise.all(
  all.filter(name => name.startsWith(prefix) && name !== kept).map(name => caches.delete(name))))));

addEventListener("fetch", event => event.respondWith(
  caches.match(event.request, { cacheName: kept, ignoreSearch: true }).then(found => found ?? fetch(event.request))));
