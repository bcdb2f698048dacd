// The veil over the Ghost's phone. Behind it, the page holds nothing.

import { make } from "./elements.js";

/**
 * @param {string} label
 * @param {() => void} lift
 */
export function holdButton(label, lift) {
  const button = make("button", "primary hold", label);
  let timer = 0;
  const letGo = () => {
    clearTimeout(timer);
    button.classList.remove("held");
  };
  const hold = () => {
    letGo();
    button.classList.add("held");
    timer = setTimeout(lift, 700);
  };
  button.addEventListener("pointerdown", hold);
  for (const end of ["pointerup", "pointercancel"]) button.addEventListener(end, letGo);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader or a keyboard cannot hold, and clicks with no pointer.
  button.addEventListener("click", (event) => event.detail === 0 && lift());
  return button;
}
