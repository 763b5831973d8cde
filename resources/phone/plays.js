// Draws compared plays on the map, and what the worse one leaves to its neighbors.

import { marked, text } from "./art.js";
import { classes, h } from "./dom.js";

/** @import {AmericaBoard, Geometry, Mark, Oval, Overlay} from "./types.js" */

// In pixels, since a small map must stay legible.
const SMALLEST_NOTE = 22;
const SMALLEST_OVAL = 15;

/**
 * The areas that advice is about.
 * @param {Overlay} overlay
 */
export function advisedAreas({ advised, sketch, other_play, named }) {
  return advised ? Object.keys({ ...named, ...other_play, ...sketch }) : [];
}

/**
 * @param {Geometry} geometry
 * @param {AmericaBoard} board
 * @param {number} scale In pixels to one of the map's units.
 * @param {boolean} tagged Whether areas have their codes beside them already.
 */
export function playsLayer(geometry, { overlay, states }, scale, tagged) {
  const written = states.filter(({ mark }) => mark).map(({ code }) => code);
  const height = Math.max(22, SMALLEST_OVAL / scale);
  const areas = advisedAreas(overlay).map((code) => {
    const [x, y, radius] = geometry.states[code].spot;
    const [advised, other] = [overlay.sketch[code], overlay.other_play[code]];
    const side = Math.max(Math.min(radius, 22) * 1.85, SMALLEST_NOTE / scale);
    const fits = overlay.named[code];
    const taken = advised || other || written.includes(code);
    const up = taken ? side / 2 + height * 0.4 : fits ? height * 0.9 : 0;
    return {
      tag: !tagged && text(code, height * 0.7, x, y - up),
      marks: h(
        "g",
        { key: code, "data-area": code, transform: `translate(${x} ${y})` },
        fits && oval(fits, height),
        notes(advised, other, side),
      ),
    };
  });
  // Where they crowd, a code must not hide a number.
  const codes = h(
    "g.code",
    {},
    areas.map(({ tag }) => tag),
  );
  return h(
    "g.plays",
    { "--line": `${1.6 / scale}px` },
    codes,
    areas.map(({ marks }) => marks),
  );
}

/**
 * @param {Oval} fits
 * @param {number} height
 */
function oval(fits, height) {
  const isRange = /^\d/.test(fits.text);
  const width = height * (fits.text.includes(" ") ? 2.4 : 2);
  return h(
    "g.fits.dashed",
    { class: classes({ none: fits.dead_end }) },
    h("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    text(fits.text, height * (isRange ? 0.76 : 0.62)),
  );
}

/**
 * Different marks for one area stand side by side. A shared one has both frames.
 * @param {Mark | undefined} advised
 * @param {Mark | undefined} other
 * @param {number} side
 */
function notes(advised, other, side) {
  const shared = advised?.number === other?.number && advised?.guarded === other?.guarded;
  const apart = advised && other && !shared ? side * 0.55 : 0;
  const reach = side * 0.11;
  const check = `M${-reach} 0l${reach * 0.7} ${reach * 0.8} ${reach * 1.3} ${-reach * 1.6}`;
  return [
    other &&
      h(
        "g.note.dashed",
        { transform: `translate(${-apart} 0)` },
        frame(shared ? side * 1.34 : side),
        !shared && h("g.mark", {}, marked(other, side / 2)),
      ),
    advised &&
      h(
        "g.note.solid",
        { transform: `translate(${apart} 0)` },
        frame(side),
        h("g.mark", {}, marked(advised, side / 2)),
        h(
          "g.approved",
          { transform: `translate(${side / 2} ${-side / 2})` },
          h("circle", { r: side * 0.24 }),
          h("path", { d: check }),
        ),
      ),
  ];
}

/** @param {number} side */
function frame(side) {
  return h("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: side * 0.2 });
}
