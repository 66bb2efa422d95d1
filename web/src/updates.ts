import { fileUrl } from "./files";

/**
 * Has the browser keep the game for offline use, which it does only on https and on localhost.
 * `onReady` is given the way to change over, once a newer version has been downloaded.
 */
export async function keepOffline(onReady: (update: () => void) => void): Promise<void> {
  let registration: ServiceWorkerRegistration;
  try {
    registration = await navigator.serviceWorker.register(fileUrl("serviceWorker"));
  } catch {
    return;
  }
  const update = () => {
    const { waiting } = registration;
    // Another tab may have changed over already.
    if (!waiting) {
      location.reload();
      return;
    }
    waiting.onstatechange = () => {
      if (waiting.state === "activated") location.reload();
    };
    waiting.postMessage("take over");
  };
  const look = () => {
    if (registration.waiting && registration.active) onReady(update);
    registration.installing?.addEventListener("statechange", look, { once: true });
  };
  registration.onupdatefound = look;
  look();
}
