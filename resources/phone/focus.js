// Keeps the keyboard's focus where it was, however the screen is drawn anew.

import { hasMouse } from "./device.js";

/** @type {Element | null} What had the focus before a dialog took it. */
let opener = null;

/**
 * The attributes of a place for the focus to rest. Its role gets keys past a screen reader.
 * @param {string} name
 */
export function keyTarget(name) {
  const resting = hasMouse() && { role: "application", tabindex: 0, "data-home": "" };
  return { role: "group", "aria-label": name, ...resting };
}

/** Puts the focus where the game's keys work: on the map, the felt or the dice to be entered. */
export function focusHome() {
  find("[data-home]")?.focus({ preventScroll: true });
}

/** @param {() => void} redraw */
export function keepingFocus(redraw) {
  const [focused, home] = [document.activeElement, find("[data-home]")];
  const inDialog = Boolean(document.querySelector("dialog"));
  if (!inDialog) opener = focused;
  redraw();
  const wanted = inDialog && !document.querySelector("dialog") ? opener : focused;
  const homeMoved = hasMouse() && !inDialog && find("[data-home]") !== home;
  if (homeMoved && (!home || wanted === home || wanted === document.body)) focusHome();
  if (document.activeElement === document.body && wanted !== document.body) {
    successorOf(/** @type {HTMLElement} */ (wanted))?.focus({ preventScroll: true });
  }
}

/**
 * The element itself if it was only moved, or the one that now does its job.
 * @param {HTMLElement} lost
 */
function successorOf(lost) {
  if (lost.isConnected) return lost;
  const { intent } = lost.dataset;
  return (
    (intent && find(`[data-intent="${CSS.escape(intent)}"]`)) ||
    (lost.id && find(`#${lost.id}`)) ||
    find(hasMouse() ? "[data-home]" : ".keys button, .actions .primary") ||
    find("h1")
  );
}

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function find(selector) {
  return (document.querySelector("dialog[open]") ?? document).querySelector(selector);
}
