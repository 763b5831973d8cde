// Holds the page's state, above all the host's latest screen, and sends intents to the host.

import { randomHex, Transport } from "./transport.js";

/** @import {Goodbye, Intent, Offer, Reply, Screen} from "./types.js" */

// A host that is back within this many milliseconds was never worth a word.
const BLINK = 1500;

/** More players than these are a crowd, which is shown more briefly. */
export const FEW = 8;

export const app = {
  /** @type {Screen | null} */
  screen: null,
  /** The oldest intent that the host has yet to answer. */
  get pending() {
    return transport.pending;
  },
  /** The dialog that is open, if any. */
  dialog: "",
  /** @type {Offer | null} The one that the dialog "confirm" asks about. */
  offerToConfirm: null,
  /** The deal number that was last copied. */
  copied: "",
  offline: false,
  /** What the host said as it hung up. */
  goodbye: "",
  code: location.hash.slice(1, 40),
  redraw() {},
};

let wrongCode = "";
let blink = 0;

export const transport = new Transport(
  loadSetting("token") || saveSetting("token", randomHex(16)),
  {
    hello: () => ({
      // Each wrong code counts against the phone, so it is tried only once.
      code: app.code === wrongCode ? "" : app.code,
      edition: document.documentElement.dataset.edition,
      languages: navigator.languages.slice(0, 8).join(),
    }),
    polling: () => ({ seen: document.hidden ? null : endingShown() }),
    received,
    dismissed,
    lost() {
      blink ||= setTimeout(() => setState({ offline: true }), BLINK);
    },
  },
);

// Scanning another table's code may only change this tab's address.
addEventListener("hashchange", () => {
  app.code = location.hash.slice(1, 40);
  transport.redial();
});

/** @param {Partial<typeof app>} changes */
export function setState(changes) {
  Object.assign(app, changes);
  app.redraw();
}

/**
 * Sends an intent, after any that are still unanswered.
 * @param {Intent | ((screen: Screen) => Intent | null | undefined)} wanted A function is called
 *   when its turn comes, with the screen that the earlier intents have led to.
 */
export function intend(wanted) {
  const intent = () => {
    const chosen = typeof wanted === "function" ? app.screen && wanted(app.screen) : wanted;
    if (!chosen) return null;
    return { kind: chosen.kind, what: chosen.what, code: chosen.kind === "join" ? app.code : "" };
  };
  transport.send({ intent, stamp: app.screen?.play?.stamp ?? "" });
  app.redraw();
}

/** @param {Intent} intent */
export function isPending({ kind, what }) {
  return app.pending?.kind === kind && app.pending.what === what;
}

/**
 * The players in their seats' order, but in a crowd with this page's own first.
 * @template {{seat: number}} Row
 * @param {Row[]} players
 */
export function ownFirst(players) {
  const own = players.length > FEW ? players.filter((p) => p.seat === app.screen?.play?.you) : [];
  return [...own, ...players.filter((player) => !own.includes(player))];
}

/** @param {string} key */
export function label(key) {
  return app.screen?.labels[key] ?? app.screen?.geometry?.labels[key] ?? "";
}

/** @param {string} key */
export function loadSetting(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function saveSetting(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // A browser that stores nothing can still play, and claim its seat after a reload.
  }
  return value;
}

function endingShown() {
  const { play, lobby } = app.screen ?? {};
  return play?.scene.ending ? play.id : lobby?.last?.id;
}

/** @param {Reply} reply */
function received({ patches = [] }) {
  const phase = phaseOf(app.screen);
  for (const [path, value] of patches) {
    app.screen = /** @type {Screen} */ (patched(app.screen, path, value));
  }
  // The name may have been changed, here or at the host, and the next evening offers it.
  const name = app.screen?.profile?.badge.name;
  if (name && name !== loadSetting("name")) saveSetting("name", name);
  if (app.screen?.join?.asks_code && app.screen.join.problem) wrongCode = app.code;
  if (phaseOf(app.screen) !== phase && !["sheet", "profile", "rules"].includes(app.dialog))
    app.dialog = "";
  clearTimeout(blink);
  blink = 0;
  setState({ offline: false, goodbye: "" });
}

/** @param {Goodbye} goodbye */
function dismissed({ goodbye, words }) {
  if (goodbye === "version") location.reload();
  setState({ goodbye: words });
}

/** @param {Screen | null} screen */
function phaseOf(screen) {
  return `${screen?.play?.id} ${Boolean(screen?.lobby)} ${Boolean(screen?.play?.scene.ending)}`;
}

/**
 * A copy, which shares all that is off the path. So what has not changed is the same object.
 * @param {unknown} old
 * @param {(string | number)[]} path
 * @param {unknown} value
 * @returns {unknown}
 */
function patched(old, path, value, depth = 0) {
  if (depth === path.length) return value;
  const copy = Array.isArray(old) ? old.slice() : Object.assign({}, old);
  Reflect.set(copy, path[depth], patched(Reflect.get(copy, path[depth]), path, value, depth + 1));
  return copy;
}
