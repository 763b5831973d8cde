// Draws a player's map, whole, or zoomed to a region or to what advice is about.

import { intend, isPending, label } from "./app.js";
import { cross, marked, outline, symbol, text } from "./art.js";
import { cursor, cursorAt, pointedLayer, pointing, range, stateOf } from "./cursor.js";
import { hasMouse, isLaptop } from "./device.js";
import { classes, h, memo } from "./dom.js";
import { advisedAreas, playsLayer } from "./plays.js";
import { riskFigure, riskStripes } from "./risk.js";
import { room } from "./room.js";

/** @import {Attributes, VNode} from "./dom.js" */
/** @import {AmericaBoard, Geometry, Overlay, PlacedName, State} from "./types.js" */

// In pixels to one of the map's units.
const CLOSEST = 1.5;
const ROOM_FOR_TAGS = 0.72;
const ROOM_FOR_CODES = 0.44;
// Around the outermost marks, in the map's units.
const MARGIN = 32;
// Around those of advice, in pixels, across and down.
const ADVICE_MARGINS = [48, 42];

/**
 * @param {Geometry} geometry
 * @param {AmericaBoard} board
 * @param {{region: string | null, name: string, written: string[], tap(code: string): void}} view
 *   With no region, it shows what advice is about, or else all.
 */
export function map(geometry, board, { region, name, written, tap }) {
  const advised = advisedAreas(board.overlay);
  const close = region
    ? regionFrame(geometry, region, board.overlay)
    : advised.length > 0 && !isLaptop() && frameAround(geometry, advised);
  const frame = close || geometry.frame;
  const fitted = Math.min(scaleOf(frame), close ? CLOSEST : Infinity);
  const scale = region ? Math.max(fitted, scaleOf(geometry.frame)) : fitted;
  const shift = [room.width, room.height].map((side, axis) => {
    const [start, length, all] = [frame[axis], frame[axis + 2], geometry.frame[axis + 2] * scale];
    const centered = side / 2 - (start + length / 2) * scale;
    // Land is worth more than the sea beyond the map's edge.
    const slack = side * 0.06;
    if (close && !region) return centered;
    return all < side ? (side - all) / 2 : Math.min(slack, Math.max(side - all - slack, centered));
  });
  const { blamed, sketch, crossing, risk, show_allowed, show_dead_ends } = board.overlay;
  const lit = [...board.overlay.lit, ...Object.keys(board.overlay.named)];
  /** @type {(code: string) => Attributes} */
  const look = (code) => ({
    "data-state": code,
    class: `${geometry.states[code].region} ${classes({ lit: lit.includes(code) })}`,
  });
  /** @type {(state: State) => VNode} */
  const land = ({ code }) => {
    const pending = isPending({ kind: "state", what: code });
    return memo(`land ${code}`, [geometry, lit.includes(code), pending], () =>
      h(
        "g.land",
        { ...look(code), "data-pending": pending || null },
        outline(geometry.states[code]),
      ),
    );
  };
  const detail = detailAt(scale, Boolean(region), Boolean(geometry.names));
  const forAll = [geometry, crossing, show_allowed, show_dead_ends, ...Object.values(detail)];
  /** @type {(state: State) => VNode} */
  const noted = (state) => {
    const { code, mark, mistaken } = state;
    const own = [mark, mistaken, lit.includes(code), sketch[code], written.includes(code)];
    const latest = board.this_roll.includes(code);
    const aided = [
      advised.includes(code),
      risk[code],
      (show_allowed || show_dead_ends) && state.allowed,
    ];
    return memo(`notes ${code}`, [...own, latest, ...aided, ...forAll], () =>
      h("g.notes", look(code), notes(geometry, state, board, detail, written)),
    );
  };
  /** @param {Event} event */
  const onclick = (event) => {
    const code = stateOf(event);
    if (!code) return;
    Object.assign(cursor, { at: code, problem: "" });
    tap(code);
  };
  const world = h(
    "g.world",
    { "css-transform": `translate(${shift[0]}px, ${shift[1]}px) scale(${scale})`, onclick },
    h("path.scenery", { d: geometry.scenery }),
    h("path.dividers", { d: geometry.dividers }),
    board.states.map(land),
    riskStripes(geometry, board.overlay, advised),
    h("path.frontiers", { d: geometry.frontiers }),
    h("path.banks", { d: geometry.channels }),
    h("path.channels", { d: geometry.channels }),
    h("path.crossings", { d: geometry.crossings }),
    h("path.leaders", { d: geometry.leaders }),
    h("path.links", { d: geometry.links }),
    blamed.map((code) => h("g.blamed", { key: code }, outline(geometry.states[code]))),
    board.states.map(noted),
    playsLayer(geometry, board, scale, detail.tagged),
    pointedLayer(geometry, board),
  );
  // As a list box, the map gets its keys past a screen reader, which reads the cursor's state.
  const listBox = {
    id: "map",
    role: "listbox",
    tabindex: 0,
    "aria-label": name,
    "aria-description": hasMouse() ? label("mapKeys") : null,
    "aria-activedescendant": `state-${cursorAt(geometry)}`,
  };
  return h(
    "div.sea",
    { ...listBox, ...pointing(geometry), "data-name": name, "data-home": board.entry ? null : "" },
    h("svg.map", { "aria-hidden": true }, scale > 0 && world),
    h(
      "div.visually-hidden",
      {},
      board.states.map((state) => option(state, board.overlay, state.code === cursorAt(geometry))),
    ),
  );
}

/** @param {number[]} frame */
function scaleOf([, , width, height]) {
  return Math.min(room.width / width, room.height / height);
}

/**
 * Where room is short, it holds only the marks, and leaves out islands: they have keys, and no
 * neighbors to look at.
 * @param {Geometry} geometry
 * @param {string} region
 * @param {Overlay} overlay
 */
function regionFrame({ regions, states }, region, { lit, blamed, sketch }) {
  const { frame } = regions[region];
  if (scaleOf(frame) >= ROOM_FOR_CODES) return frame;
  const own = Object.keys(states).filter((code) => states[code].region === region);
  const mainland = own.filter((code) => states[code].neighbors.length > 0);
  const pointedAt = [...blamed, ...Object.keys(sketch)];
  const needsIslands =
    own.some((code) => !mainland.includes(code) && pointedAt.includes(code)) ||
    !mainland.some((code) => lit.includes(code) || !own.some((other) => lit.includes(other)));
  const shown = needsIslands ? own : mainland;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const spots = shown.map((code) => states[code].spot[axis]);
    return [Math.min(...spots) - MARGIN, Math.max(...spots) - Math.min(...spots) + 2 * MARGIN];
  });
  return [left, top, width, height];
}

/**
 * The closest view that holds these states, with room for what is drawn on them.
 * @param {Geometry} geometry
 * @param {string[]} codes
 */
function frameAround({ states }, codes) {
  const [[left, width], [top, height]] = [room.width, room.height].map((side, axis) => {
    const spots = codes.map((code) => states[code].spot[axis]);
    const [first, last] = [Math.min(...spots), Math.max(...spots)];
    const inner = Math.max(side - 2 * ADVICE_MARGINS[axis], side / 3);
    const length = Math.max(((last - first) * side) / inner, side, 1);
    return [(first + last - length) / 2, length];
  });
  return [left, top, width, height];
}

/**
 * A state for screen readers.
 * @param {State} state
 * @param {Overlay} overlay
 * @param {boolean} selected
 */
function option({ code, spoken }, { lit, crossing }, selected) {
  const offered = lit.includes(code) && label(crossing ? "canCross" : "canWrite");
  const onclick = () => intend({ kind: "state", what: code });
  return memo(`option ${code}`, [spoken, offered, selected], () =>
    h(
      "div",
      { id: `state-${code}`, role: "option", "aria-selected": selected, onclick },
      offered ? `${spoken}. ${offered}` : spoken,
    ),
  );
}

/**
 * The less room there is, the less is said of a state, so that what is said can be read.
 * @param {number} scale
 * @param {boolean} zoomed
 * @param {boolean} named Whether full names are wanted, which are drawn larger on a small map.
 */
function detailAt(scale, zoomed, named) {
  const close = scale >= ROOM_FOR_TAGS;
  const tagged = close || (named && scale >= ROOM_FOR_CODES);
  const coded = !tagged && (zoomed || scale >= ROOM_FOR_CODES);
  // In steps, so that most moves of the camera leave the marks as they are.
  return { close, tagged, coded, pixel: close ? 1 : Math.round(4 / scale) / 4 };
}

/**
 * @param {Geometry} geometry
 * @param {State} state
 * @param {AmericaBoard} board
 * @param {ReturnType<typeof detailAt>} detail
 * @param {string[]} written
 */
function notes(geometry, state, board, { close, tagged, coded, pixel }, written) {
  const { spot, tag, region } = geometry.states[state.code];
  const { overlay } = board;
  const { code, mark, mistaken } = state;
  const advised = advisedAreas(overlay).includes(code);
  const [sketch, lit] = [!advised && overlay.sketch[code], overlay.lit.includes(code)];
  const radius = Math.min(Math.max(spot[2], 9.5 * pixel), 25);
  const risk = advised ? undefined : overlay.risk[code];
  const blank = !mark && !sketch && !advised && risk === undefined;
  const r = tagged ? radius * 0.82 : coded ? 12.5 * pixel : radius * 0.75;
  const side = radius * 2;
  const aid = blank && aidFor(state, overlay, radius, pixel);
  const latest = board.this_roll.includes(code);
  const name = geometry.names?.[close ? "close" : "far"][code];
  return [
    tagged && (name ? nameTag(name, region) : codeTag(code, region, tag, geometry.tag_size)),
    h(
      "g",
      { transform: `translate(${spot[0]} ${spot[1]})` },
      !mark && !sketch && lit && h("circle.target", { r }),
      blank && !aid && lit && overlay.crossing && !coded && h("g.faint", {}, cross(radius * 0.3)),
      blank && !aid && coded && h("g.tag", {}, text(code, 11 * pixel)),
      aid,
      blank && !aid && !tagged && !coded && h("g.tag.faint", {}, symbol(region, 0, 0, 2.6 * pixel)),
      risk !== undefined && riskFigure(code, overlay, pixel, coded),
      mark &&
        h(
          "g.mark",
          { class: classes({ fresh: written.includes(code), latest }) },
          latest && h("circle.ground", { r: radius * 1.08 }),
          marked(mark, radius),
        ),
      sketch &&
        h(
          "g.sketch",
          {},
          h("rect", { x: -radius, y: -radius, width: side, height: side, rx: 7 }),
          h("g.mark", {}, marked(sketch, radius)),
        ),
      mistaken &&
        h(
          "g.mistake",
          { transform: `translate(${radius * 0.9} ${radius * 0.7})` },
          h("circle", { r: radius * 0.6 }),
          text(mistaken, radius * 0.75),
        ),
    ),
  ];
}

/**
 * A state's code and its region's symbol.
 * @param {string} code
 * @param {string} region
 * @param {number[]} center
 * @param {number} largest The font that the board has room for. This one is a little narrower.
 */
function codeTag(code, region, [x, y], largest) {
  const size = Math.min(largest + 1, 13);
  const [unit, right] = [size / 13, 3 + 4.5 * code.length];
  return h(
    "g.tag",
    {},
    text(code, size, x - 5 * unit, y),
    symbol(region, x + right * unit, y, 4.5 * unit),
  );
}

/**
 * A state's full name and its region's symbol.
 * @param {PlacedName} name
 * @param {string} region
 */
function nameTag({ size, lines, symbol: [x, y] }, region) {
  return h(
    "g.tag.full-name",
    { "stroke-width": size * 0.3 },
    lines.map(([words, right, middle]) => text(words, size, right, middle)),
    h("g", { "stroke-width": 0 }, symbol(region, x, y, size * 0.35)),
  );
}

/**
 * The numbers that a blank state allows, or a sign that it allows none, if the player wants them.
 * @param {State} state
 * @param {Overlay} overlay
 * @param {number} radius
 * @param {number} pixel In the map's units.
 */
function aidFor({ allowed }, { show_allowed, show_dead_ends }, radius, pixel) {
  if (!allowed) return null;
  if (allowed.length) {
    // A lone digit would look like one that is written.
    const numbers = allowed.length > 1 ? range(allowed) : `(${allowed[0]})`;
    const size = Math.max(radius * 0.66, Math.min(9.5 * pixel, 22), 13);
    return show_allowed && h("g.tag.allows", {}, text(numbers, size));
  }
  const [r, reach] = [radius * 0.45, radius * 0.32];
  const slash = h("path", { d: `M${-reach} ${reach} ${reach} ${-reach}` });
  return show_dead_ends && h("g.dead-end", {}, h("circle", { r }), slash);
}
