// Draws the game night's running tally.

import { avatar } from "./art.js";
import { h } from "./dom.js";

/** @param {import("./types.js").Night | null} night */
export function nightCard(night) {
  if (!night) return null;
  const rows = night.rows.map(({ badge, summary }) =>
    h(
      "li.person",
      {},
      avatar(badge),
      h("bdi.name", {}, badge.name),
      h("span.standing", {}, summary),
    ),
  );
  return h(
    "section.card.night",
    {},
    h("h2", {}, night.title),
    h("p.quiet", {}, night.rule),
    h("ol.people", {}, rows),
  );
}
