// Draws the screen that the host sent, and makes it felt: by speech, sound and vibration.

import { sendAids } from "./aids.js";
import { america } from "./america.js";
import { americaKeys } from "./america-keys.js";
import { app, change, label, line } from "./app.js";
import "./clicks.js";
import { isLaptop } from "./device.js";
import { dodge, dodgeKeys } from "./dodge.js";
import { draw, h } from "./dom.js";
import { door, lobby } from "./door.js";
import { keepingFocus } from "./focus.js";
import { sheetDialog } from "./keep.js";
import { useKeys } from "./keyboard.js";
import { measureMap } from "./map.js";
import { cautionDialog } from "./parts.js";
import { followReveal } from "./reveal.js";
import { rulesDialog } from "./rules.js";
import { sound } from "./sound.js";
import { narrate } from "./speech.js";
import { wardrobeDialog } from "./wardrobe.js";

/** @import {America, Dodge, Play, Screen} from "./types.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let felt = { calls: 0, refusals: 0 };

app.redraw = () => {
  const screen = app.screen;
  if (!screen) return;
  // Setting it, even to the same, restyles every element.
  if (document.documentElement.lang !== screen.language) {
    document.documentElement.lang = screen.language;
  }
  document.documentElement.classList.toggle("laptop", isLaptop());
  useKeys(screen.play ? (screen.chart ? americaKeys : dodgeKeys) : null);
  const revealing = followReveal(screen.play);
  keepingFocus(() => {
    draw(root, [
      stage(screen),
      trouble(),
      app.dialog === "sheet" && sheetDialog(),
      app.dialog === "wardrobe" && screen.wardrobe && wardrobeDialog(screen.wardrobe),
      app.dialog === "rules" && screen.rules && rulesDialog(screen.rules, screen.keys),
      app.dialog === "caution" && app.doubted && cautionDialog(app.doubted),
    ]);
    root.querySelector("dialog:not([open])")?.closest("dialog")?.showModal();
  });
  measureMap(root);
  narrate(screen, troubleWords());
  callPlayer(screen.play);
  if (screen.play) sound(screen.play.cues, revealing);
  sendAids(screen);
  root.setAttribute("aria-busy", String(Boolean(app.pending)));
};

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

/**
 * By the tab's title, and by vibration.
 * @param {Play | undefined} play
 */
function callPlayer(play) {
  const title = play?.scene.your_move ? `${play.scene.prompt.heading} · Dicetrip` : "Dicetrip";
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
