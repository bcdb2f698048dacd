// Shows the screen that the table sends. It knows no rule of any game.

import { followCloseUp } from "./close-up.js";
import { closeDialogs, fill, make, offered, plainButton } from "./elements.js";
import { latest, listen } from "./link.js";
import { partOf } from "./parts.js";
import { holdButton } from "./veil.js";

const [header, nav, main, output, footer] = document.body.children;
let veiled = true;
let lost = false;
let moment = "";
let tabName = "";

/** @param {boolean} down */
function moveVeil(down) {
  veiled = down;
  closeDialogs();
  draw();
}

/** @param {string} name */
function turnTo(name) {
  tabName = name;
  draw();
  main.scrollTo(0, 0);
}

function draw() {
  const { words, secret } = latest;
  const hidden = Boolean(secret) && veiled;
  const tabs = hidden ? [] : (latest.tabs ?? []);
  const tab = tabs.find((each) => each.name === tabName) ?? tabs[0];
  document.body.className = hidden ? "ghost veiled" : secret ? "ghost" : "";
  output.textContent = lost ? words.lost : hidden ? "" : (latest.notice ?? "");
  fill(header, hidden ? [] : [[latest.title, latest.status, secret ? words.veil : ""]], headingOf);
  fill(
    nav,
    tabs.length > 1 ? tabs.map(({ name, colour }) => ({ name, colour, open: name === tab.name })) : [],
    ({ name, colour, open }) => {
      const button = plainButton(name, colour ?? "", () => turnTo(name));
      button.ariaPressed = String(open);
      return button;
    },
  );
  if (hidden) fill(main, [words.lift], (label) => holdButton(label, () => moveVeil(false)));
  else fill(main, tab?.parts ?? [], partOf);
  const buttons = hidden ? [] : [...(latest.buttons ?? []), ...(tab?.buttons ?? [])];
  fill(footer, buttons, (button) => offered(button));
  followCloseUp(tab?.parts.flatMap((part) => part.cards ?? []) ?? []);
}

/** @param {string[]} words */
function headingOf([title, status, veil]) {
  const button = Boolean(veil) && plainButton(veil, "", () => moveVeil(true));
  return make("div", "", make("h1", "", title), button, make("p", "", status));
}

listen(
  (screen) => {
    // Whoever has just become the Ghost finds the veil down.
    veiled ||= !screen.secret;
    if ((screen.moment ?? "") === moment) return draw();
    moment = screen.moment ?? "";
    closeDialogs();
    turnTo("");
  },
  (now) => {
    lost = now;
    draw();
  },
);
document.addEventListener("visibilitychange", () => latest.secret && moveVeil(true));
