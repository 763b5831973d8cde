// Makes a double tap or a double click count once.

import { skipReveal } from "./reveal.js";

const DOUBLE = { milliseconds: 400, pixels: 32 };

let last = { timeStamp: Number.NEGATIVE_INFINITY, x: 0, y: 0, target: controlAt(0, 0) };
let byMouse = false;

addEventListener("pointerdown", (event) => {
  byMouse = event.pointerType === "mouse";
});
// The host may answer a tap before its double lands, and on a button that has taken its place.
addEventListener(
  "click",
  (event) => {
    // A click that a key has caused counts no clicks.
    if ((event.detail > 0 && isDouble(event)) || skipReveal()) {
      event.stopPropagation();
      event.preventDefault();
    }
  },
  { capture: true },
);
// Without a listener, Safari never shows a button as pressed.
addEventListener("touchstart", () => {}, { passive: true });

/** @param {MouseEvent} event */
function isDouble({ timeStamp, clientX: x, clientY: y }) {
  // On a slow connection, the first may be unanswered for longer.
  if (controlAt(x, y)?.matches(".pending, [data-pending]")) return true;
  const target = byMouse ? controlAt(x, y) : null;
  const near = Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
  const soon = timeStamp - last.timeStamp < DOUBLE.milliseconds;
  // A mouse is exact enough to move on to a close neighbor.
  const movedOn =
    last.target && target !== last.target && controlAt(last.x, last.y) === last.target;
  if (near && soon && !movedOn) return true;
  last = { timeStamp, x, y, target };
  return false;
}

/**
 * @param {number} x
 * @param {number} y
 */
function controlAt(x, y) {
  return document.elementFromPoint(x, y)?.closest("button, .land");
}
