// Makes a double tap or a double click count once, and one on an unseen change not at all.

import { isHastyClick } from "./changes.js";
import { skipReveal } from "./reveal.js";

const DOUBLE = { milliseconds: 400, pixels: 32 };
const CONTROLS = "button, .land";

/** @type {{timeStamp: number, x: number, y: number, target?: Element | null, control?: Element | null}} */
let last = { timeStamp: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
let byMouse = false;
let began = 0;

addEventListener("pointerdown", (event) => {
  byMouse = event.pointerType === "mouse";
  began = event.timeStamp;
});
// The host may answer a tap before its double lands, and on a button that has taken its place.
addEventListener(
  "click",
  (event) => {
    // A click that a key has caused counts no clicks.
    if ((event.detail > 0 && isSlip(event)) || skipReveal()) {
      event.stopPropagation();
      event.preventDefault();
    }
  },
  { capture: true },
);
// Without a listener, Safari never shows a button as pressed.
addEventListener("touchstart", () => {}, { passive: true });

/** @param {MouseEvent} event */
function isSlip({ timeStamp, clientX: x, clientY: y, target: clicked }) {
  const control = /** @type {Element} */ (clicked).closest(CONTROLS);
  // On a slow connection, the first may be unanswered for longer.
  if (controlAt(x, y)?.matches(".pending, [data-pending]")) return true;
  const target = byMouse ? controlAt(x, y) : null;
  const near = Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
  const soon = timeStamp - last.timeStamp < DOUBLE.milliseconds;
  // A mouse is exact enough to move on to a close neighbor.
  const movedOn =
    last.target && target !== last.target && controlAt(last.x, last.y) === last.target;
  if (near && soon && !movedOn) return true;
  if (control && isHastyClick(control, began, near || control === last.control)) return true;
  last = { timeStamp, x, y, target, control };
  return false;
}

/**
 * @param {number} x
 * @param {number} y
 */
function controlAt(x, y) {
  return document.elementFromPoint(x, y)?.closest(CONTROLS);
}
