// Draws dice, chips, avatars and icons in SVG, as the window draws them.

import { app, label } from "./app.js";
import { classes, h, memo } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Badge, Shape, Stroke} from "./types.js" */

/**
 * A shape for each color, so that color is never the only cue. Each is 20 units across.
 * @type {Record<string, string>}
 */
const SYMBOLS = {
  orange: "M0-10.5 11 9H-11Z",
  blue: "M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0",
  green: "M-8.5-8.5h17v17h-17Z",
  yellow: "M0-12 9.5 0 0 12-9.5 0Z",
  red: "M0 10.5C-19-3-7.5-15.5 0-5C7.5-15.5 19-3 0 10.5",
  purple: "M1.5-10.5C-13.5-10-13.5 10.5 1 10.5Q7.5 10 10.5 3.5C1 6-3.5-3 1.5-10.5",
  wild: `M${star(10, 12.5, 5.5, 0)}Z`,
};
// Each pip's place in a grid of nine, counted in rows from 0.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** @type {Record<string, string>} */
const ICONS = {
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  map: "M3 6v15l6-3 6 3 6-3V3l-6 3-6-3ZM9 3v15M15 6v15",
  hint: "M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15Z",
  cross: "M6 6l12 12M18 6 6 18",
  done: "M5 13l5 5 9-11",
  sound: "M3 9v6h4l5 4V5L7 9ZM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9ZM16 9l6 6M22 9l-6 6",
  list: "M4 6h16M4 12h16M4 18h16",
};

/**
 * @param {string} color
 * @param {number} radius
 */
export function symbol(color, x = 0, y = 0, radius = 10) {
  const transform = `translate(${x} ${y}) scale(${radius / 10})`;
  return h("path.symbol", { d: SYMBOLS[color], transform });
}

/** @param {string} color */
export function emblem(color) {
  return picture("emblem", 13, {}, symbol(color));
}

/** @param {string} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": true };
  return memo(`icon ${name}`, [], () => h("svg.icon", attributes, h("path", { d: ICONS[name] })));
}

/**
 * Its pips have the shape of its color's symbol.
 * @param {string | null} color None while it is unknown.
 * @param {number} value
 */
export function pippedDie(color, value) {
  const size = value > 1 ? 9.5 : 17;
  const pip = (/** @type {number} */ at) =>
    symbol(color ?? "blue", ((at % 3) - 1) * 24.5, (Math.floor(at / 3) - 1) * 24.5, size);
  return memo(`pipped ${color} ${value}`, [], () =>
    cube(color ?? "wild", Array.from(PIPS[value], Number).map(pip)),
  );
}

/**
 * @param {string | null} color None for a die that is yet to be rolled.
 * @param {number | null} number
 */
export function plainDie(color, number = null) {
  return memo(`die ${color} ${number}`, [], () => {
    if (!color) return picture("die.unrolled", 50, {}, box(-47, -47, 94, 94, 20));
    if (number === null) return cube(color, symbol(color, 0, 0, 23));
    return cube(color, [symbol(color, 0, -25, 12.5), text(number, 50, 0, 17)]);
  });
}

/** @param {string | null} action */
export function actionDie(action) {
  return action ? cube("wild", actionFace(action)) : plainDie(null);
}

export function chip() {
  return picture("chip", 50, {}, chipFace(46));
}

/** @param {Badge} badge */
export function avatar(badge) {
  const { name, bot, outfit } = badge;
  return memo(`avatar ${outfit.color} ${outfit.token}`, [name, bot], () => portrait(badge));
}

/** @param {Badge} badge */
function portrait({ name, bot, outfit }) {
  const robot = [
    h("path.aerial", { d: "M0 0V-30" }),
    box(-28, -14, 56, 40, 10),
    [-12, 12].map((cx) => h("circle.eye", { cx, cy: 6, r: 6.5 })),
  ];
  const initial = name.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? [...name][0];
  const strokes = app.screen?.tokens[outfit.token];
  const token = strokes
    ? h("g", { transform: "translate(-50 -50)" }, strokes.map(stroke))
    : text(initial.toUpperCase(), 56);
  const face = bot ? robot : token;
  return picture(
    "avatar",
    50,
    { "--seat": `var(--worn-${outfit.color})` },
    h("circle.disc", { r: 50 }),
    face,
  );
}

/**
 * A state's shape, with its call-out if it has one.
 * @param {Shape} shape
 */
export function outline({ outline, callout, leader }) {
  const [[x, y, width, height], [x1, y1, x2, y2]] = [callout, leader];
  return [
    h("path", { d: outline }),
    width > 0 && [h("line", { x1, y1, x2, y2 }), h("rect", { x, y, width, height, rx: 9 })],
  ];
}

/** @param {Stroke} stroke */
function stroke({ path, oval, line, cut }) {
  const look = { class: classes({ line, cut }), "stroke-width": line };
  if (!oval) return h("path", { d: path, ...look });
  const [cx, cy, rx, ry] = oval;
  return h("ellipse", { cx, cy, rx, ry, ...look });
}

/**
 * Centered on its place.
 * @param {string | number} words
 * @param {number} size
 */
export function text(words, size, x = 0, y = 0) {
  return h("text", { x, y: y + size * 0.355, "font-size": size }, words);
}

/**
 * @param {string} name
 * @param {number} reach
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function picture(name, reach, attributes, ...children) {
  const viewBox = `${-reach} ${-reach} ${reach * 2} ${reach * 2}`;
  return h(`svg.${name}`, { viewBox, "aria-hidden": true, ...attributes }, children);
}

/** @param {number[]} measures */
function box(...[x, y, width, height, rx]) {
  return h("rect", { x, y, width, height, rx });
}

/**
 * @param {string} color
 * @param {Child} face
 */
function cube(color, face) {
  return picture(
    "die",
    50,
    { class: color },
    h("g.side", {}, box(-50, -50, 100, 100, 21)),
    h("g.top", {}, box(-49, -49, 98, 91, 20)),
    h("g.face", { transform: "translate(0 -3.5)" }, face),
  );
}

/** @param {number} r */
function chipFace(r) {
  return h(
    "g.gold",
    { transform: `scale(${r / 46})` },
    h("circle.rim", { r: 46 }),
    h("circle.notches", { r: 35, pathLength: 16 }),
    h("circle.ring", { r: 19 }),
  );
}

/**
 * @param {string} action
 * @returns {Child}
 */
function actionFace(action) {
  /** @type {(color: string, ...children: Child[]) => Child} */
  const paint = (color, ...children) => h("g.painted", { class: color }, children);
  /** @type {(d: string) => Child} */
  const shape = (d) => h("path.body", { d });
  switch (action) {
    case "stop":
      return paint("red", shape(`M${star(8, 39, 39, 0.5)}Z`), text(label("stop"), 22));
    case "chip":
      return [chipFace(31), h("path.stroke", { d: "M-7 0H7M0-7V7" })];
    case "double":
      return [
        paint("yellow", h("g.body", {}, box(-22, -34, 56, 56, 12))),
        paint("orange", h("g.body", {}, box(-34, -22, 56, 56, 12)), text("×2", 36, -6, 7)),
      ];
    case "triple":
      return paint("purple", shape(`M${star(20, 39, 30, 0.5)}Z`), text("×3", 36));
    case "subtract":
      return paint("down", shape("M-22-32H22V2H36L0 37-36 2H-22Z"), box(-15, -10, 30, 8, 4));
    default:
      return [
        paint("blue", h("path.throw", { d: "M-24 6C-20-36 20-36 23 4M15 8H31L23 20Z" })),
        paint("red", h("circle.body", { cx: -22, cy: 18, r: 15 })),
      ];
  }
}

/** @param {number[]} measures */
function star(...[corners, outer, inner, turn]) {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + turn) * 2 * Math.PI) / corners;
    const radius = corner % 2 ? inner : outer;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(" ");
}

/**
 * @param {import("./types.js").Mark} mark
 * @param {number} radius
 */
export function marked({ number, guarded }, radius) {
  if (number === null) return cross(radius * 0.5);
  return [
    text(number, radius * (guarded ? 1.35 : 1.65)),
    guarded && h("circle", { r: radius * 0.88, "stroke-width": radius * 0.12 }),
  ];
}

/** @param {number} reach */
export function cross(reach) {
  const d = `M${-reach} ${-reach} ${reach} ${reach}M${reach} ${-reach} ${-reach} ${reach}`;
  return h("path.x", { d, "stroke-width": reach * 0.45 });
}
