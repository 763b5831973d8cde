// Draws what both games show alike: the top bar, the prompt and the options.

import { aidSwitches } from "./aids.js";
import { app, intend, label, setState } from "./app.js";
import { avatar } from "./art.js";
import { isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { profileButton } from "./profile.js";
import { rulesButton } from "./rules.js";
import { muteButton } from "./sound.js";
import { button } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {Offer, Play} from "./types.js" */

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {string} opens The label of the dialog that its button opens.
 * @param {Child[]} face
 */
export function bar(title, subtitle, opens, ...face) {
  const onclick = () => setState({ dialog: opens });
  return h(
    "div.bar",
    {},
    moment(title, subtitle),
    h(
      "button.menu-button",
      { type: "button", "aria-haspopup": "dialog", onclick },
      h("span.visually-hidden", {}, label(opens)),
      face,
    ),
  );
}

/**
 * @param {string} title
 * @param {string} subtitle
 */
export function moment(title, subtitle) {
  return h("p.moment", {}, h("b", {}, title), h("span.quiet", {}, subtitle));
}

/**
 * @param {Play} play
 * @param {string} problem One that the page has found itself, in place of the message.
 * @param {Child[]} buttons
 */
export function prompt({ scene, notice, cues }, problem = "", ...buttons) {
  const { badge, heading } = scene.prompt;
  const [message, refused] = [problem || scene.prompt.message, problem || scene.prompt.refused];
  // A new key starts its animation again.
  const key = `${cues.calls} ${cues.refusals}`;
  return h(
    "div.prompt",
    { key, class: classes({ yours: scene.your_move && !app.goodbye, refused }) },
    badge && avatar(badge),
    h(
      "div.prompt-text",
      {},
      h("h1", { id: "heading", tabindex: -1 }, heading),
      " ",
      h("p", {}, refused ? message : notice || message),
    ),
    scene.seating.due.map((offer) => button(".small.seating", offer)),
    buttons,
  );
}

/**
 * A laptop's right column.
 * @param {Child} content
 */
export function sideColumn(content) {
  const onclick = () => setState({ dialog: "options" });
  const options = { type: "button", "aria-haspopup": "dialog", onclick };
  return h(
    "div.side",
    {},
    content,
    h("div.row", {}, rulesButton(), h("button.options", options, label("options"))),
  );
}

/**
 * What can be chosen in mid-game.
 * @param {Play} play
 * @param {string[]} aids Those of this game.
 */
export function options(play, ...aids) {
  return [
    h("div.row", {}, !isLaptop() && rulesButton(), muteButton()),
    profileButton(),
    rests(play),
    aidSwitches(...aids, ...(play.scene.hint ? ["tutor"] : [])),
  ];
}

/**
 * The way to leave one's seat to a bot.
 * @param {Play} play
 */
function rests({ scene }) {
  const rest = (/** @type {Offer} */ offer) => {
    const onclick = () => {
      intend(offer.intent);
      setState({ dialog: "" });
    };
    return button(".plain.rest", offer, { onclick });
  };
  return scene.seating.rests.map(rest);
}
