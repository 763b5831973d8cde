// Lays out Dodge Dice, for a phone or for a laptop, and takes its keys.

import { advice } from "./advice.js";
import { app, label } from "./app.js";
import { actionDie, avatar, chip, icon, plainDie } from "./art.js";
import { isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { ending } from "./ending.js";
import { focusHome, keyTarget } from "./focus.js";
import { greenButton } from "./keyboard.js";
import { bar, moment, options, prompt, sideColumn } from "./play.js";
import { room } from "./room.js";
import { button, dialog, shortcut, tool } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {Caption, Dodge, DodgeDie, Player} from "./types.js" */

// In pixels, as in dodge.css.
const BETWEEN_DICE = 6;
// In letters. A longer name needs its card's whole width, where that is narrow.
const SHORT_NAME = 7;

/** @type {import("./keyboard.js").GameKeys} */
export const dodgeKeys = {
  takes: (key) => /^([si1-6]|Enter|Escape)$/.test(key),
  press(key, { play }) {
    if (key === "Enter") return play && greenButton(play).intent;
    if (key === "s" || key === "i") return { kind: key === "s" ? "skip" : "ignore", what: "" };
    if (key !== "Escape") return { kind: "give", what: String(Number(key) - 1) };
    focusHome();
    return (play?.scene.tutor?.take_back ?? play?.scene.hints?.close)?.intent;
  },
};

/** @param {Dodge} play */
export function dodge(play) {
  const { ending: end, prompt } = play.scene;
  if (!end) return isLaptop() ? laptopLayout(play) : phoneLayout(play);
  const explanation = `${prompt.message} ${end.explanation}`;
  return ending(play, { ...end, explanation }, { more: scores(play) });
}

/**
 * The prompt always tells the game. What concerns the seats goes with the buttons.
 * @param {Dodge} play
 * @param {Child[]} buttons
 */
function story(play, ...buttons) {
  const seating = { ...play.scene.seating, due: [] };
  return prompt({ ...play, notice: "", scene: { ...play.scene, seating } }, "", ...buttons);
}

/**
 * Ignore and Skip. A notice comes only while both are off, and takes their place.
 * @param {Dodge} play
 */
function paidMoves({ notice, scene: { board, seating } }) {
  if (notice)
    return [h("p.seat-notice", {}, notice), seating.due.map((due) => button(".wide", due))];
  return [button(".wide", board.ignore, shortcut("I")), button(".wide", board.skip, shortcut("S"))];
}

/** @param {Dodge} play */
function laptopLayout(play) {
  const { board, main, hint } = play.scene;
  const scoreCard = h(
    "div.card.score-card",
    {},
    moment(board.round_name, board.goal),
    h(
      "div.scrollable",
      { tabindex: 0, role: "group", "aria-label": label("scores") },
      scores(play),
    ),
    actionKey(play),
  );
  const moves = [paidMoves(play), button(".primary", main)];
  return [
    h(
      "div.game.dodge",
      {},
      story(play, hint && button("", hint)),
      seats(play),
      felt(play),
      h("div.controls", {}, board.gives.length > 0 && rivals(play), h("div.actions", {}, moves)),
      sideColumn(advice(play) ?? scoreCard),
    ),
    app.dialog === "options" && dialog(label("options"), options(play, "odds", "details")),
  ];
}

/** @param {Dodge} play */
function actionKey({ scene: { board } }) {
  const lines = board.action_key.map(([face, name, gist]) =>
    h("li", {}, face ? [actionDie(face), h("b", {}, name), " ", gist] : h("b.quiet", {}, gist)),
  );
  return h("ul.action-key", { "aria-label": label("actionDie") }, lines);
}

/** @param {Dodge} play */
function phoneLayout(play) {
  const { scene } = play;
  const { board } = scene;
  const moves = [
    h("div.actions", { key: "paid" }, paidMoves(play)),
    h("div.actions", {}, hintButton(play), button(".primary", scene.main)),
  ];
  const choosing = h("div.actions", {}, hintButton(play), button(".wide", board.ignore));
  return [
    h(
      "div.game.dodge",
      {},
      bar(board.round_name, board.goal, "scores", icon("list")),
      story(play),
      felt(play),
      h(
        "div.controls",
        {},
        advice(play) ?? (board.gives.length ? [rivals(play), choosing] : [seats(play), moves]),
      ),
    ),
    app.dialog === "scores" &&
      dialog(label("scores"), scores(play), options(play, "odds", "details")),
  ];
}

/**
 * A caption that says why it is off takes two lines, in place of the icon.
 * @param {Dodge} play
 */
function hintButton({ scene: { hint } }) {
  if (!hint) return null;
  const [name, reason] = hint.caption.split(": ");
  const face = reason ? [h("span", {}, `${name}: `), h("span", {}, reason)] : tool("hint", name);
  return button(".tool", hint, { key: "hint" }, face);
}

/** @param {Dodge} play */
function felt({ scene: { board }, cues }) {
  const { dice, in_play, set_aside, penalty, action, center_words, center } = board.felt;
  const [penaltyDie, actionRolled, ...others] = dice;
  /** @type {(die: DodgeDie, face: Child) => Child} */
  const thrown = ({ kind, spoken, thrown }, face) =>
    h(
      "span.piece",
      { role: "img", "aria-label": spoken, class: kind },
      h("span", { key: thrown && cues.rolls, class: classes({ tumbles: thrown }) }, face),
    );
  /** @type {(die: DodgeDie, face: Child, caption: Caption) => Child} */
  const captioned = (die, face, { title, name, effect }) =>
    h(
      "div.captioned",
      {},
      thrown(die, face),
      h("p", {}, h("small", {}, title), h("b", {}, name)),
      h("p.effect", {}, effect),
    );
  /** @type {(aside: boolean) => Child[]} */
  const lying = (aside) =>
    others.filter((die) => die.aside === aside).map((die) => thrown(die, plainDie(die.face)));
  const inPlay = lying(false);
  const { size, rows } = diceLayout(inPlay.length);
  if (rows > 1 && inPlay.length > 4)
    inPlay.splice(Math.ceil(inPlay.length / 2), 0, h("span.break"));
  return h(
    "div.felt",
    keyTarget(label("dice")),
    captioned(penaltyDie, plainDie(penaltyDie.face, penaltyDie.points), penalty),
    captioned(actionRolled, actionDie(actionRolled.face), action),
    h(
      "div.well.rolling",
      {},
      h("p", {}, in_play),
      h("div.pieces", { "--die": `${size}px` }, inPlay),
      board.odds !== null && h("p.odds", {}, board.odds),
    ),
    h(
      "div.rail",
      {},
      h("div.well.aside", {}, h("p", {}, set_aside), h("div.pieces", {}, lying(true))),
      h("p.pot", { role: "img", "aria-label": center_words }, chip(), center),
    ),
  );
}

/**
 * One row or two even ones, whichever makes the dice larger.
 * @param {number} count
 */
function diceLayout(count) {
  /** @type {(columns: number, rows: number) => {size: number, rows: number}} */
  const fitted = (columns, rows) => {
    const [across, down] = [room.width / columns - BETWEEN_DICE, room.height / rows - 3];
    return { size: Math.max(0, Math.floor(Math.min(across, down))), rows };
  };
  if (count <= 4) return fitted(Math.max(count, 3), 1);
  const [one, two] = [fitted(count, 1), fitted(4, 2)];
  return one.size > two.size ? one : two;
}

/** @param {Dodge} play */
function seats({ scene: { players }, you }) {
  const columns = players.length === 4 ? 2 : Math.min(players.length, 3);
  const long = players.some(({ name }) => name.length > SHORT_NAME);
  return h(
    "ul.seats",
    { "aria-label": label("players"), class: classes({ long }), "--columns": columns },
    players.map((player) =>
      h(
        "li.seat",
        { class: classes({ chosen: player.current, own: player.seat === you }) },
        h("span.visually-hidden", {}, player.spoken),
        h("span.seen", { "aria-hidden": true }, seat(player)),
      ),
    ),
  );
}

/** @param {Player<number>} player */
function seat(player) {
  const note = [player.status, player.head_start].filter(Boolean).join(" · ");
  return [
    avatar(player.badge),
    h("bdi.name", {}, player.name),
    h("span.purse", {}, chip(), player.detail),
    h("b.score", {}, String(player.score).replace("-", "−")),
    note && h("small.status", {}, note),
  ];
}

/** @param {Dodge} play */
function rivals({ scene: { board, players } }) {
  const gives = board.gives.map((offer) => {
    const player = players[Number(offer.intent.what)];
    const caption = h("span.caption", {}, offer.caption, h("small", {}, player.summary));
    return button(".give", offer, shortcut(player.seat + 1), avatar(player.badge), caption);
  });
  return h("div.gives", {}, gives);
}

/** @param {Dodge} play */
function scores({ scene: { board, players } }) {
  const names = players.map((player) =>
    h("th", { scope: "col" }, avatar(player.badge), h("bdi.name", {}, player.name)),
  );
  const lines = board.rounds.map(({ title, cells }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table.scores",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, label("round")), names)),
    h("tbody", {}, lines),
  );
}
