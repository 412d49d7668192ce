// @ts-check
// Sound, vibration, and the call to a player who is in another tab or window.

const TITLE = document.title;
const TAG = "race";
/** @type {AudioContext | undefined} */
let audio;
/** @type {Notification | undefined} */
let notification;

/**
 * @param {string} name
 * @param {(detail: any) => unknown} listener
 */
const on = (name, listener) => addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));

/** A browser lets a page be heard only once it has been touched. */
function wakeAudio() {
  audio ??= "AudioContext" in window ? new AudioContext() : undefined;
  if (audio?.state !== "running") audio?.resume().catch(() => undefined);
}

/** @param {[Float32Array<ArrayBuffer>, number]} sound */
function play([samples, sampleRate]) {
  if (audio?.state !== "running") return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** @param {[string, boolean]} call */
async function call([text, notifies]) {
  if (!document.hidden && document.hasFocus()) return;
  document.title = `${text} · ${TITLE}`;
  if (!notifies || window.Notification?.permission !== "granted") return;
  const options = { body: text, tag: TAG, lang: document.documentElement.lang };
  try {
    notification = new Notification(TITLE, options);
    notification.addEventListener("click", () => focus());
  } catch {
    // On a phone, only a service worker may notify.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(TITLE, options);
  }
}

function endCall() {
  document.title = TITLE;
  notification?.close();
}

for (const gesture of ["pointerup", "keydown", "click"]) addEventListener(gesture, wakeAudio, { capture: true });
on("spider-sound", play);
on("spider-vibrate", (pattern) => audio && navigator.vibrate?.(pattern));
on("spider-call", call);
on("spider-end-call", endCall);
on("spider-ask-to-notify", () => window.Notification?.requestPermission());
addEventListener("focus", endCall);
document.addEventListener("visibilitychange", () => document.hidden || endCall());
