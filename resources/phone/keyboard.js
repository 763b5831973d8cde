// Hands key presses to the game on screen. The browser keeps its function keys and shortcuts,
// and a field or a dialog keeps every key.

import { app, intend, setState } from "./app.js";
import { isHastyKey, MOMENT } from "./changes.js";
import { isLaptop } from "./device.js";
import { skipReveal } from "./reveal.js";
import { take } from "./widgets.js";

/** @import {Intent, Play, Screen} from "./types.js" */

/**
 * @typedef {{takes(key: string): boolean, press(key: string, screen: Screen): Intent | undefined}}
 *   GameKeys A key is a digit, a letter in lower case, or a name such as "Enter".
 */

const MOVING = /^(Arrow(Left|Right|Up|Down)|Page(Up|Down))$/;
const STEPPING = /^(Arrow|Page|Undo|Redo)/;
const NAMED = /^(Enter|Escape|Backspace)$/;
// X11 repeats a key by a release and a press at one instant, which a busy browser may not mark.
const SAME_INSTANT = 2;
const SHARED = [" ", "Undo", "Redo", "7", "9", "?"];

/** @type {GameKeys | null} */
let game = null;
/** @type {Element | null | undefined} The button that has the focus only because of a click. */
let clicked = null;
let spaceTaken = false;
let released = { code: "", time: 0 };
/** The last key that counted, and the choice that it answered. */
let last = { key: "", time: 0, choice: "" };

addEventListener("pointerdown", ({ target }) => {
  if (!app.dialog) clicked = /** @type {Element} */ (target).closest("button");
});
addEventListener("keydown", (event) => {
  const [key, target] = [keyOf(event), /** @type {Element} */ (event.target)];
  if (event.key === "Tab" && !app.dialog) clicked = null;
  if (target.matches("input")) return;
  const unmarked = event.code === released.code && event.timeStamp - released.time <= SAME_INSTANT;
  const repeated = (event.repeat || unmarked) && !MOVING.test(key);
  const skips = !repeated && (key || event.key === "Tab") && skipReveal();
  const ours = !skips && isForGame(key, target);
  const pushes = key === "Enter" || (key === " " && target.matches("button"));
  const slips = pushes && !ours && (repeated || isHastyPush(target, key, event.timeStamp));
  if (skips || ours || slips) event.preventDefault();
  if (key === " " && !event.repeat) spaceTaken = event.defaultPrevented;
  if (ours && !repeated) press(key, event.timeStamp);
});
addEventListener("keyup", (event) => {
  released = { code: event.code, time: event.timeStamp };
  // Firefox presses a button when Space is let go, even if its keydown was taken.
  if (event.key === " " && spaceTaken) event.preventDefault();
});

/** @param {GameKeys | null} keys Those of the game on screen. */
export function useKeys(keys) {
  game = keys;
}

/**
 * A key waits until the earlier ones are answered, since its meaning depends on what they did.
 * @param {string} key
 * @param {number} time
 */
function press(key, time) {
  if (key === "?") return setState({ dialog: "rules" });
  const gameId = app.screen?.play?.id;
  const [hasty, unanswered] = [isHastyKey(time), Boolean(app.pending)];
  intend((screen) => {
    if (!screen.play || screen.play.id !== gameId) return null;
    const green = greenButton(screen.play);
    const choice = `${screen.play.cues.rolls} ${green.intent.kind}`;
    // The same key again must not answer a choice that its first press brought up.
    const double = key === last.key && (unanswered || time - last.time < MOMENT);
    if (double && choice !== last.choice && !STEPPING.test(key)) return null;
    last = { key, time, choice };
    const intent = intentOf(key, screen);
    if (hasty && intent?.kind !== "say") return null;
    if (intent !== green.intent || !green.warning) return intent;
    queueMicrotask(() => take(green));
    return null;
  });
}

/**
 * Whether a key would push the focused button before its user has seen it.
 * @param {Element} button
 * @param {string} key
 * @param {number} time
 */
function isHastyPush(button, key, time) {
  if (!button.matches("[data-intent]")) return false;
  const choice = button.getAttribute("data-intent") ?? "";
  const double = key === last.key && (app.pending || time - last.time < MOMENT);
  if (isHastyKey(time) || (double && choice !== last.choice)) return true;
  last = { key, time, choice };
  return false;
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
export function greenButton({ scene: { main, hints, tutor } }) {
  if (tutor) return tutor.take_back;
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
  if (focused.matches(".scrollable") && (key === " " || MOVING.test(key))) return false;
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
