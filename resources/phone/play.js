// Draws what both games show alike: the top bar, the prompt, the hints and the options.

import { aidSwitches } from "./aids.js";
import { intend, label, setState } from "./app.js";
import { avatar } from "./art.js";
import { isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { profileButton } from "./profile.js";
import { rulesButton } from "./rules.js";
import { muteButton } from "./sound.js";
import { button, tool } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {Hints, Offer, Play} from "./types.js" */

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
    { key, class: classes({ yours: scene.your_move, refused }) },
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
 * A laptop's right column. Hints take the place of what it usually shows.
 * @param {Play} play
 * @param {Child} usual
 * @param {Child} withHints
 */
export function sideColumn({ scene: { hints } }, usual, withHints = null) {
  const onclick = () => setState({ dialog: "options" });
  const options = { type: "button", "aria-haspopup": "dialog", onclick };
  return h(
    "div.side",
    {},
    hints ? [hintPanel(hints), withHints, h("div.actions", {}, hintActions(hints))] : usual,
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

/** @param {Hints} hints */
export function hintPanel({ explanation: { plays, reason }, another }) {
  const lines = plays.map(({ title, moves, figure }) => [
    h("strong", {}, title),
    ` ${[moves, figure].filter(Boolean).join(" · ")}\n`,
  ]);
  return h(
    "div.hints",
    { role: "group", "aria-label": label("hints") },
    h("p", { tabindex: 0 }, lines.flat(), reason),
    another && h("div.row", {}, button(".small", another)),
  );
}

/** @param {Hints} hints */
export function hintActions({ close, take }) {
  return [button(".wide", close), button(".primary", take)];
}

/**
 * A caption that says why it is off takes two lines, in place of the icon.
 * @param {Play} play
 */
export function hintButton({ scene: { hint } }) {
  if (!hint) return null;
  const [name, reason] = hint.caption.split(": ");
  const face = reason ? [h("span", {}, `${name}: `), h("span", {}, reason)] : tool("hint", name);
  return button(".tool", hint, { key: "hint" }, face);
}
