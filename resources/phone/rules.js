// Shows How to play: the game's rules in short and, where there is a mouse, its keys.

import { label, setState } from "./app.js";
import { hasMouse } from "./device.js";
import { h } from "./dom.js";
import { dialog } from "./widgets.js";

export function rulesButton() {
  const onclick = () => setState({ dialog: "rules" });
  return h(
    "button.rules-button",
    { type: "button", "aria-haspopup": "dialog", onclick },
    label("rules"),
  );
}

/**
 * @param {[string, string][]} rules
 * @param {[string, string][]} keys
 */
export function rulesDialog(rules, keys) {
  const paragraphs = rules.map(([heading, words]) =>
    h("p.rule", {}, heading && h("b", {}, heading), " ", words),
  );
  return dialog(
    label("rules"),
    h("div.how-to-play", {}, h("div.column", {}, paragraphs), hasMouse() && keyList(keys)),
  );
}

/** @param {[string, string][]} keys The game's own. */
function keyList(keys) {
  const rows = [...keys, ["7", label("sayGame")], ["?", label("rules")]].map(([key, effect]) =>
    h("tr", {}, h("th", { scope: "row" }, key), h("td", {}, effect)),
  );
  return h("table.key-list", {}, h("caption", {}, label("keys")), h("tbody", {}, rows));
}
