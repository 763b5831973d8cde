// Follows which state the mouse or the keys point at, and draws its neighbors and its numbers.

import { app, label } from "./app.js";
import { outline, text } from "./art.js";
import { classes, h } from "./dom.js";

/** @import {Attributes} from "./dom.js" */
/** @import {AmericaBoard, Geometry, State} from "./types.js" */

const FACES = [1, 2, 3, 4, 5, 6];
// In the map's units. Every board leaves open sea for this.
const PLATE = { width: 180, height: 80, rx: 12 };

export const cursor = {
  /** The state that the keys go on from. */
  at: "",
  /** The state that is outlined, if any. */
  pointed: "",
  byKeys: false,
  /** What was wrong with the last keys. */
  problem: "",
};
let mouseAt = "";

/** @param {Geometry} geometry */
export function cursorAt(geometry) {
  return cursor.at in geometry.states ? cursor.at : geometry.first;
}

/**
 * The map's handlers for pointing.
 * @param {Geometry} geometry
 * @returns {Attributes}
 */
export function pointing(geometry) {
  return {
    onpointermove(event) {
      const { pointerType, clientX, clientY } = /** @type {PointerEvent} */ (event);
      // Safari also reports a mouse that rests, whenever something under it changes.
      if (pointerType === "touch" || mouseAt === `${clientX} ${clientY}`) return;
      mouseAt = `${clientX} ${clientY}`;
      const code = stateOf(event);
      if (code || !cursor.byKeys) point(code, false);
    },
    onpointerleave: () => cursor.byKeys || point("", false),
    onkeyup: (event) =>
      /** @type {KeyboardEvent} */ (event).key === "Tab" && point(cursorAt(geometry), true),
    onblur(event) {
      // Without a new focus, it is the window that was left, or the map that is being replaced.
      const { relatedTarget } = /** @type {FocusEvent} */ (event);
      if (relatedTarget && cursor.byKeys) queueMicrotask(() => point("", false));
    },
  };
}

/** @param {Event} event */
export function stateOf({ target }) {
  const element = /** @type {Element} */ (target);
  return element.closest("[data-state]")?.getAttribute("data-state") ?? "";
}

/**
 * @param {string} pointed
 * @param {boolean} byKeys
 */
function point(pointed, byKeys) {
  if (pointed === cursor.pointed && byKeys === cursor.byKeys && !cursor.problem) return;
  Object.assign(cursor, { pointed, byKeys, problem: "" });
  app.redraw();
}

/**
 * @param {Geometry} geometry
 * @param {AmericaBoard} board
 */
export function pointedLayer(geometry, { states, overlay }) {
  const state = states.find(({ code }) => code === cursor.pointed);
  if (!state) return null;
  const { code, allowed } = state;
  const previews = Object.entries(overlay.previews[code] ?? {});
  /** @type {(code: string, numbers: number[], style: string) => import("./dom.js").VNode} */
  const pill = (code, numbers, style) =>
    h(
      "g.pill",
      {
        class: numbers.length ? style : "none",
        transform: `translate(${geometry.states[code].spot.slice(0, 2)})`,
      },
      h("rect", { x: -24, y: -13, width: 48, height: 26, rx: 13 }),
      numbers.length ? text(range(numbers), 16) : text(label("none"), 14),
    );
  return h(
    "g.pointed",
    {},
    geometry.states[code].neighbors.map((other) =>
      h("g.neighbor", { "data-neighbor": other }, outline(geometry.states[other])),
    ),
    h("g.cursor", { class: classes({ keyed: cursor.byKeys }) }, outline(geometry.states[code])),
    allowed &&
      ![overlay.risk, overlay.sketch, overlay.other_play, overlay.named].some(
        (taken) => code in taken,
      ) &&
      pill(code, allowed, "own"),
    previews.map(([other, numbers]) => pill(other, numbers, "preview")),
    plate(geometry, state),
  );
}

/** @param {number[]} numbers They are always a run. */
export function range(numbers) {
  return numbers.length > 1 ? `${numbers[0]}–${numbers[numbers.length - 1]}` : `${numbers[0]}`;
}

/**
 * The state's name, and what it holds or allows.
 * @param {Geometry} geometry
 * @param {State} state
 */
function plate(geometry, { name, allowed, holds }) {
  const middle = PLATE.width / 2;
  const faces = FACES.map((face) =>
    h(
      "g.number",
      {
        class: classes({ allowed: allowed?.includes(face) }),
        transform: `translate(${middle + (face - 3.5) * 27} 55)`,
      },
      h("rect", { x: -12, y: -12, width: 24, height: 24, rx: 6 }),
      allowed?.includes(face) && text(face, 16),
    ),
  );
  return h(
    "g.plate",
    { transform: `translate(${geometry.plate})` },
    h("rect", PLATE),
    text(name, Math.min(19, 310 / name.length), middle, 22),
    allowed?.length
      ? faces
      : h("g.holds", {}, text(allowed ? label("nothingFits") : holds, 17, middle, 55)),
  );
}
