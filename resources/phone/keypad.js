// Draws a large key for each state that can be chosen, since few are as large as a finger.

import { label } from "./app.js";
import { emblem, icon } from "./art.js";
import { classes, h } from "./dom.js";
import { button, localOffer } from "./widgets.js";

/** @import {VNode} from "./dom.js" */
/** @import {AmericaBoard, Geometry, Shape, State} from "./types.js" */

const MOST_IN_A_ROW = 6;

/**
 * They lie as the states do: the north above the south, and the west to the left.
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 * @param {string} region
 */
export function stateKeys(board, geometry, region) {
  /** @type {(axis: number) => (one: State, other: State) => number} */
  const along = (axis) => (one, other) =>
    geometry.states[one.code].spot[axis] - geometry.states[other.code].spot[axis];
  const targets = targetsIn(board, geometry, region).sort(along(1));
  const columns = columnsFor(targets.length);
  const rows = Array.from({ length: Math.ceil(targets.length / columns) }, (_, row) =>
    targets.slice(row * columns, (row + 1) * columns),
  );
  const keys = rows
    .flatMap((row) => row.sort(along(0)))
    .map(({ code, spoken }) =>
      button(
        ".key",
        localOffer("state", code, code),
        { key: code, class: region, "aria-label": `${code}, ${spoken}` },
        board.overlay.crossing ? icon("cross") : silhouette(geometry.states[code]),
        caption(geometry, code),
      ),
    );
  return keypad(label("states"), keys);
}

/**
 * A key says what the map says of its state.
 * @param {Geometry} geometry
 * @param {string} code
 */
function caption({ names }, code) {
  const lines = names?.close[code]?.lines.map(([words]) => words);
  return lines ? h("span.key-name", {}, lines.join(" ")) : h("span", {}, code);
}

/**
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 * @param {(region: string) => void} choose
 */
export function regionKeys(board, geometry, choose) {
  const keys = Object.entries(geometry.regions).map(([region, { name }]) => {
    const open = targetsIn(board, geometry, region).length > 0;
    return h(
      "button.key.region",
      {
        type: "button",
        class: region,
        "data-region": region,
        "aria-disabled": open ? null : true,
        onclick: () => open && choose(region),
      },
      emblem(region),
      h("span", {}, name),
    );
  });
  return keypad(label("regions"), keys);
}

/**
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 * @param {string} region
 */
function targetsIn({ states, targets }, geometry, region) {
  return states.filter(
    ({ code }) => targets.includes(code) && geometry.states[code].region === region,
  );
}

/** @param {number} keys */
function columnsFor(keys) {
  return Math.ceil(keys / Math.ceil(keys / MOST_IN_A_ROW)) || 1;
}

/**
 * @param {string} name
 * @param {VNode[]} keys
 */
function keypad(name, keys) {
  const attributes = {
    role: "group",
    "aria-label": name,
    class: classes({ many: keys.length > 2 * MOST_IN_A_ROW }),
    "--columns": columnsFor(keys.length),
  };
  return keys.length > 0 && h("div.keys", attributes, keys);
}

/** @param {Shape} shape */
function silhouette({ outline, bounds }) {
  const attributes = { viewBox: bounds.join(" "), "aria-hidden": true };
  return h("svg.silhouette", attributes, h("path", { d: outline }));
}
