// Lays out Rolling America, for a phone or for a laptop: the map, the dice and the powers.

import { advice } from "./advice.js";
import { app, FEW, intend, label, ownFirst, setState } from "./app.js";
import { avatar, icon } from "./art.js";
import { cursor } from "./cursor.js";
import { hasMouse, isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { ending, playerFace } from "./ending.js";
import { entered, entry } from "./entry.js";
import { regionKeys, stateKeys } from "./keypad.js";
import { map } from "./map.js";
import { bar, options, prompt, sideColumn } from "./play.js";
import { counting, crossing } from "./reveal.js";
import { smallMaps } from "./small-maps.js";
import { say } from "./speech.js";
import { hand, powers, shelves, tray } from "./tray.js";
import { button, dialog, localOffer, shortcut, toggle, tool } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {America, AmericaBoard, Geometry, Offer} from "./types.js" */

/**
 * Where the player has pointed the map. It holds until there is something else to see.
 * @type {{subject: string, region: string | null}}
 */
let camera = { subject: "", region: null };
/** After how many rolls the player put the pad aside, to see the map. */
let padPutAside = -1;
/** Why a button that was pressed is off. It is told until the choice with this stamp has passed. */
let whyOff = { words: "", stamp: "" };

/**
 * @param {America} play
 * @param {Geometry} geometry
 */
export function america(play, geometry) {
  const { scene } = play;
  const { board } = scene;
  aim(play, geometry);
  const crossed = crossing(board);
  const picture = map(geometry, crossed?.board ?? board, {
    region: hasMouse() ? null : camera.region,
    name: board.looks[board.shown].caption,
    written: crossed?.written ?? (board.shown === play.you ? play.cues.written : []),
    tap: (code) => tapState(board, geometry, code),
  });
  if (scene.ending) {
    const added = { picture, looks: board.looks, more: check(board) };
    return counting(scene.ending, picture) ?? ending(play, scene.ending, added);
  }
  return (isLaptop() ? laptopLayout : phoneLayout)(play, geometry, picture);
}

/**
 * @param {America} play
 * @param {Geometry} geometry
 * @param {Child} picture
 */
function laptopLayout(play, geometry, picture) {
  const { board, main, undo, redo, hint } = play.scene;
  const elsewhere = board.shown !== play.you;
  const back = elsewhere ? { ...board.looks[play.you], caption: label("myMap") } : board.cancel;
  const choices = [
    board.cross && toggle("", board.cross, { key: "cross", ...shortcut(0) }),
    board.pass_die && button("", board.pass_die, { key: "pass", ...shortcut(6) }),
    back && button("", back),
    takeBack("", board),
  ];
  const history = [explaining(play, undo), button("", redo), hint && explaining(play, hint)];
  const controls = board.entry
    ? [entry(board.entry), entered(board.entry), button("", board.entry.clear)]
    : [tray(play), powers(board), h("div.row.history", {}, history), button(".primary", main)];
  return [
    h(
      "div.game.america",
      {},
      prompt(play, problem(play), choices),
      picture,
      h("div.controls", {}, controls),
      sideColumn(advice(play, board.overlay.risk_key) ?? smallMaps(play, geometry)),
    ),
    app.dialog === "options" && dialog(label("options"), options(play, ...aids())),
  ];
}

/** @param {America} play */
function problem({ stamp }) {
  return cursor.problem || (whyOff.stamp === stamp ? whyOff.words : "");
}

/**
 * A button whose caption says why it is off. It has no room for that, so a press tells it.
 * @param {America} play
 * @param {Offer} offer
 * @param {string} picture Its icon, if it is a small one.
 */
function explaining({ stamp }, offer, picture = "") {
  const [name, off] = [label(offer.intent.kind), !offer.enabled];
  const onclick = () => {
    whyOff = { words: offer.caption, stamp };
    say(offer.caption);
    app.redraw();
  };
  const attributes = {
    key: offer.intent.kind,
    ...(off && !app.goodbye && { title: offer.caption, onclick }),
  };
  return button(picture && ".tool", offer, attributes, picture ? tool(picture, name) : name);
}

/** A preview needs pointing. */
function aids() {
  return ["names", "allowed", "dead_ends", "details", ...(hasMouse() ? ["preview"] : [])];
}

/**
 * @param {America} play
 * @param {Geometry} geometry
 * @param {Child} picture
 */
function phoneLayout(play, geometry, picture) {
  const { board } = play.scene;
  const { round_name, roll_name } = board.tray;
  return [
    h(
      "div.game.america",
      {},
      bar(round_name, roll_name, "players", faces(play)),
      prompt(play, problem(play), justEntered(play) && takeBack(".small.seating", board)),
      board.entry && showsPad(play) ? entry(board.entry) : picture,
      h(
        "div.controls",
        {},
        advice(play, board.overlay.risk_key) ?? [
          board.entry ? entered(board.entry) : [keys(board, geometry), hand(play)],
          h("div.actions", {}, actions(play, geometry)),
        ],
      ),
    ),
    app.dialog === "players" && playersDialog(play),
  ];
}

/**
 * A phone has room for the pad or for a map.
 * @param {America} play
 */
function showsPad({ scene: { board }, you, cues }) {
  return board.shown === you && padPutAside !== cues.rolls;
}

/**
 * Whether nothing has been played with the roll here, so that a slip may just have been noticed.
 * @param {America} play
 */
function justEntered({ scene: { board } }) {
  return !board.entry && board.tray.rolled.every((die) => die.place === "to_play");
}

/**
 * @param {string} style
 * @param {AmericaBoard} board
 */
function takeBack(style, { take_back }) {
  const which = { "aria-description": take_back?.caption };
  return take_back && button(style, take_back, which, label("takeBack"));
}

/**
 * @param {America} play
 * @param {Geometry} geometry
 */
function aim({ scene: { board, ending }, cues }, geometry) {
  const { advised, sketch, blamed } = board.overlay;
  const pointed = ending ? blamed : [];
  const picked = board.picks.findIndex((pick) => pick.chosen);
  const subject = [
    board.region,
    picked,
    cues.rolls,
    board.shown,
    pointed,
    advised && Object.keys(sketch),
  ].join();
  if (subject === camera.subject) return;
  const regions = new Set(pointed.map((code) => geometry.states[code].region));
  const region = regions.size ? regions.size === 1 && [...regions][0] : ownRegion(board, geometry);
  camera = { subject, region: (!advised && region) || null };
}

/**
 * The one region that the move in hand goes to, unless it may go to any.
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 */
function ownRegion({ region }, geometry) {
  return region && region in geometry.regions ? region : null;
}

/** @param {string | null} region */
function zoom(region) {
  camera.region = region;
  app.redraw();
}

/**
 * On the whole map a finger covers several states, so a tap there only zooms.
 * So does one on advice, which is there to be looked at.
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 * @param {string} code
 */
function tapState(board, geometry, code) {
  const region = geometry.states[code].region;
  const aimed = region === camera.region || ownRegion(board, geometry);
  const zoomedIn = camera.region && aimed && !board.overlay.advised;
  if (board.region && (hasMouse() || zoomedIn)) intend({ kind: "state", what: code });
  else if (!hasMouse()) zoom(region === camera.region ? null : region);
}

/**
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 */
function keys(board, geometry) {
  if (!board.region) return null;
  const own = ownRegion(board, geometry);
  if (own) return stateKeys(board, geometry, own);
  if (hasMouse()) return null;
  // Where nothing fits in the region on view, the others must stay within reach.
  const states = camera.region && stateKeys(board, geometry, camera.region);
  return states || regionKeys(board, geometry, zoom);
}

/**
 * @param {America} play
 * @param {Geometry} geometry
 */
function actions(play, geometry) {
  const { board, undo, hint, main } = play.scene;
  if (board.entry && board.shown === play.you) return padActions(play, board.entry);
  const home = ownRegion(board, geometry);
  const whole =
    !hasMouse() &&
    h(
      "button.tool.whole",
      {
        type: "button",
        "aria-pressed": Boolean(home) && !camera.region,
        "aria-disabled": home || camera.region ? null : true,
        class: classes({ chosen: home && !camera.region }),
        onclick: () => zoom(camera.region ? null : home),
      },
      tool("map", label("map")),
    );
  if (board.shown !== play.you) {
    return [whole, button(".primary", { ...board.looks[play.you], caption: label("myMap") })];
  }
  const instead = board.cancel ?? board.pass_die;
  return [
    explaining(play, undo, "undo"),
    whole,
    hint && explaining(play, hint, "hint"),
    board.cross &&
      toggle(".tool", board.cross, { key: "cross" }, tool("cross", board.cross.caption)),
    instead ? button(".wide", instead) : button(".primary", main),
  ];
}

/**
 * @param {America} play
 * @param {import("./types.js").Entry} pad
 */
function padActions(play, pad) {
  const aside = !showsPad(play);
  const onclick = () => {
    padPutAside = aside ? -1 : play.cues.rolls;
    app.redraw();
  };
  const mapSwitch = { type: "button", "aria-pressed": aside, class: classes({ chosen: aside }) };
  return [
    h("button.tool.whole", { ...mapSwitch, onclick }, tool("map", label("map"))),
    aside
      ? button(".primary", localOffer("pad", label("enterRoll")), { onclick })
      : button(".wide", pad.clear),
  ];
}

/** @param {America} play */
function faces({ scene, awaited }) {
  const all = scene.players.length;
  if (all > FEW) {
    const done = awaited.length ? all - awaited.length : 0;
    return h("span.faces.count", {}, icon("done"), `${done}/${all}`);
  }
  return h(
    "span.faces",
    { class: classes({ crowd: scene.players.length > 5 }) },
    scene.players.map((player) =>
      h(
        "span.face",
        {},
        avatar(player.badge),
        awaited.length > 0 && !awaited.includes(player.seat) && h("span.tick", {}, icon("done")),
      ),
    ),
  );
}

/** @param {America} play */
function playersDialog(play) {
  const { players, board } = play.scene;
  const rows = ownFirst(players).map((player) => {
    const look = board.looks[player.seat];
    const onclick = () => {
      setState({ dialog: "" });
      intend(look.intent);
    };
    return h("li", {}, toggle(".person", look, { onclick }, playerFace(player), icon("map")));
  });
  const list = h("ul.people", {}, rows);
  const { note } = board.tray;
  // Unless a question has taken this dialog's place.
  const close = () => app.dialog === "players" && setState({ dialog: "" });
  return dialog(
    label("players"),
    shelves(board.tray),
    note && h("p.quiet", {}, note),
    rows.length <= FEW && list,
    board.take_back && h("div.row", { onclick: close }, button(".plain", board.take_back)),
    options(play, ...aids()),
    rows.length > FEW && list,
  );
}

/** @param {AmericaBoard} board */
function check({ check }) {
  return (
    check &&
    h(
      "div.column.check",
      {},
      h("h2", {}, check.title),
      check.mistakes.map(({ offer }) => button(".small", offer)),
    )
  );
}
