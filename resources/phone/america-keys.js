// Rolling America's keys, which are those of the desktop window.

import { label } from "./app.js";
import { cursor, cursorAt } from "./cursor.js";
import { focusHome } from "./focus.js";
import { say } from "./speech.js";

/** @import {America, AmericaBoard, Geometry, Entry} from "./types.js" */

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
// In milliseconds.
const TYPING_PAUSE = 3000;

/** The letters typed so far. One code may begin another: AB and ABC. */
let begun = { letters: "", time: 0 };

/** @type {import("./keyboard.js").GameKeys} */
export const americaKeys = {
  takes: (key) => key !== "",
  press(key, { play, geometry }) {
    if (!geometry) return;
    const { board } = /** @type {America} */ (play).scene;
    const { letters } = begun;
    begun.letters = "";
    if (key === "Escape") {
      focusHome();
      return { kind: "cancel", what: "" };
    }
    if (key === "8") return { kind: "say", what: `neighbors ${cursorAt(geometry)}` };
    if (board.entry) return enterDie(key, board.entry);
    if (/\d/.test(key)) return pressNumber(Number(key), board);
    if (key === "Enter") return choose(letters, geometry);
    if (key.length === 1) typeCode(letters, key.toUpperCase(), geometry);
    else if (key.startsWith("Page")) step(key === "PageDown", board, geometry);
    else if (ARROWS.includes(key))
      goTo(geometry.states[cursorAt(geometry)].arrows[ARROWS.indexOf(key)]);
  },
};

/**
 * @param {string} key A color's first letter in English, or a number.
 * @param {Entry} entry
 */
function enterDie(key, { dice, next_die, clear }) {
  const { colors, values } = dice[next_die];
  const offers = [...colors, ...values];
  const offer = key === "Backspace" ? clear : offers.find(({ intent }) => intent.what[0] === key);
  if (offer) say(offer.caption);
  return offer?.intent;
}

/**
 * A key that does nothing now is sent all the same, so that the narrator can say why.
 * @param {number} number
 * @param {AmericaBoard} board
 */
function pressNumber(number, { picks, powers }) {
  const dice = [0, 1].map((die) => picks[die]?.intent ?? { kind: "die", what: "" });
  const [cross, pass] = ["cross", "pass"].map((kind) => ({ kind, what: "" }));
  return [cross, ...dice, ...powers.map(({ offer }) => offer.intent), pass][number];
}

/**
 * @param {string} before
 * @param {string} letter
 * @param {Geometry} geometry
 */
function typeCode(before, letter, geometry) {
  const longer = performance.now() - begun.time < TYPING_PAUSE ? before + letter : letter;
  const goesOn = Object.keys(geometry.states).some((code) => code.startsWith(longer));
  begun = { letters: goesOn ? longer : letter, time: performance.now() };
  if (begun.letters in geometry.states) goTo(begun.letters);
}

/**
 * @param {string} letters If they are only part of a code, the cursor isn't where it is believed.
 * @param {Geometry} geometry
 */
function choose(letters, geometry) {
  if (letters && !(letters in geometry.states)) {
    cursor.problem = label("noSuchCode");
    say(cursor.problem);
  } else if (cursor.byKeys) return { kind: "state", what: cursorAt(geometry) };
  // A cursor that can't be seen is first only shown.
  else goTo(cursorAt(geometry));
}

/**
 * Goes to the next state by name that the move can go to.
 * @param {boolean} forward
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 */
function step(forward, { targets }, geometry) {
  const ring = forward ? geometry.by_name : [...geometry.by_name].reverse();
  const beyond = ring.slice(ring.indexOf(cursorAt(geometry)) + 1);
  const next = [...beyond, ...ring].find((code) => targets.includes(code));
  if (next) goTo(next);
  else say(label("noTarget"));
}

/** @param {string} code */
function goTo(code) {
  // A screen reader speaks only of a new position.
  if (code === cursor.at) say(document.getElementById(`state-${code}`)?.textContent ?? "");
  Object.assign(cursor, { at: code, pointed: code, byKeys: true, problem: "" });
  focusHome();
}
