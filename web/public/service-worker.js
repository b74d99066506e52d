/* global self */
/* Shows pushed notices. It caches nothing, so a page is never older than the server. */

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, url, inboxCount } = event.data.json();
  const { pathname, hash } = new URL(url);
  const notice = { body, icon: '/icon-192.png', tag: url, renotify: true, data: pathname + hash };
  event.waitUntil(
    Promise.allSettled([self.registration.showNotification(title, notice), self.navigator.setAppBadge?.(inboxCount)]),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

/** A window that shows something else is left alone: it may hold unsaved work. */
async function open(path) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname === path.split('#')[0]);
  await (showing ? showing.focus() : self.clients.openWindow(path));
}
