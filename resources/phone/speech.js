// Fills the live region, which screen readers read out. In a game, the words are the narrator's.

import { h, memo, render } from "./dom.js";

/** @import {Screen} from "./types.js" */

// An utterance stays for a while, since a screen reader may not have got to it yet.
const UTTERANCES_KEPT = 4;

const region = /** @type {HTMLElement} */ (document.getElementById("live-region"));
/** @type {{key: number, words: string}[]} */
let utterances = [];
/** @type {string[] | null} What the last screen had to say. */
let known = null;

/**
 * Each is a node of its own, so only the new one is read.
 * @param {string} words
 */
export function say(words) {
  const key = (utterances[utterances.length - 1]?.key ?? 0) + 1;
  utterances = [...utterances, { key, words }].slice(-UTTERANCES_KEPT);
  render(
    region,
    utterances.map(({ key, words }) => h("p", { key }, words)),
  );
  const inDialog = document.querySelector("dialog .live-region");
  inDialog?.append(Object.assign(document.createElement("p"), { textContent: words }));
}

/** A dialog silences all that is outside it, so it has a live region of its own. */
export function dialogRegion() {
  return memo("live region", [], () =>
    h("div.live-region.visually-hidden", { "aria-live": "polite" }),
  );
}

/**
 * Says what is new on the screen.
 * @param {Screen} screen
 * @param {string} trouble With the connection, if there is any.
 */
export function narrate({ play, lobby, join }, trouble) {
  const { heading, message } = lobby ?? join ?? {};
  const hint = (play?.scene.tutor ?? play?.scene.hints)?.explanation.spoken;
  const speech = play && `${play.id} ${play.speech.number}`;
  const parts = [
    heading,
    message,
    join?.problem,
    speech,
    play?.notice,
    hint,
    play?.par?.spoken,
    trouble,
  ];
  // After a reload, the narrator's last words may be only an aside.
  const { news, heading: turn, message: task } = play?.scene.prompt ?? {};
  const narrated = known ? play?.speech.words : [news, turn, task].join("\n");
  const fresh = parts.filter((part) => part && !known?.includes(part));
  known = parts.map((part) => part ?? "");
  for (const part of fresh) say((part === speech ? narrated : part) ?? "");
}
