// Draws the risk map: stripes that cover as much of a state as its chance of an X, and the figure.

import { text } from "./art.js";
import { classes, h } from "./dom.js";

/** @import {Geometry, Overlay} from "./types.js" */

// In the map's units.
const GAP = 13;

/**
 * @param {Geometry} geometry
 * @param {Overlay} overlay
 * @param {string[]} spared States that show something else.
 */
export function riskStripes(geometry, { risk, striped }, spared) {
  const tile = { width: GAP, height: GAP, patternUnits: "userSpaceOnUse" };
  return h(
    "g.stripes",
    {},
    striped
      .filter((code) => !spared.includes(code))
      .map((code) =>
        h(
          "g",
          { key: code },
          h(
            "pattern",
            { id: `stripes-${code}`, patternTransform: "rotate(45)", ...tile },
            h("rect", { width: (GAP * risk[code]) / 100, height: GAP }),
          ),
          h("path", { d: geometry.states[code].outline, fill: `url(#stripes-${code})` }),
        ),
      ),
  );
}

/**
 * @param {string} code
 * @param {Overlay} overlay
 * @param {number} pixel In the map's units.
 * @param {boolean} coded Whether the code goes here too, having no room beside the spot.
 */
export function riskFigure(code, { risk, striped, high_risk }, pixel, coded) {
  const size = Math.max(15, Math.min(9.5 * pixel, 24));
  const drop = coded ? size * 0.5 : 0;
  const halo = striped.includes(code) ? size * 0.25 : 0;
  return h(
    "g.risk",
    { class: classes({ high: high_risk.includes(code) }), "stroke-width": halo },
    coded && text(code, size, 0, -drop),
    text(`${risk[code]}%`, size, 0, drop),
  );
}
