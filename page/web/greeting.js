// @ts-check
// Greets a new guest while the client loads, and then hands it what they have typed and pressed.

const form = /** @type {HTMLFormElement} */ (document.getElementById("greeting"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
let hasJoined = false;

/**
 * One of the client's documents, or nothing where storage is blocked or damaged.
 * @param {string} name
 * @returns {any}
 */
function stored(name) {
  try {
    return JSON.parse(localStorage[`spider-race/${name}`]) ?? {};
  } catch {
    return {};
  }
}

/**
 * The page holds the greeting's messages in each language, as lines of Fluent.
 * @param {string[]} wanted
 * @returns {HTMLTemplateElement}
 */
function wordsFor(wanted) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const known = [...document.querySelectorAll("template")];
  return [...wanted, "en"].flatMap((tag) => known.filter((words) => base(words.lang) === base(tag)))[0];
}

/** @param {string} code */
function greet(code) {
  const { language, name = "" } = stored("settings");
  const words = wordsFor([String(language), ...navigator.languages]);
  const lines = (words.content.textContent ?? "").split("\n");
  const messages = Object.fromEntries(lines.map((line) => line.split(" = ")));
  /** @type {(part: string, id: string, value?: string) => void} */
  const say = (part, id, value = "") => form.querySelector(part)?.replaceChildren(messages[id].replace(/{.*}/, value));

  document.documentElement.lang = words.lang;
  say("h2", "room-title", code);
  say("p", "you-are-invited-to-race");
  say("button", "join");
  field.placeholder = field.ariaLabel = messages["your-name"];
  field.defaultValue = name;
  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    hasJoined = true;
    say("p", "connecting-to-server", location.host);
    form.querySelector("button")?.setAttribute("disabled", "");
  });
  // eframe takes the keyboard for a hidden field of its own as it starts.
  field.addEventListener("blur", ({ relatedTarget }) => {
    if (relatedTarget instanceof HTMLInputElement && !relatedTarget.matches(".cover")) queueMicrotask(() => field.focus());
  });
  addEventListener("spider-mirror", handOver, { once: true });
}

/** The client's first frame has the same field, unless the room turns out to know this device. */
function handOver() {
  const own = [...document.querySelectorAll("input")].find((it) => it !== field && it.placeholder === field.placeholder);
  if (!own) return;
  if (document.activeElement === field) own.focus();
  if (field.value !== field.defaultValue) own.value = field.value;
  own.dispatchEvent(hasJoined ? new KeyboardEvent("keydown", { key: "Enter" }) : new Event("input"));
}

const code = /\/r\/([a-z\d]{6})\W*$/i.exec(location.pathname)?.[1].toUpperCase();
// A fragment brings a seat from the room's last address. A status says why the game can't run here.
const isNew = code && !location.hash && !JSON.stringify(stored("rooms")).includes(`/r/${code}`);
if (isNew && !document.getElementById("status")?.textContent) greet(code);
