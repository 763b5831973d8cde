// Plays the cues that the host sends. Each sound is fetched when it is first needed.

import { app, label, loadSetting, saveSetting } from "./app.js";
import { icon } from "./art.js";
import { classes, h } from "./dom.js";

/** @import {Cues} from "./types.js" */

// In seconds.
const APART = 0.35;
const TOO_LATE = 1;
const LINGER = 4;

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();
let muted = loadSetting("muted") === "yes";
let sounded = Number.POSITIVE_INFINITY;
let resting = 0;
/** Whether the phone may have been locked since the context was made. */
let suspect = false;

// A browser allows sound only once a tap or a key has asked for it.
for (const kind of ["click", "keydown"]) addEventListener(kind, pressed, { capture: true });
document.addEventListener("visibilitychange", () => {
  suspect = true;
});

/**
 * Plays what is new. What came before the page was loaded is not.
 * @param {Cues} cues
 * @param {boolean} held Whether to keep it for later, as the cheer is kept for the reveal's end.
 */
export function sound(cues, held) {
  if (held) return;
  if (cues.sounded > sounded) cues.sounds.slice(sounded - cues.sounded).forEach(play);
  sounded = cues.sounded;
}

export function muteButton() {
  const onclick = () => {
    muted = !muted;
    saveSetting("muted", muted ? "yes" : "");
    play("turn", 0);
    app.redraw();
  };
  return h(
    "button.mute",
    { type: "button", "aria-pressed": muted, class: classes({ chosen: muted }), onclick },
    icon(muted ? "muted" : "sound"),
    label("mute"),
  );
}

/**
 * After a lock or a call, an iPhone's context can stay silent for good, even while it says that
 * it runs. Only a press may start a new one, so until then the old one is tried.
 */
function pressed() {
  if (suspect) {
    context?.close().catch(() => {});
    [context, suspect] = [null, false];
  }
  wake();
}

function wake() {
  if (muted || !window.AudioContext) return null;
  if (!context) {
    context = new AudioContext();
    context.onstatechange = () => {
      suspect ||= String(context?.state) === "interrupted";
    };
  }
  context.resume().catch(() => {});
  // A running context drains the battery, even in silence.
  clearTimeout(resting);
  resting = setTimeout(() => context?.suspend().catch(() => {}), LINGER * 1000);
  return context;
}

/**
 * @param {string} name
 * @param {number} place Among the sounds of one change.
 */
async function play(name, place) {
  const untouched = navigator.userActivation?.hasBeenActive === false;
  const [output, due] = [untouched ? null : wake(), performance.now() + TOO_LATE * 1000];
  if (!output) return;
  try {
    const [buffer] = await Promise.all([load(output, name), output.resume()]);
    if (performance.now() > due) return;
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start(output.currentTime + place * APART);
  } catch {
    // Nothing is told by sound alone, so the game goes on in silence.
    sounds.delete(name);
  }
}

/**
 * @param {AudioContext} output
 * @param {string} name
 */
function load(output, name) {
  const loading =
    sounds.get(name) ??
    fetch(`/${name}.wav`)
      .then((response) => response.arrayBuffer())
      .then((bytes) => output.decodeAudioData(bytes));
  sounds.set(name, loading);
  return loading;
}
