// Draws the screen that the host sent, and makes it felt: by speech, vibration and focus.

import { america } from "./america.js";
import { app, change, label, line } from "./app.js";
import { dodge } from "./dodge.js";
import { draw, h } from "./dom.js";
import { door, lobby } from "./door.js";
import { sheetDialog } from "./keep.js";
import { measureMap } from "./map.js";
import { cautionDialog } from "./parts.js";
import { followReveal, skipReveal } from "./reveal.js";
import { rulesDialog } from "./rules.js";
import { sound } from "./sound.js";
import { wardrobeDialog } from "./wardrobe.js";

/** @import {America, Dodge, Screen} from "./types.js" */

const DOUBLE_TAP = { milliseconds: 400, pixels: 32 };

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
let felt = { calls: 0, refusals: 0 };
let tapped = { timeStamp: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

app.redraw = () => {
  const screen = app.screen;
  if (!screen) return;
  const focused = document.activeElement;
  // Setting it, even to the same, restyles every element.
  if (document.documentElement.lang !== screen.language) {
    document.documentElement.lang = screen.language;
  }
  const revealing = followReveal(screen.play);
  draw(root, [
    stage(screen),
    trouble(),
    app.dialog === "sheet" && sheetDialog(),
    app.dialog === "wardrobe" && screen.wardrobe && wardrobeDialog(screen.wardrobe),
    app.dialog === "rules" && screen.rules && rulesDialog(screen.rules),
    app.dialog === "caution" && app.doubted && cautionDialog(app.doubted),
  ]);
  root.setAttribute("aria-busy", String(Boolean(app.pending)));
  root.querySelector("dialog:not([open])")?.closest("dialog")?.showModal();
  measureMap(root);
  if (focused && !focused.isConnected) {
    /** @type {HTMLElement | null} */
    const next = root.querySelector(".keys button, .actions .primary, h1");
    next?.focus({ preventScroll: true });
  }
  tell(screen);
  if (screen.play) sound(screen.play.cues, revealing);
};

// The host may answer a tap before its double lands, and on a button that has taken its place.
addEventListener(
  "click",
  (event) => {
    const { timeStamp, clientX: x, clientY: y } = event;
    const near = Math.hypot(x - tapped.x, y - tapped.y) < DOUBLE_TAP.pixels;
    const doubled = near && timeStamp - tapped.timeStamp < DOUBLE_TAP.milliseconds;
    if (!doubled) tapped = { timeStamp, x, y };
    if (doubled || skipReveal()) {
      event.stopPropagation();
      event.preventDefault();
    }
  },
  { capture: true },
);
addEventListener("keydown", (event) => !event.repeat && skipReveal() && event.preventDefault());
// Without a listener, Safari never shows a button as pressed.
addEventListener("touchstart", () => {}, { passive: true });

/** @param {Screen} screen */
function stage(screen) {
  const { play, chart } = screen;
  if (play && chart) return america(/** @type {America} */ (play), chart);
  if (play) return dodge(/** @type {Dodge} */ (play));
  return screen.lobby ? lobby(screen.lobby) : screen.door && door(screen.door);
}

function trouble() {
  const playHere = () => {
    line.resume();
    change({ goodbye: "" });
  };
  return (
    troubleWords() &&
    h(
      "div.trouble",
      {},
      h("p", {}, troubleWords()),
      line.resting && h("button", { type: "button", onclick: playHere }, label("playHere")),
    )
  );
}

function troubleWords() {
  return app.goodbye || (app.offline ? label("offline") : "");
}

/** @param {Screen} screen */
function tell({ play, lobby, door }) {
  const prompt = play?.scene.prompt;
  const { heading, message } = prompt ?? lobby ?? door ?? {};
  const parts = [heading, prompt?.news, message, door?.problem, play?.notice];
  const hint = play?.scene.hints?.hints.find(({ offer }) => offer.chosen)?.words;
  // Each is a node of its own, and only new ones are read out: a roll isn't told twice.
  const said = troubleWords() ? [troubleWords()] : [...parts, hint].filter(Boolean);
  news.setAttribute("aria-atomic", "false");
  const again = prompt?.refused ? play?.cues.refusals : "";
  draw(
    news,
    said.map((text) => h("p", { key: text === message ? `${text}${again}` : text }, text)),
  );
  const title = play?.scene.your_move ? `${heading} · Dicetrip` : "Dicetrip";
  if (document.title !== title) document.title = title;
  if (!play) return;
  if (play.cues.calls > felt.calls) vibrate([70, 60, 70]);
  else if (play.cues.refusals > felt.refusals) vibrate([30]);
  felt = { ...play.cues };
}

/** @param {number[]} pattern */
function vibrate(pattern) {
  // A browser refuses, and complains, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
