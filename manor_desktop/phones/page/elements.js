// Making elements. Words only ever go in as text.

import { latest, tap } from "./link.js";

/** @import {Button} from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string | false | undefined)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} source
 * @param {string} [name]
 */
export function picture(source, name = "") {
  return Object.assign(make("img", ""), { loading: "lazy", draggable: false, alt: name, src: source });
}

/**
 * @param {string} label
 * @param {string} classes
 * @param {() => void} action
 */
export function plainButton(label, classes, action) {
  const element = make("button", classes, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Shown over everything until it is closed.
 * @param {string} classes
 * @param {...(Node | false | undefined)} children
 */
export function openDialog(classes, ...children) {
  const dialog = make("dialog", classes, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** At once, since one may hold a secret. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
}

/**
 * @param {Button} button
 * @param {() => string} [typed]
 */
export function offered(button, typed) {
  const element = plainButton(button.label, button.primary ? "primary" : "", () => {
    const details = { seen: latest.seen, text: typed?.() };
    const send = () => {
      if (button.primary || button.confirm) closeDialogs();
      tap(button.on, { ...details, seen: details.seen ?? 0 });
    };
    if (button.confirm) ask(button, send);
    else send();
  });
  if (button.picture) element.prepend(picture(button.picture));
  return element;
}

/**
 * @param {Button} button
 * @param {() => void} send
 */
function ask(button, send) {
  const yes = plainButton(button.label, "primary", send);
  const no = plainButton(latest.words.no, "", () => dialog.close());
  const dialog = openDialog("question", make("p", "", button.confirm), make("menu", "", no, yes));
  // The second half of a double tap must not answer it.
  yes.disabled = true;
  setTimeout(() => yes.removeAttribute("disabled"), 400);
}

/**
 * Gives a parent these children. One that is as it was keeps its element, so that a redraw
 * disturbs no finger, typing or picture.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, before: Element | undefined) => Element} build
 */
export function fill(parent, items, build) {
  items.forEach((item, index) => {
    const before = parent.children[index];
    const now = JSON.stringify(item);
    if (before && built.get(before) === now) return;
    const element = build(item, before);
    built.set(element, now);
    if (!before) parent.append(element);
    else if (element !== before) before.replaceWith(element);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}

/** @type {WeakMap<Element, string>} */
const built = new WeakMap();

/**
 * Where a finger is, in shares of an element.
 * @param {MouseEvent} event
 * @param {Element} element
 */
export function spotIn(event, element) {
  const box = element.getBoundingClientRect();
  /** @param {number} share */
  const within = (share) => Math.min(1, Math.max(0, share));
  return {
    x: within((event.clientX - box.left) / box.width),
    y: within((event.clientY - box.top) / box.height),
  };
}

/**
 * @template {HTMLElement} Placed
 * @param {Placed} element
 * @param {{x?: number, y?: number}} spot
 */
export function place(element, spot) {
  element.style.left = `${100 * (spot.x ?? 0)}%`;
  element.style.top = `${100 * (spot.y ?? 0)}%`;
  return element;
}
