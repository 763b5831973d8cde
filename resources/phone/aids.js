// Lets the player switch aids on, such as the odds. The browser stores them, and the host is told.

import { app, intend, label, loadSetting, saveSetting } from "./app.js";
import { icon } from "./art.js";
import { hasMouse } from "./device.js";
import { h } from "./dom.js";

/** @import {Screen} from "./types.js" */

let chosen = stored();
/** What was last asked of the host, so that a refusal isn't answered by asking for ever. */
let asked = /** @type {string | null} */ (null);

// Tabs share a seat, so they must agree.
addEventListener("storage", () => {
  chosen = stored();
  app.redraw();
});

/**
 * Tells the host whenever it has other aids than these, as it does after a restart.
 * @param {Screen} screen
 */
export function sendAids({ aids }) {
  const wanted = [...chosen, ...(hasMouse() ? ["keyboard"] : [])].sort().join(" ");
  if (!aids || aids.join(" ") === wanted) asked = null;
  else if (asked !== wanted && !app.pending) {
    asked = wanted;
    intend({ kind: "aids", what: wanted });
  }
}

/** @param {string[]} names Fields of the presenter's `Aids`. */
export function aidSwitches(...names) {
  return names.map((name) => {
    const on = chosen.includes(name);
    const onclick = () => {
      chosen = on ? chosen.filter((other) => other !== name) : [...chosen, name];
      saveSetting("aids", chosen.join(" "));
      app.redraw();
    };
    return h(
      "button.switch",
      { type: "button", role: "switch", "aria-checked": on, "data-aid": name, onclick },
      h("span.checkbox", {}, on && icon("done")),
      label(name),
    );
  });
}

function stored() {
  return loadSetting("aids").split(" ").filter(Boolean);
}
