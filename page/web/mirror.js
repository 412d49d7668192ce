// @ts-check
// Keeps an element for each thing on the canvas, for screen readers and for the Tab key.

/**
 * @typedef {{id: string, role: string, name: string, disabled: boolean, checked: boolean, stop: boolean, rect: number[]}} Item
 * @typedef {{canvas: string, is_dialog: boolean, items: Item[], live: [string, string][]}} Screen
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [canvas, mirror, spoken] = ["table", "mirror", "spoken"].map(element);
/** @type {Record<string, string>} */
const TAGS = { button: "button", checkbox: "button", radio: "button", heading: "h2", img: "div", text: "p" };
const LINES_KEPT = 20;

/** What each element was last made from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();
/** @type {Set<string>} */
let announced = new Set();
/** Whether the player goes by the keys or these elements, and not by the pointer. */
let isInUse = false;
/** What had the focus before a dialog opened. @type {string | undefined} */
let opener;
let titles = { screen: "", dialog: "" };

/** @param {string} detail */
const act = (detail) => dispatchEvent(new CustomEvent("spider-act", { detail }));

/**
 * @param {Element} node
 * @param {Record<string, string | false>} attributes
 */
function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/**
 * The client makes and places the text fields itself.
 * @param {Item} item
 * @returns {HTMLElement | null}
 */
function elementFor(item) {
  const { id, role, name, disabled, checked, stop, rect } = item;
  const [known, source] = [document.getElementById(id), JSON.stringify(item)];
  if (role === "field" || (known && sources.get(known) === source)) return known;
  const node = known?.localName === TAGS[role] ? known : document.createElement(TAGS[role]);
  const isTicked = role === "checkbox" || role === "radio";
  set(node, {
    id,
    role: (isTicked || role === "img") && role,
    tabindex: stop && !disabled ? "0" : "-1",
    "aria-label": role === "img" && name,
    "aria-checked": isTicked && String(checked),
    "aria-disabled": disabled && "true",
  });
  if (role !== "img" && node.textContent !== name) node.textContent = name;
  [node.style.left, node.style.top, node.style.width, node.style.height] = rect.map((length) => `${length}px`);
  sources.set(node, source);
  return node;
}

/**
 * It never moves the element that has the focus, which would lose that and close a phone's keyboard.
 * @param {HTMLElement[]} wanted
 */
function arrange(wanted) {
  const kept = new Set(wanted);
  for (const child of mirror.querySelectorAll(":scope > :not(.cover)")) {
    if (!kept.has(/** @type {HTMLElement} */ (child))) child.remove();
  }
  let next = mirror.firstElementChild;
  for (const node of wanted) {
    if (node === next || node === document.activeElement) next = node.nextElementSibling;
    else mirror.insertBefore(node, next);
  }
}

/** @param {[string, string][]} live */
function announce(live) {
  const news = live.filter((entry) => !announced.has(entry.join()));
  announced = new Set(live.map((entry) => entry.join()));
  for (const [, textContent] of news) spoken.append(Object.assign(document.createElement("p"), { textContent }));
  while (spoken.children.length > LINES_KEPT) spoken.firstElementChild?.remove();
}

/** @param {Screen} screen */
function show({ canvas: name, is_dialog: isDialog, items, live }) {
  const [wasDialog, focused] = [mirror.hasAttribute("role"), document.activeElement];
  if (isDialog && !wasDialog) opener = focused?.id;
  arrange(items.map(elementFor).filter((node) => node !== null));
  const heading = mirror.querySelector("h2");
  const title = heading?.textContent ?? "";
  set(canvas, { "aria-label": name });
  set(mirror, { role: isDialog && "dialog", "aria-label": isDialog && (title || name) });

  const isLost = document.activeElement === document.body;
  if (isInUse && (isLost || (isDialog && document.activeElement === canvas))) {
    const back = wasDialog && !isDialog && opener ? document.getElementById(opener) : null;
    (back ?? heading ?? canvas).focus({ preventScroll: true });
  } else if (isLost && !getSelection()?.toString()) {
    canvas.focus({ preventScroll: true });
  }
  // A new screen or dialog is named, unless the focus has just done that.
  const isNews = title !== (isDialog ? titles.dialog : titles.screen) && document.activeElement !== heading;
  titles = { screen: isDialog ? titles.screen : title, dialog: isDialog ? title : "" };
  announce(title && isNews ? [["title", title], ...live] : live);
}

/**
 * Keys go on playing the game while one of the elements has the focus.
 * @param {KeyboardEvent} event
 */
function passKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isOwn = target.localName === "button" && [" ", "Enter"].includes(event.key);
  const isTyping = target.localName === "input" && event.key !== "Escape";
  if (isOwn || isTyping || event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
  // Play goes on with Space and Enter, which a button would keep from the table.
  const leaves = /^(Arrow.*|Escape|[\dbdfhuyz])$/i.test(event.key);
  if (leaves && !mirror.hasAttribute("role")) canvas.focus();
  act(`${event.shiftKey ? "shift" : "key"} ${event.code.match(/^Digit(\d)$/)?.[1] ?? event.key}`);
}

addEventListener("spider-mirror", (event) => show(JSON.parse(/** @type {CustomEvent} */ (event).detail)));
// eframe has a field of its own for input methods, which nothing here uses.
addEventListener("spider-started", () => {
  for (const agent of document.querySelectorAll("input:not(.cover, #greeting *)")) set(agent, { "aria-hidden": "true", tabindex: "-1" });
});
addEventListener("pointerdown", () => (isInUse = false), { capture: true });
// eframe would keep Tab for itself.
addEventListener("keydown", (event) => {
  if (event.key === "Tab") event.stopPropagation();
  isInUse ||= event.key === "Tab" || event.target === canvas;
}, { capture: true });
mirror.addEventListener("keydown", passKey);
mirror.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  isInUse = true;
  act(`press ${target.id}`);
});
mirror.addEventListener("focusin", ({ target }) => target instanceof HTMLButtonElement && act(`show ${target.id}`));
// The canvas scrolls to what has the focus, and the elements follow it.
mirror.addEventListener("scroll", () => mirror.scrollTo(0, 0));
