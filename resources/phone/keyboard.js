// Hands key presses to the game on screen. The browser keeps its function keys and shortcuts,
// and a field or a dialog keeps every key.

import { app, intend, setState } from "./app.js";
import { isLaptop } from "./device.js";
import { skipReveal } from "./reveal.js";

/** @import {Intent, Play, Screen} from "./types.js" */

/**
 * @typedef {{takes(key: string): boolean, press(key: string, screen: Screen): Intent | undefined}}
 *   GameKeys A key is a digit, a letter in lower case, or a name such as "Enter".
 */

const MOVING = /^(Arrow(Left|Right|Up|Down)|Page(Up|Down))$/;
const NAMED = /^(Enter|Escape|Backspace)$/;
const SHARED = [" ", "Undo", "Redo", "7", "9", "?"];

/** @type {GameKeys | null} */
let game = null;
/** @type {Element | null | undefined} The button that has the focus only because of a click. */
let clicked = null;
let spaceTaken = false;

addEventListener("pointerdown", ({ target }) => {
  if (!app.dialog) clicked = /** @type {Element} */ (target).closest("button");
});
addEventListener("keydown", (event) => {
  const [key, target] = [keyOf(event), /** @type {Element} */ (event.target)];
  if (event.key === "Tab" && !app.dialog) clicked = null;
  if (target.matches("input")) return;
  const repeated = event.repeat && !MOVING.test(key);
  const skips = !repeated && (key || event.key === "Tab") && skipReveal();
  const ours = !skips && isForGame(key, target);
  if (skips || ours || (repeated && key === "Enter")) event.preventDefault();
  if (key === " " && !repeated) spaceTaken = event.defaultPrevented;
  if (ours && !repeated) press(key);
});
// Firefox presses a button when Space is let go, even if its keydown was taken.
addEventListener("keyup", (event) => event.key === " " && spaceTaken && event.preventDefault());

/** @param {GameKeys | null} keys Those of the game on screen. */
export function useKeys(keys) {
  game = keys;
}

/**
 * A key waits until the earlier ones are answered, since its meaning depends on what they did.
 * @param {string} key
 */
function press(key) {
  const gameId = app.screen?.play?.id;
  if (key === "?") setState({ dialog: "rules" });
  else intend((screen) => (screen.play?.id === gameId ? intentOf(key, screen) : null));
}

/**
 * @param {string} key
 * @param {Screen} screen
 */
function intentOf(key, screen) {
  if (!screen.play) return null;
  const { undo, redo } = screen.play.scene;
  if (key === " ") return greenButton(screen.play).intent;
  if (key === "Undo" || key === "Redo") return (key === "Undo" ? undo : redo).intent;
  if (key === "7" || key === "9") return { kind: "say", what: key === "7" ? "game" : "keys" };
  // It may only move the cursor. This can run while the page is being drawn.
  queueMicrotask(app.redraw);
  return game?.press(key, screen);
}

/** @param {Play} play */
export function greenButton({ scene: { main, hints } }) {
  return hints && !(main.enabled && isLaptop()) ? hints.take : main;
}

/**
 * @param {string} key
 * @param {Element} focused
 */
function isForGame(key, focused) {
  if (!game || app.dialog) return false;
  if (key === "Enter" && focused.matches("button, a")) return false;
  // Space presses a button that Tab has reached, as on any page.
  if (key === " " && focused !== clicked && focused.matches("button:not([aria-disabled])"))
    return false;
  if (focused.matches(".scrollable, .hints p") && (key === " " || MOVING.test(key))) return false;
  return SHARED.includes(key) || game.takes(key);
}

/**
 * The key's name, or nothing if it is the browser's.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey) return "";
  if (ctrlKey || metaKey) return typed(event) === "z" ? (shiftKey ? "Redo" : "Undo") : "";
  return key === " " || key === "?" || MOVING.test(key) || NAMED.test(key) ? key : typed(event);
}

/**
 * The Latin letter or the digit that a key stands for. Keyboards for other scripts have those
 * printed on them too, where QWERTY has them.
 * @param {KeyboardEvent} event
 */
function typed({ key, code }) {
  const found = /^([a-z\d])$/i.exec(key) ?? /^(?:Key|Digit)(.)$/.exec(code);
  return found?.[1].toLowerCase() ?? "";
}
