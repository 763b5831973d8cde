// Measures the room that the layout leaves for the map, or for the dice in play.

import { app } from "./app.js";

/** In pixels. What is drawn in it must not change it. */
export const room = { width: 0, height: 0 };

/** @type {Element | null} */
let measured = null;
const sizes = new ResizeObserver(([{ contentRect }]) => {
  Object.assign(room, { width: contentRect.width, height: contentRect.height });
  app.redraw();
});

/** @param {Element} root */
export function measureRoom(root) {
  const box = root.querySelector(".sea, .rolling .pieces");
  if (box === measured) return;
  measured = box;
  sizes.disconnect();
  if (box) sizes.observe(box);
}
