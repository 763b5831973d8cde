// What a guest takes home from a finished game.

import { app, change, intend, label } from "./app.js";
import { h } from "./dom.js";
import { always, button, dialog } from "./parts.js";

/** @import {Child} from "./dom.js" */

/** @param {Child[]} face */
export function keepButton(...face) {
  const offer = always("sheet", "");
  const onclick = () => {
    if (app.pending) return;
    for (const url of app.sheet ? [app.sheet.png, app.sheet.pdf] : []) URL.revokeObjectURL(url);
    change({ dialog: "sheet", sheet: null });
    intend(offer.intent);
  };
  return button(".wide", offer, { onclick, "aria-haspopup": "dialog" }, face);
}

export function sheetDialog() {
  const sheet = app.sheet;
  if (!sheet) return dialog(label("sheet"), h("p.drawing", {}, label("drawing")));
  /** @type {(key: string, href: string, suffix: string) => Child} */
  const link = (key, href, suffix) =>
    h("a.button.primary", { href, download: `${sheet.name}.${suffix}` }, label(key));
  return dialog(
    label("sheet"),
    h("img.sheet", { src: sheet.png, alt: sheet.name }),
    h("div.actions", {}, link("picture", sheet.png, "png"), link("pdf", sheet.pdf, "pdf")),
  );
}
