// Draws the words and buttons of a hint, or of the tutor's warning. plays.js draws their picture.

import { detailsButton } from "./aids.js";
import { label } from "./app.js";
import { icon } from "./art.js";
import { classes, h } from "./dom.js";
import { button } from "./widgets.js";

/** @import {Play, PlayWords} from "./types.js" */

/**
 * Nothing, unless there is advice. The green button never leads past a warning.
 * @param {Play} play
 * @param {string} riskKey What the risk map's stripes mean, if it is shown.
 */
export function advice({ scene: { hints, tutor, prompt } }, riskKey = "") {
  const shown = tutor ?? hints;
  if (!shown) return null;
  const { plays, reason, key } = shown.explanation;
  const [other, green] =
    "take" in shown ? [shown.close, shown.take] : [shown.go_on, shown.take_back];
  const name = tutor ? prompt.heading : label("hints");
  return [
    h(
      "div.hints.scrollable",
      { key: reason, tabindex: 0, role: "group", "aria-label": name },
      reason && h("p.reason", {}, reason),
      h("ul", {}, plays.map(playLine)),
      (key || riskKey) && h("small.quiet", {}, `${key} ${riskKey}`),
    ),
    h(
      "div.actions.answers",
      {},
      detailsButton(),
      hints?.another && button(".small", hints.another),
      button(".wide", other),
      button(".primary", green),
    ),
  ];
}

/**
 * It begins with the frame that the play has on the map.
 * @param {PlayWords} play
 */
function playLine({ title, moves, figure, advised }) {
  return h(
    "li",
    {},
    h("span.swatch", { class: classes({ solid: advised }) }, advised && icon("done")),
    h("p", {}, h("b", {}, title), ` ${moves}`, figure && h("span.figure", {}, ` · ${figure}`)),
  );
}
