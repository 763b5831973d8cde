// Draws everyone's map in small, beside a laptop's large one. A click shows one large.

import { label, ownFirst } from "./app.js";
import { avatar } from "./art.js";
import { classes, h, memo } from "./dom.js";
import { toggle } from "./widgets.js";

/** @import {America, Geometry, Mark} from "./types.js" */

/**
 * @param {America} play
 * @param {Geometry} geometry
 */
export function smallMaps({ scene: { players, board } }, geometry) {
  const cards = ownFirst(players).map(
    ({ seat, badge, name, summary, head_start, status, detail }) =>
      h(
        "li",
        {},
        toggle(
          ".player-card",
          board.looks[seat],
          {},
          h("span.who", {}, avatar(badge), h("bdi.name", {}, name)),
          h(
            "span.progress",
            {},
            h("span", {}, summary),
            " ",
            head_start && h("small", {}, head_start, " "),
            h("small.quiet", {}, status),
          ),
          memo(`small map ${seat}`, [geometry, detail], () => smallMap(geometry, detail)),
        ),
      ),
  );
  const crowded = classes({ crowded: players.length > 4 });
  return h("ul.small-maps", { "aria-label": label("players"), class: crowded }, cards);
}

/**
 * @param {Geometry} geometry
 * @param {Record<string, Mark>} marks
 */
function smallMap({ frame, states }, marks) {
  const lands = Object.entries(states).map(([code, { outline, region }]) => {
    const mark = marks[code];
    return h("path", { d: outline, class: mark && (mark.number ? `filled ${region}` : "crossed") });
  });
  return h("svg.small-map", { viewBox: frame.join(" "), "aria-hidden": true }, lands);
}
