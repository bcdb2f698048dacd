// A picture to touch: a room to aim in, or the board with its planchette.

import { make, picture, place, spotIn } from "./elements.js";
import { tap } from "./link.js";

/** @import {Pad} from "./types.js" */

/** @param {Pad} pad */
export function padOf(pad) {
  const signs = (pad.signs ?? []).map((sign) => {
    const face = sign.picture ? picture(sign.picture) : sign.text;
    return place(make("span", `sign ${sign.ringed ? "ringed" : ""}`, face), sign);
  });
  const element = make("div", "pad", picture(pad.picture, pad.name), ...signs);
  if (!pad.puck) {
    element.addEventListener("click", (event) => tap(pad.on, spotIn(event, element)));
    return element;
  }
  const puck = place(make("span", "puck", picture(pad.puck)), pad);
  element.append(puck);
  let held = false;
  let sending = false;

  /**
   * Moves are dropped while one is on its way, so that the planchette never lags.
   * @param {PointerEvent} event
   */
  async function follow(event) {
    const spot = spotIn(event, element);
    place(puck, spot);
    if (held && sending) return;
    sending = true;
    const pause = new Promise((done) => setTimeout(done, 25));
    await Promise.all([tap(pad.on, { ...spot, lifted: !held }), pause]);
    sending = false;
  }

  element.addEventListener("pointerdown", (event) => {
    held = true;
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", (event) => held && follow(event));
  element.addEventListener("pointerup", (event) => {
    held = false;
    follow(event);
  });
  return element;
}
