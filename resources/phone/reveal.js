// Plays the reveal at the end of Rolling America, from the script that present/reveal.py wrote.

import { app, FEW } from "./app.js";
import { avatar } from "./art.js";
import { classes, h } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @import {AmericaBoard, Ending, Play, Player, Reveal, Step} from "./types.js" */

const FRAME = 65;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The game that this page has seen under way. One that was found finished has no reveal. */
let watched = "";
/** @type {{plan: Reveal, began: number, timer: number} | null} */
let running = null;

/**
 * Starts or ends the reveal, as the screen calls for. Whether it is under way.
 * @param {Play | undefined} play
 */
export function followReveal(play) {
  const plan = play?.scene.ending && play.cues.reveal;
  if (plan && watched === play.id) {
    running = { plan, began: performance.now(), timer: setInterval(app.redraw, FRAME) };
  }
  watched = (play && !play.scene.ending && play.id) || "";
  if (running && (!plan || calm.matches || elapsed() >= plan.length)) stop();
  return Boolean(running);
}

/** Whether there was one to skip. */
export function skipReveal() {
  if (!running) return false;
  stop();
  app.redraw();
  return true;
}

/**
 * The map without the Xs that are still to come, and those that have just been made.
 * @param {AmericaBoard} board
 */
export function crossing(board) {
  if (!running) return null;
  const { crosses } = running.plan;
  const written = Object.keys(crosses).filter((code) => crosses[code] <= elapsed());
  const states = board.states.map((state) => {
    const blank = state.code in crosses && !written.includes(state.code);
    return { ...state, mark: blank ? null : state.mark, mistaken: null };
  });
  return { board: { ...board, states }, written };
}

/**
 * In place of the ending, while the reveal is under way.
 * @param {Ending} ending
 * @param {Child} picture
 */
export function counting({ standings }, picture) {
  if (!running) return null;
  const { heading, message, lines } = running.plan;
  return h(
    "div.game.ending.pictured.revealing",
    {},
    h(
      "div.verdict",
      {},
      h(
        "div.prompt-text",
        {},
        h("h1", { id: "heading", tabindex: -1 }, heading),
        h("p", {}, message),
      ),
    ),
    picture,
    h(
      "div.results",
      { "aria-hidden": true },
      h(
        "ol.people",
        { class: classes({ crowd: standings.length > FEW }) },
        standings.map((player, line) => h("li", {}, tally(player, lines[line]))),
      ),
    ),
  );
}

/**
 * @param {Player<unknown>} player
 * @param {Step[]} steps
 */
function tally(player, steps) {
  const [, { score, named }] = steps.reduce((last, step) => (step[0] <= elapsed() ? step : last));
  return h(
    "div.person",
    {},
    named
      ? [avatar(player.badge), h("bdi.name", {}, player.name)]
      : [h("span.unknown", {}, "?"), h("span.name")],
    h("b.total", {}, score?.toString().replace("-", "−")),
  );
}

function elapsed() {
  return performance.now() - (running?.began ?? 0);
}

function stop() {
  clearInterval(running?.timer);
  running = null;
}
