// Lays out Rolling America, for a phone or for a laptop: the map, the dice and the powers.

import { app, FEW, intend, label, ownFirst, setState } from "./app.js";
import { avatar, icon, pippedDie, plainDie } from "./art.js";
import { cursor } from "./cursor.js";
import { hasMouse, isLaptop } from "./device.js";
import { classes, h } from "./dom.js";
import { ending, playerFace } from "./ending.js";
import { entered, entry } from "./entry.js";
import { regionKeys, stateKeys } from "./keypad.js";
import { map } from "./map.js";
import {
  bar,
  hintActions,
  hintButton,
  hintPanel,
  moment,
  options,
  prompt,
  sideColumn,
} from "./play.js";
import { counting, crossing } from "./reveal.js";
import { smallMaps } from "./small-maps.js";
import { button, dialog, localOffer, shortcut, toggle, tool } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {America, AmericaBoard, Geometry, Power, Shelf, Tray} from "./types.js" */

/**
 * Where the player has pointed the map. It holds until there is something else to see.
 * @type {{subject: string, region: string | null}}
 */
let camera = { subject: "", region: null };
/** After how many rolls the player put the pad aside, to see the map. */
let padPutAside = -1;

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
  const history = [undo, redo, hint].map((offer) => offer && button("", offer));
  const controls = board.entry
    ? [entry(board.entry), entered(board.entry), button("", board.entry.clear)]
    : [tray(play), powers(board), h("div.row.history", {}, history), button(".primary", main)];
  return [
    h(
      "div.game.america",
      {},
      prompt(play, cursor.problem, choices),
      picture,
      h("div.controls", {}, controls),
      sideColumn(play, smallMaps(play, geometry), h("p.risk-key", {}, board.overlay.risk_key)),
    ),
    app.dialog === "options" && dialog(label("options"), options(play, ...aids())),
  ];
}

/** A preview needs pointing. */
function aids() {
  return ["names", "allowed", "dead_ends", "details", ...(hasMouse() ? ["preview"] : [])];
}

/** @param {America} play */
function tray(play) {
  const { tray } = play.scene.board;
  return h(
    "div.tray.card",
    {},
    h("div", {}, moment(tray.round_name, tray.roll_name), rounds(tray)),
    dice(play),
    tray.note && h("small.quiet", {}, tray.note),
    h("div.shelves", {}, shelf(tray.out), shelf(tray.bag)),
  );
}

/** @param {Tray} tray */
function rounds({ round, rounds, rounds_done }) {
  const boxes = Array.from({ length: rounds }, (_, before) =>
    before < rounds_done
      ? h("span.done", {}, icon("done"))
      : h("span", { class: classes({ now: before + 1 === round }) }, before + 1),
  );
  return h(
    "div.rounds",
    { "aria-hidden": true, "--columns": rounds > 8 ? Math.ceil(rounds / 2) : rounds },
    boxes,
  );
}

/**
 * @param {America} play
 * @param {Geometry} geometry
 * @param {Child} picture
 */
function phoneLayout(play, geometry, picture) {
  const { board, hints } = play.scene;
  const { round_name, roll_name } = board.tray;
  return [
    h(
      "div.game.america",
      {},
      bar(round_name, roll_name, "players", faces(play)),
      prompt(play, cursor.problem, justEntered(play) && takeBack(".small.seating", board)),
      board.entry && showsPad(play) ? entry(board.entry) : picture,
      h(
        "div.controls",
        {},
        hints
          ? [h("p.risk-key", {}, board.overlay.risk_key), hintPanel(hints)]
          : board.entry
            ? entered(board.entry)
            : [keys(board, geometry), hand(play)],
        h("div.actions", {}, hints ? hintActions(hints) : actions(play, geometry)),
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
function aim({ scene: { board, hints, ending }, cues }, geometry) {
  const sketched = hints ? Object.keys(board.overlay.sketch) : [];
  const pointed = ending ? board.overlay.blamed : sketched;
  const picked = board.picks.findIndex((pick) => pick.chosen);
  const subject = [board.region, picked, cues.rolls, board.shown, pointed].join();
  if (subject === camera.subject) return;
  const regions = new Set(pointed.map((code) => geometry.states[code].region));
  const region = regions.size ? regions.size === 1 && [...regions][0] : ownRegion(board, geometry);
  camera = { subject, region: region || null };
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
 * @param {AmericaBoard} board
 * @param {Geometry} geometry
 * @param {string} code
 */
function tapState(board, geometry, code) {
  const region = geometry.states[code].region;
  const zoomedIn = camera.region && (region === camera.region || ownRegion(board, geometry));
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

/** @param {America} play */
function hand(play) {
  const { board } = play.scene;
  const shelves = h("div.shelves", {}, shelf(board.tray.out), shelf(board.tray.bag));
  return h("div.hand", {}, dice(play), shelves, powers(board));
}

/** @param {America} play */
function dice({ scene: { board }, cues }) {
  const rolled = board.tray.rolled.map((die, number) =>
    toggle(
      ".pick",
      board.picks[number],
      { "aria-label": die.spoken, class: die.place, ...shortcut(number + 1) },
      h("span.tumbles", { key: cues.rolls }, pippedDie(die.color, die.value ?? 0)),
      die.place === "played" && h("span.tick", {}, icon("done")),
      isLaptop() && h("span.die-name", {}, die.name),
    ),
  );
  const unrolled = [0, 1].map(() => h("span.pick", {}, plainDie(null)));
  const group = { role: "group", "aria-label": label("dice") };
  return h("div.dice", group, rolled.length ? rolled : unrolled);
}

/** @param {AmericaBoard} board */
function powers({ powers }) {
  return h("div.powers", { role: "group", "aria-label": label("powers") }, powers.map(power));
}

/**
 * @param {Power} power
 * @param {number} number
 */
function power({ offer, gist, boxes: count, left, pending, spoken }, number) {
  const spent = count - left;
  const boxes = Array.from({ length: count }, (_, box) =>
    h(
      "i",
      { class: classes({ due: box >= spent && box < spent + pending }) },
      box < spent && icon("cross"),
    ),
  );
  return toggle(
    ".power",
    offer,
    {
      "aria-label": `${offer.caption}. ${gist}`,
      "aria-describedby": offer.intent.what,
      ...shortcut(number + 3),
    },
    h("b", {}, offer.caption),
    " ",
    h("small", {}, gist),
    h(
      "span.boxes",
      {
        id: offer.intent.what,
        role: "img",
        "aria-label": spoken,
        "--columns": count > 3 ? Math.ceil(count / 2) : count,
      },
      boxes,
    ),
  );
}

/** @param {Shelf} shelf */
function shelf({ title, dice, spoken }) {
  if (!dice.length) return null;
  return h(
    "div.shelf",
    { role: "img", "aria-label": spoken },
    h("span.quiet", {}, title),
    dice.map((die) => plainDie(die.color, die.value)),
  );
}

/**
 * @param {America} play
 * @param {Geometry} geometry
 */
function actions(play, geometry) {
  const { board, undo, main } = play.scene;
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
    button(".tool", undo, {}, tool("undo", undo.caption)),
    whole,
    hintButton(play),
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
  const { out, bag, note } = board.tray;
  // Unless a question has taken this dialog's place.
  const close = () => app.dialog === "players" && setState({ dialog: "" });
  return dialog(
    label("players"),
    h("div.shelves", {}, shelf(out), shelf(bag)),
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
