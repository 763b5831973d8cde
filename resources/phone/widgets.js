// Draws buttons and dialogs, which every screen has.

import { app, intend, isPending, label, setState } from "./app.js";
import { icon } from "./art.js";
import { hasMouse } from "./device.js";
import { classes, h } from "./dom.js";
import { dialogRegion } from "./speech.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Offer} from "./types.js" */

/**
 * One that is disabled keeps the focus, so that a screen reader doesn't lose its place.
 * @param {string} style Its classes, such as ".primary".
 * @param {Offer} offer
 * @param {Attributes} attributes
 * @param {Child[]} face In place of the caption.
 */
export function button(style, offer, attributes = {}, ...face) {
  const { intent, chosen, advised } = offer;
  // In a game that the host has hung up on, only what the page does by itself still works.
  const enabled = offer.enabled && !(app.goodbye && app.screen?.play && !attributes.onclick);
  return h(
    `button${style}`,
    {
      type: "button",
      "data-intent": `${intent.kind} ${intent.what}`.trim(),
      "aria-disabled": enabled ? null : true,
      onclick: () => enabled && take(offer),
      ...attributes,
      class: `${classes({ chosen, advised, pending: isPending(intent) })} ${attributes.class ?? ""}`,
    },
    face.length ? face : offer.caption,
  );
}

/** @param {Offer} offer */
export function take(offer) {
  if (offer.warning) setState({ dialog: "confirm", offerToConfirm: offer });
  else intend(offer.intent);
}

/** @param {Offer} offer */
export function confirmDialog({ intent, warning }) {
  const onclick = () => {
    intend(intent);
    setState({ dialog: "" });
  };
  return dialog(
    label("confirm"),
    h("p", {}, warning?.question),
    button(".primary", localOffer("go_ahead", warning?.go_ahead ?? ""), { onclick }),
  );
}

/**
 * @param {string} style
 * @param {Offer} offer
 * @param {Attributes} attributes
 * @param {Child[]} face
 */
export function toggle(style, offer, attributes = {}, ...face) {
  return button(style, offer, { "aria-pressed": offer.chosen, ...attributes }, ...face);
}

/**
 * The attribute that names a button's key. A laptop shows it in the button's corner.
 * @param {string | number} key
 */
export function shortcut(key) {
  return { "aria-keyshortcuts": hasMouse() ? key : null };
}

/**
 * A small button's icon, above its caption.
 * @param {string} name
 * @param {string} caption
 */
export function tool(name, caption) {
  return [icon(name), h("span", {}, caption)];
}

/**
 * For what every screen may do, which no presenter offers.
 * @param {string} kind
 * @param {string} caption
 * @returns {Offer}
 */
export function localOffer(kind, caption, what = "") {
  return { intent: { kind, what }, caption, enabled: true, chosen: false, advised: false };
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const close = () => setState({ dialog: "" });
  /** @param {Event} event */
  const onBackdrop = (event) => event.target === event.currentTarget && close();
  return h(
    "dialog",
    { key: title, "aria-label": title, onclose: close, onclick: onBackdrop },
    h(
      "div.dialog-body",
      {},
      h("h2", {}, title),
      h("div.scrollable", { tabindex: 0, role: "group", "aria-label": title }, children),
      h("button.close-button", { type: "button", onclick: close }, label("close")),
    ),
    dialogRegion(),
  );
}

/**
 * Lets typing replace what a field offers.
 * @param {Event} event
 */
export function selectText({ target }) {
  /** @type {HTMLInputElement} */ (target).select();
}
