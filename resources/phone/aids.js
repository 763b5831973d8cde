// The switches in Options. The host keeps each person's help, and the browser what suits its screen.

import { app, intend, label, loadSetting, saveSetting } from "./app.js";
import { icon } from "./art.js";
import { hasMouse } from "./device.js";
import { classes, h } from "./dom.js";

/** @import {Screen} from "./types.js" */

const OF_DEVICE = ["details", "names"];
let kept = stored();
/** What was last asked of the host, so that a refusal isn't answered by asking for ever. */
let asked = /** @type {string | null} */ (null);

// Tabs share a seat, so they must agree.
addEventListener("storage", () => {
  kept = stored();
  app.redraw();
});

/**
 * Tells the host whenever it is wrong about this device, as it is after a restart.
 * @param {Screen} screen
 */
export function describeDevice({ device }) {
  if (!device) return;
  // An earlier release kept the help here too. It becomes that of whoever sits down first.
  const help = kept.filter((name) => !OF_DEVICE.includes(name));
  if (help.length) keep(kept.filter((name) => OF_DEVICE.includes(name)));
  for (const what of help) intend({ kind: "aid_on", what });

  const wanted = [...(hasMouse() ? ["keyboard"] : []), ...kept].sort().join(" ");
  if (device.join(" ") === wanted) asked = null;
  else if (asked !== wanted && !app.pending) {
    asked = wanted;
    intend({ kind: "device", what: wanted });
  }
}

/** @param {string[]} names Fields of the presenter's `Aids`. */
export function aidSwitches(...names) {
  return names.map((name) => {
    const on = Boolean((OF_DEVICE.includes(name) ? kept : app.screen?.aids)?.includes(name));
    const onclick = () => {
      if (OF_DEVICE.includes(name)) flip(name);
      else
        intend(({ aids }) => ({ kind: aids?.includes(name) ? "aid_off" : "aid_on", what: name }));
    };
    return h(
      "button.switch",
      { type: "button", role: "switch", "aria-checked": on, "data-aid": name, onclick },
      h("span.checkbox", {}, on && icon("done")),
      label(name),
    );
  });
}

/** Shows or hides the figures and the risk map that go with advice. */
export function detailsButton() {
  const chosen = kept.includes("details");
  const attributes = { type: "button", "aria-pressed": chosen, class: classes({ chosen }) };
  return h(
    "button.small.details",
    { ...attributes, onclick: () => flip("details") },
    label("details"),
  );
}

/** @param {string} name One of this device's. */
function flip(name) {
  keep(OF_DEVICE.filter((other) => (other === name) !== kept.includes(other)));
  app.redraw();
}

/** @param {string[]} names */
function keep(names) {
  kept = names;
  saveSetting("aids", names.join(" "));
}

function stored() {
  return loadSetting("aids").split(" ").filter(Boolean);
}
