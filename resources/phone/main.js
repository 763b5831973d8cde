// Draws the screen that the host sent, and makes it felt: by speech, sound and vibration.

import { describeDevice } from "./aids.js";
import { america } from "./america.js";
import { americaKeys } from "./america-keys.js";
import { app, label, setState, transport } from "./app.js";
import { noteChanges } from "./changes.js";
import "./clicks.js";
import { isDarkened, isLaptop } from "./device.js";
import { dodge, dodgeKeys } from "./dodge.js";
import { h, render } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { joinScreen, lobbyScreen } from "./join.js";
import { sheetDialog } from "./keep.js";
import { useKeys } from "./keyboard.js";
import { profileDialog } from "./profile.js";
import { followReveal } from "./reveal.js";
import { measureRoom } from "./room.js";
import { rulesDialog } from "./rules.js";
import { sound } from "./sound.js";
import { narrate } from "./speech.js";
import { confirmDialog } from "./widgets.js";

/** @import {America, Dodge, Play, Screen} from "./types.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let vibratedFor = { calls: 0, refusals: 0 };

app.redraw = () => {
  const screen = app.screen;
  if (!screen) return;
  // Setting it, even to the same, restyles every element.
  if (document.documentElement.lang !== screen.language) {
    document.documentElement.lang = screen.language;
  }
  document.documentElement.classList.toggle("darkened", isDarkened());
  document.documentElement.classList.toggle("laptop", isLaptop());
  root.classList.toggle("troubled", Boolean(connectionProblem()));
  useKeys(screen.play ? (screen.geometry ? americaKeys : dodgeKeys) : null);
  const revealing = followReveal(screen.play);
  keepingFocus(() => {
    render(root, [
      mainView(screen),
      connectionBanner(),
      app.dialog === "sheet" && sheetDialog(),
      app.dialog === "profile" && screen.profile && profileDialog(screen.profile),
      app.dialog === "rules" && screen.rules && rulesDialog(screen.rules, screen.keys),
      app.dialog === "confirm" && app.offerToConfirm && confirmDialog(app.offerToConfirm),
    ]);
    root.querySelector("dialog:not([open])")?.closest("dialog")?.showModal();
  });
  noteChanges(root);
  measureRoom(root);
  narrate(screen, connectionProblem());
  callPlayer(screen.play);
  if (screen.play) sound(screen.play.cues, revealing);
  describeDevice(screen);
  root.setAttribute("aria-busy", String(Boolean(app.pending)));
};

/** @param {Screen} screen */
function mainView(screen) {
  const { play, geometry } = screen;
  if (play && geometry) return america(/** @type {America} */ (play), geometry);
  if (play) return dodge(/** @type {Dodge} */ (play));
  return screen.lobby ? lobbyScreen(screen.lobby) : screen.join && joinScreen(screen.join);
}

function connectionBanner() {
  const playHere = () => {
    transport.resume();
    setState({ goodbye: "" });
  };
  return (
    connectionProblem() &&
    h(
      "div.trouble",
      {},
      h("p", {}, connectionProblem()),
      transport.resting && h("button", { type: "button", onclick: playHere }, label("playHere")),
    )
  );
}

function connectionProblem() {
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
  if (play.cues.calls > vibratedFor.calls) vibrate([70, 60, 70]);
  else if (play.cues.refusals > vibratedFor.refusals) vibrate([30]);
  vibratedFor = { ...play.cues };
}

/** @param {number[]} pattern */
function vibrate(pattern) {
  // A browser refuses, and complains, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
