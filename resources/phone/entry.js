// Draws the pad on which a roll of real dice is entered.

import { pippedDie, plainDie } from "./art.js";
import { hasMouse, isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { keyTarget } from "./focus.js";
import { toggle } from "./widgets.js";

/** @import {Offer, Entry} from "./types.js" */

/** @param {Entry} entry */
export function entry({ title, dice, next_die, keys_help }) {
  const { colors, values, drawable, color, title: which } = dice[next_die];
  /** @type {(offer: Offer, face: import("./dom.js").Child, spent?: boolean) => import("./dom.js").VNode} */
  const key = (offer, face, spent) =>
    toggle(".pick", offer, { "aria-label": offer.caption, class: classes({ spent }) }, face);
  return h(
    "div.entry.card",
    { ...keyTarget(title), "aria-description": hasMouse() ? keys_help : null },
    h("h2", {}, which),
    h(
      "div.faces",
      {},
      colors.map((offer) =>
        key(offer, plainDie(offer.intent.what), !drawable.includes(offer.intent.what)),
      ),
    ),
    h(
      "div.faces",
      {},
      values.map((offer) => key(offer, pippedDie(color, Number(offer.intent.what)))),
    ),
    isLaptop() && h("p.quiet", {}, keys_help),
  );
}

/**
 * What has been entered so far.
 * @param {Entry} entry
 */
export function entered({ dice }) {
  const faces = dice.map(({ color, values }) => {
    const value = values.findIndex((offer) => offer.chosen) + 1;
    return h(
      "span.pick",
      { class: classes({ unfinished: color && !value }) },
      value ? pippedDie(color, value) : plainDie(color),
    );
  });
  return h("div.dice.entered", {}, faces);
}
