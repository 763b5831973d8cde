// Knows which controls have only just changed, so that a press acts on what its user saw.

import { app } from "./app.js";

/** The milliseconds that it takes to notice a change. */
export const MOMENT = 500;

/**
 * @typedef {{meaning: string, time: number, expected: boolean}} Change It is expected if the
 *   player's own press brought it about.
 */

/** @type {WeakMap<Element, Change>} */
const controls = new WeakMap();
/** @type {Change} Of the screen, the roll or the turn, with which every control changes. */
let turn = { meaning: "", time: Number.NEGATIVE_INFINITY, expected: true };
let answering = false;

for (const type of ["click", "keydown"]) addEventListener(type, expectChange, { capture: true });

function expectChange() {
  answering = true;
  setTimeout(() => {
    answering = Boolean(app.pending);
  });
}

/**
 * Call this after each drawing.
 * @param {Element} root
 */
export function noteChanges(root) {
  // Presses are timed by the events' clock.
  const change = { time: new Event("change").timeStamp, expected: answering };
  const meaning = turnShown();
  if (meaning !== turn.meaning) turn = { meaning, ...change };
  for (const control of root.querySelectorAll("button")) {
    const off = control.hasAttribute("aria-disabled");
    const meaning = `${control.dataset.intent ?? control.dataset.region} ${off}`;
    if (controls.get(control)?.meaning !== meaning) controls.set(control, { meaning, ...change });
  }
  if (!app.pending) answering = false;
}

function turnShown() {
  const { play, lobby } = app.screen ?? {};
  const { your_move, board, ending } = play?.scene ?? {};
  const entering = Boolean(board && Reflect.get(board, "entry"));
  const [ended, moved] = [Boolean(ending), Boolean(app.offline || app.goodbye)];
  return [Boolean(lobby), play?.id, play?.cues.rolls, your_move, entering, ended, moved].join();
}

/**
 * Whether a tap or a click began before its user could see what the control now means.
 * @param {Element} control
 * @param {number} time
 * @param {boolean} again Whether it is where the last one was.
 */
export function isHastyClick(control, time, again) {
  const change = controls.get(control);
  if (change && time - change.time < MOMENT && (again || !change.expected)) return true;
  // Menus and dialogs mean the same in every turn.
  const plays =
    control.matches("[data-intent], [data-region], .land") && !control.closest("dialog");
  return plays && time - turn.time < MOMENT;
}

/**
 * Whether someone else changed the turn just before a key. A typist knows what their own keys do.
 * @param {number} time
 */
export function isHastyKey(time) {
  return !turn.expected && time - turn.time < MOMENT;
}
