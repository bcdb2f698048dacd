// One card as large as the phone, to pinch, point at and act on.

import { fill, make, offered, openDialog, picture, place, plainButton, spotIn } from "./elements.js";
import { latest, tap } from "./link.js";

/** @import {Card} from "./types.js" */

/** @type {{key: string, dialog: HTMLDialogElement, menu: Element} | undefined} */
let shown;

/** @param {Card} card */
export function openCloseUp(card) {
  const menu = make("menu", "");
  const dialog = openDialog(
    "close-up",
    plainButton(latest.words.close, "close", () => dialog.close()),
    Boolean(card.large) && zoomable(card),
    make("p", card.text ? "text" : "", card.text ?? (card.point ? latest.words.point : card.note)),
    menu,
  );
  shown = { key: card.key, dialog, menu };
  followCloseUp([card]);
}

/**
 * Its buttons keep up with the game, and it closes when its card has gone.
 * @param {Card[]} cards
 */
export function followCloseUp(cards) {
  const card = cards.find((each) => each.key === shown?.key);
  if (card && shown) fill(shown.menu, card.buttons ?? [], (button) => offered(button));
  else shown?.dialog.remove();
}

/** @param {Card} card */
function zoomable(card) {
  const image = picture(card.large ?? "", card.name);
  const ring = make("span", "ring");
  const sheet = make("div", "sheet", image);
  const frame = make("div", "frame", sheet);
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let [zoom, x, y, travelled] = [1, 0, 0, 0];

  image.addEventListener("load", () => {
    sheet.style.setProperty("--shape", String(image.naturalWidth / image.naturalHeight));
  });
  frame.addEventListener("pointerdown", (event) => {
    travelled = fingers.size ? Number.POSITIVE_INFINITY : 0;
    fingers.set(event.pointerId, event);
  });
  frame.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    travelled += Math.hypot(dx, dy);
    const other = [...fingers.values()].find((each) => each.pointerId !== event.pointerId);
    const before = zoom;
    if (other) {
      /** @param {PointerEvent} finger */
      const apart = (finger) =>
        Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
      zoom = Math.min(5, Math.max(1, (zoom * apart(event)) / apart(last)));
    }
    /** @type {(shift: number, whole: number, seen: number) => number} */
    const kept = (shift, whole, seen) => {
      const most = Math.max(0, (whole * zoom - seen) / 2);
      return Math.min(most, Math.max(-most, shift));
    };
    x = kept((x * zoom) / before + dx / fingers.size, sheet.offsetWidth, frame.offsetWidth);
    y = kept((y * zoom) / before + dy / fingers.size, sheet.offsetHeight, frame.offsetHeight);
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
  });
  frame.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  frame.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && travelled < 10 && card.point && event.target === image) {
      const spot = spotIn(event, image);
      sheet.append(place(ring, spot));
      tap(card.point, spot);
    }
  });
  return frame;
}
