// Draws what a player of Rolling America has to play with: the dice, the bag and the powers.

import { label } from "./app.js";
import { icon, pippedDie, plainDie } from "./art.js";
import { isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { moment } from "./play.js";
import { shortcut, toggle } from "./widgets.js";

/** @import {America, AmericaBoard, Power, Shelf, Tray} from "./types.js" */

/** @param {America} play */
export function tray(play) {
  const { tray } = play.scene.board;
  return h(
    "div.tray.card",
    {},
    h("div", {}, moment(tray.round_name, tray.roll_name), rounds(tray)),
    dice(play),
    tray.note && h("small.quiet", {}, tray.note),
    shelves(tray),
  );
}

/** @param {Tray} tray */
function rounds({ round, rounds, rounds_done }) {
  const boxes = Array.from({ length: rounds }, (_, before) =>
    before < rounds_done
      ? h("span.done", {}, icon("done"))
      : h("span", { class: classes({ now: before + 1 === round }) }, before + 1),
  );
  return h(
    "div.rounds",
    { "aria-hidden": true, "--columns": rounds > 8 ? Math.ceil(rounds / 2) : rounds },
    boxes,
  );
}

/** @param {America} play */
export function hand(play) {
  const { board } = play.scene;
  return h("div.hand", {}, dice(play), shelves(board.tray), powers(board));
}

/** @param {America} play */
function dice({ scene: { board }, cues }) {
  const rolled = board.tray.rolled.map((die, number) =>
    toggle(
      ".pick",
      board.picks[number],
      { "aria-label": die.spoken, class: die.place, ...shortcut(number + 1) },
      h("span.tumbles", { key: cues.rolls }, pippedDie(die.color, die.value ?? 0)),
      die.place === "played" && h("span.tick", {}, icon("done")),
      isLaptop() && h("span.die-name", {}, die.name),
    ),
  );
  const unrolled = [0, 1].map(() => h("span.pick", {}, plainDie(null)));
  const group = { role: "group", "aria-label": label("dice") };
  return h("div.dice", group, rolled.length ? rolled : unrolled);
}

/** @param {AmericaBoard} board */
export function powers({ powers }) {
  return h("div.powers", { role: "group", "aria-label": label("powers") }, powers.map(power));
}

/**
 * @param {Power} power
 * @param {number} number
 */
function power({ offer, gist, boxes: count, left, pending, spoken }, number) {
  const spent = count - left;
  const boxes = Array.from({ length: count }, (_, box) =>
    h(
      "i",
      { class: classes({ due: box >= spent && box < spent + pending }) },
      box < spent && icon("cross"),
    ),
  );
  return toggle(
    ".power",
    offer,
    {
      "aria-label": `${offer.caption}. ${gist}`,
      "aria-describedby": offer.intent.what,
      ...shortcut(number + 3),
    },
    h("b", {}, offer.caption),
    " ",
    h("small", {}, gist),
    h(
      "span.boxes",
      {
        id: offer.intent.what,
        role: "img",
        "aria-label": spoken,
        "--columns": count > 3 ? Math.ceil(count / 2) : count,
      },
      boxes,
    ),
  );
}

/** @param {Tray} tray */
export function shelves({ out, bag }) {
  return h("div.shelves", {}, shelf(out), shelf(bag));
}

/** @param {Shelf} shelf */
function shelf({ title, dice, spoken }) {
  if (!dice.length) return null;
  return h(
    "div.shelf",
    { role: "img", "aria-label": spoken },
    h("span.quiet", {}, title),
    dice.map((die) => plainDie(die.color, die.value)),
  );
}
