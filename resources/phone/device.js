// Tells what the page is played with: a mouse or a finger, and a laptop's room or a phone's.

import { app } from "./app.js";

const mouse = matchMedia("(hover: hover) and (pointer: fine)");
const dark = matchMedia("(prefers-color-scheme: dark)");
const room = matchMedia("(min-width: 1000px) and (min-height: 500px)");

for (const query of [mouse, room]) query.addEventListener("change", () => app.redraw());

/** With a mouse the map is always whole, and the host speaks of clicks and keys. */
export function hasMouse() {
  return mouse.matches;
}

/** Whether the games are laid out as in the desktop window. See laptop.css. */
export function isLaptop() {
  return mouse.matches && room.matches;
}

/**
 * Whether the browser darkens the light theme by force. Chromium shows it by a dark Canvas, which
 * forced-colors.css puts where it can be read. Samsung Internet may do it without a sign.
 */
export function isDarkened() {
  if (dark.matches) return false;
  const canvas = getComputedStyle(document.documentElement).textDecorationColor;
  return Number(canvas.match(/\d+/)) < 128 || navigator.userAgent.includes("SamsungBrowser");
}
