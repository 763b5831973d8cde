// Lets a player change their own name, color and token, or hand their seat to someone else.

import { app, intend, label, setState } from "./app.js";
import { avatar } from "./art.js";
import { classes, h } from "./dom.js";
import { dialog, localOffer, selectText, toggle } from "./widgets.js";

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
export function profileDialog({ badge, colors, tokens, problem, note, longest_name }) {
  /** @param {Event} event */
  const send = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLFormElement} */ (event.currentTarget).querySelector("input");
    const kind = /** @type {SubmitEvent} */ (event).submitter?.dataset.kind ?? "rename";
    if (!input) return;
    // A namesake retypes the name, so that a slip of the finger makes no second person.
    if (kind === "pass_on" && !input.dataset.typed) {
      input.setCustomValidity(label("type_first"));
      input.reportValidity();
      input.select();
      input.setCustomValidity("");
      return;
    }
    delete input.dataset.typed;
    intend({ kind, what: input.value });
  };
  /** @param {string} kind */
  const button = (kind) => {
    const pending = app.pending?.kind === kind;
    return h("button", { "data-kind": kind, class: classes({ pending }) }, label(kind));
  };
  const field = h("input", {
    name: "name",
    value: badge.name,
    required: "",
    maxlength: longest_name,
    spellcheck: false,
    autocorrect: "off",
    onfocus: selectText,
    autocomplete: "given-name",
    enterkeyhint: "done",
    "aria-describedby": problem ? "problem" : null,
    oninput: (/** @type {Event} */ event) => {
      /** @type {HTMLElement} */ (event.target).dataset.typed = "yes";
    },
  });
  return dialog(
    label("profile"),
    h(
      "form.rename",
      { onsubmit: send },
      h("label", {}, label("name"), field),
      button("rename"),
      button("pass_on"),
    ),
    problem && h("p.problem", { id: "problem", role: "alert" }, problem),
    note && h("p.profile-note", { role: "status" }, note),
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
