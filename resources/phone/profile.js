// Lets a player change their own name, color and token.

import { app, intend, label, setState } from "./app.js";
import { avatar } from "./art.js";
import { classes, h } from "./dom.js";
import { dialog, localOffer, toggle } from "./widgets.js";

/** @import {Badge, Profile} from "./types.js" */

export function profileButton() {
  const badge = app.screen?.profile?.badge;
  const onclick = () => setState({ dialog: "profile" });
  return (
    badge &&
    h(
      "button.person.profile-button",
      { type: "button", "aria-haspopup": "dialog", onclick },
      avatar(badge),
      h("span", {}, label("profile")),
    )
  );
}

/** @param {Profile} profile */
export function profileDialog({ badge, colors, tokens, problem, longest_name }) {
  /** @param {Event} event */
  const rename = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    intend({ kind: "rename", what: String(typed.get("name")) });
  };
  const field = h("input", {
    name: "name",
    value: badge.name,
    required: "",
    maxlength: longest_name,
    spellcheck: false,
    autocorrect: "off",
    autocomplete: "given-name",
    enterkeyhint: "done",
    "aria-describedby": problem ? "problem" : null,
    // Leaving the field keeps the name too.
    onchange: (/** @type {Event} */ event) =>
      intend({ kind: "rename", what: /** @type {HTMLInputElement} */ (event.target).value }),
  });
  const pending = app.pending?.kind === "rename";
  return dialog(
    label("profile"),
    h(
      "form.rename",
      { onsubmit: rename },
      h("label", {}, label("name"), field),
      h("button", { class: classes({ pending }) }, label("rename")),
    ),
    problem && h("p.problem", { id: "problem", role: "alert" }, problem),
    choices("color", colors, badge),
    choices("token", tokens, badge),
  );
}

/**
 * Each shows what it would give.
 * @param {"color" | "token"} kind
 * @param {Record<string, string>} names
 * @param {Badge} badge
 */
function choices(kind, names, badge) {
  const buttons = Object.entries(names).map(([value, name]) => {
    const offer = { ...localOffer(kind, name, value), chosen: badge.outfit[kind] === value };
    const worn = { ...badge, outfit: { ...badge.outfit, [kind]: value } };
    return toggle("", offer, { "aria-label": name }, avatar(worn));
  });
  return [
    h("b", { "aria-hidden": true }, label(kind)),
    h("div.outfits", { role: "group", "aria-label": label(kind) }, buttons),
  ];
}
