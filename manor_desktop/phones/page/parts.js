// The parts of a screen, and their cards.

import { openCloseUp } from "./close-up.js";
import { fill, make, offered, picture, plainButton } from "./elements.js";
import { latest, tap } from "./link.js";
import { padOf } from "./pad.js";

/** @import {Card, Part} from "./types.js" */

/** @param {Card} card */
function cardOf(card) {
  const { on } = card;
  const badges = (card.badges ?? []).map((badge) => {
    const element = make("span", `badge ${badge.colour ?? ""}`, badge.sign);
    return Object.assign(element, { role: "img", ariaLabel: badge.name });
  });
  const face = plainButton("", "face", () => (on ? tap(on) : openCloseUp(card)));
  if (card.picture) face.append(picture(card.picture, card.name));
  if (card.text) face.append(make("span", "text", card.text));
  if (on) face.ariaPressed = String(Boolean(card.lit));
  const lens = plainButton("⤢", "lens", () => openCloseUp(card));
  lens.ariaLabel = latest.words.closer;
  const element = make(
    "div",
    `card ${card.dim ? "dim" : ""} ${card.lit ? "lit" : ""}`,
    face,
    make("div", "badges", ...badges),
    card.note && make("div", "note", card.note),
    Boolean(on && card.picture) && lens,
  );
  element.dataset.card = card.key;
  return element;
}

/**
 * @param {Part} part
 * @param {Element | undefined} before
 */
export function partOf(part, before) {
  const field = make("input", "");
  const label = part.field ?? "";
  Object.assign(field, { placeholder: label, ariaLabel: label, maxLength: 24 });
  const buttons = (part.buttons ?? []).map((button) => offered(button, () => field.value));
  field.addEventListener("keydown", (event) => event.key === "Enter" && buttons[0].click());
  const cards = before?.querySelector(".cards") ?? make("div", "cards");
  fill(cards, part.cards ?? [], cardOf);
  return make(
    "section",
    part.shape ?? "",
    part.title && make("h2", "", part.title),
    part.pad && padOf(part.pad),
    part.text && make("p", "", part.text),
    cards,
    part.field && field,
    buttons.length > 0 && make("menu", "", ...buttons),
  );
}
