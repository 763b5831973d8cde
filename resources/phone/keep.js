// Lets a guest keep a finished game: as a picture, a PDF, and a file for their own Dicetrip.

import { app, label, setState, transport } from "./app.js";
import { h } from "./dom.js";
import { button, dialog, localOffer } from "./widgets.js";

/** @import {Child} from "./dom.js" */

/** @typedef {{label: string, name: string, blob: Blob, url: string}} KeptFile */

const KINDS = [
  { key: "png", label: "picture", suffix: "png", type: "image/png" },
  { key: "pdf", label: "pdf", suffix: "pdf", type: "application/pdf" },
  // Given a type that it knows, a browser may add that type's suffix.
  { key: "game", label: "gameFile", suffix: "dicetrip", type: "application/octet-stream" },
];
// In milliseconds.
const PATIENCE = 20000;
// Chromium holds back most kinds of file if a page without HTTPS starts their download, even one
// that the page has in memory. A sandboxed frame has no origin, so it starts them there.
const NEEDS_FRAME = navigator.userAgent.includes("Chrome/");

/** @type {{game?: string | null, state: "drawing" | "failed" | "ready", files: KeptFile[]}} */
let kept = { state: "failed", files: [] };
/** @type {HTMLIFrameElement | null} */
let frame = null;

/** @param {Child[]} face */
export function keepButton(...face) {
  const attributes = { onclick: open, "aria-haspopup": "dialog" };
  return button(".wide", localOffer("sheet", ""), attributes, face);
}

export function sheetDialog() {
  if (kept.state === "ready") {
    const [picture] = kept.files;
    return dialog(
      label("sheet"),
      h("img.sheet", { src: picture.url, alt: picture.name }),
      h("div.actions.files", {}, kept.files.map(link), h("p.quiet", {}, label("gameFileOpens"))),
    );
  }
  if (kept.state === "drawing") {
    return dialog(label("sheet"), h("p.drawing", { role: "status" }, label("drawing")));
  }
  const closed = app.goodbye && !transport.resting;
  return dialog(
    label("sheet"),
    h("p.problem", { role: "alert" }, label(closed ? "keepClosed" : "keepFailed")),
    h("button.primary", { type: "button", onclick: open }, label("tryAgain")),
  );
}

async function open() {
  const { play, lobby } = app.screen ?? {};
  const game = play?.scene.ending ? play.id : (lobby?.last?.id ?? kept.game);
  // What has been fetched can still be saved when the host is gone.
  const usable =
    kept.state === "drawing" || (kept.state === "ready" && (app.offline || app.goodbye));
  if (usable && kept.game === game) {
    setState({ dialog: "sheet" });
    return;
  }
  for (const { url } of kept.files) URL.revokeObjectURL(url);
  kept = { game, state: "drawing", files: [] };
  const asked = kept;
  setState({ dialog: "sheet" });
  try {
    const [files] = await Promise.all([fetchFiles(), NEEDS_FRAME && loadFrame()]);
    Object.assign(asked, { state: "ready", files });
  } catch {
    asked.state = "failed";
  }
  app.redraw();
}

/** @returns {Promise<KeptFile[]>} */
async function fetchFiles() {
  const reply = await transport.ask("/keep", PATIENCE);
  if (reply.goodbye) throw new Error(reply.words);
  return KINDS.map(({ key, label, suffix, type }) => {
    const bytes = Uint8Array.from(atob(reply[key]), (letter) => letter.charCodeAt(0));
    const blob = new Blob([bytes], { type });
    return { label, name: `${reply.name}.${suffix}`, blob, url: URL.createObjectURL(blob) };
  });
}

/** Settles once the frame has said that it listens. */
function loadFrame() {
  if (frame) return;
  const loading = Object.assign(document.createElement("iframe"), { hidden: true });
  loading.src = "/save.html";
  document.body.append(loading);
  return new Promise((done, fail) => {
    const timer = setTimeout(() => fail(loading.remove()), PATIENCE);
    addEventListener("message", ({ source }) => {
      if (source !== loading.contentWindow) return;
      frame = loading;
      done(clearTimeout(timer));
    });
  });
}

/** @param {KeptFile} file */
function link(file) {
  /** @param {Event} event */
  const onclick = (event) => {
    if (!frame) return;
    event.preventDefault();
    frame.contentWindow?.postMessage({ name: file.name, blob: file.blob }, "*");
  };
  return h("a.button.primary", { href: file.url, download: file.name, onclick }, label(file.label));
}
