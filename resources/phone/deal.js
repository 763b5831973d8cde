// Shows a finished game's deal number, and copies it.

import { app, label, setState } from "./app.js";
import { h } from "./dom.js";
import { button, localOffer } from "./widgets.js";

/** @param {string} deal Its digits, which are too many for a number. */
export function dealRow(deal) {
  // A page without HTTPS has no navigator.clipboard. If the old way fails too, the digits stay
  // selected, and the phone's own menu copies them.
  const onclick = () => {
    const digits = document.querySelector(".deal .digits");
    if (digits) getSelection()?.selectAllChildren(digits);
    setState({ copied: document.execCommand("copy") ? deal : "" });
  };
  const caption = label(app.copied === deal ? "copied" : "copy");
  return h(
    "div.deal",
    {},
    h("p", {}, h("small.quiet", {}, label("deal")), h("span.digits", {}, deal)),
    button(".plain", localOffer("copy", caption), { onclick, "aria-live": "polite" }),
  );
}
