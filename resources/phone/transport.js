// Talks to the host by plain requests: one poll waits for news, and presses go one at a time.
// Any request that fails or is late ends the call, and the next call starts with a whole screen.

/** @import {Goodbye, Intent, Reply} from "./types.js" */

/**
 * @typedef {object} Page
 * @property {() => object} hello What the page says as each call starts.
 * @property {() => object} polling What it says with each poll.
 * @property {(reply: Reply) => void} received
 * @property {(goodbye: Goodbye) => void} dismissed
 * @property {() => void} lost
 *
 * @typedef {object} Press
 * @property {Intent | (() => Intent | null)} intent A function is asked when its turn comes.
 * @property {string} stamp Names the choice that it answers.
 *
 * @typedef {object} Call
 * @property {number} number
 * @property {AbortController} requests
 * @property {number} replies How many have been taken.
 * @property {Map<number, () => void>} early Those that overtook another.
 * @property {boolean} greeted
 * @property {boolean} sending
 */

// In milliseconds.
const SILENCE = 3000;
const PING_AGAIN = 300;
const NEXT_PING = 100;
const PINGS_LAST = 1500;
// A browser keeps at most so many connections to one host.
const CONNECTIONS = 6;
/** @type {RequestInit} A request is quicker without the cache and the cookies. */
const PLAIN = { cache: "no-store", credentials: "omit" };
// The host will never take such a request, however often it is sent.
const HOPELESS = [400, 413];

export class Transport {
  /** Another tab has its place. It calls no more, until `resume`. */
  resting = false;
  /** @type {Press[]} Those that are unanswered, the oldest first. */
  #presses = [];
  /** @type {Call | null} */
  #call = null;
  #calls = 0;
  #tab = randomHex(8);
  /** When the person last turned to this tab. Of too many tabs, the host keeps the latest. */
  #chosen = Date.now();
  #token;
  #page;

  /**
   * @param {string} token
   * @param {Page} page
   */
  constructor(token, page) {
    this.#token = token;
    this.#page = page;
    // A phone that slept may believe in connections that are long dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#turnTo());
    addEventListener("online", () => this.redial());
    addEventListener("pageshow", (event) => event.persisted && this.#turnTo());
    addEventListener("pagehide", () => this.#hangUp());
    this.#greet(this.#newCall());
  }

  /** The intent that the host is to answer next. */
  get pending() {
    while (this.#presses.length) {
      const [press] = this.#presses;
      const intent = typeof press.intent === "function" ? press.intent() : press.intent;
      if (intent) {
        press.intent = intent;
        return intent;
      }
      this.#presses.shift();
    }
    return null;
  }

  /**
   * Queues a press. It is sent until it is answered, and its stamp lets it be obeyed only once.
   * @param {Press} press
   */
  send(press) {
    if (!this.resting) this.#presses.push(press);
    if (this.#call) this.#sendNext(this.#call);
  }

  /**
   * Makes a request outside the call. It throws unless the host answers in time.
   * @param {string} path
   * @param {number} patience In milliseconds.
   */
  ask(path, patience) {
    return this.#post(path, {}, new AbortController(), patience);
  }

  resume() {
    this.resting = false;
    this.#turnTo();
  }

  /** Ends the call, and starts another as soon as the host can be reached. */
  async redial() {
    this.#hangUp();
    if (this.resting) return;
    const call = this.#newCall();
    const reached = await ping(call.requests.signal);
    if (call !== this.#call) return;
    if (reached) this.#greet(call);
    else this.#fail(call);
  }

  #turnTo() {
    this.#chosen = Date.now();
    this.redial();
  }

  #newCall() {
    this.#calls += 1;
    this.#call = {
      number: this.#calls,
      requests: new AbortController(),
      replies: 0,
      early: new Map(),
      greeted: false,
      sending: false,
    };
    return this.#call;
  }

  #hangUp() {
    if (!this.#call) return;
    this.#call.requests.abort();
    this.#call = null;
    this.#page.lost();
  }

  /** @param {Call} call */
  #fail(call) {
    if (call !== this.#call) return;
    // At once, unless that might go round in a circle.
    if (call.replies > 1) {
      this.redial();
    } else {
      this.#hangUp();
      setTimeout(() => this.#call || document.hidden || this.redial(), PING_AGAIN);
    }
  }

  /** @param {Call} call */
  #greet(call) {
    this.#exchange(call, "/hello", { ...this.#page.hello(), chosen: this.#chosen }, (reply) => {
      call.greeted = true;
      this.#page.received(reply);
      this.#poll(call);
    });
  }

  /** @param {Call} call */
  #poll(call) {
    this.#sendNext(call);
    this.#exchange(call, "/poll", this.#page.polling(), (reply) => {
      if (reply.patches) this.#page.received(reply);
      this.#poll(call);
    });
  }

  /** @param {Call} call */
  #sendNext(call) {
    if (!call.greeted || call.sending || !this.pending) return;
    const [{ intent, stamp }] = this.#presses;
    call.sending = true;
    this.#exchange(call, "/intent", { ...intent, stamp }, (reply) => {
      call.sending = false;
      this.#presses.shift();
      // What was pressed meanwhile was meant for the screen that this intent has led to.
      // If anyone else has changed the position since, the host ignores it.
      for (const press of this.#presses) {
        if (press.stamp === stamp) press.stamp = reply.next_stamp ?? stamp;
      }
      this.#page.received(reply);
      this.#sendNext(call);
    });
  }

  /**
   * Replies are taken in the order in which the host sent them, since each patches the last.
   * @param {Call} call
   * @param {string} path
   * @param {object} fields
   * @param {(reply: Reply) => void} take
   */
  async #exchange(call, path, fields, take) {
    /** @type {Reply | Goodbye} */
    let reply;
    try {
      const from = { tab: this.#tab, call: call.number };
      reply = await this.#post(path, { ...fields, ...from }, call.requests, SILENCE);
    } catch (error) {
      if (error instanceof Refusal && HOPELESS.includes(error.status)) this.#presses = [];
      this.#fail(call);
      return;
    }
    if (call !== this.#call) return;
    if ("goodbye" in reply) {
      // Tabs that all called again would throw each other out for ever.
      this.resting = reply.goodbye === "replaced";
      this.#presses = [];
      this.#fail(call);
      this.#page.dismissed(reply);
      return;
    }
    call.early.set(reply.number, take.bind(null, reply));
    while (call.early.has(call.replies)) {
      const next = call.early.get(call.replies);
      call.early.delete(call.replies++);
      next?.();
    }
    // A browser repeats a request whose connection broke, and the first reply is then lost.
    const { number } = reply;
    if (call.early.has(number))
      setTimeout(() => call.early.has(number) && this.#fail(call), SILENCE);
  }

  /**
   * @param {string} path
   * @param {object} fields
   * @param {AbortController} requests
   * @param {number} patience
   */
  async #post(path, fields, requests, patience) {
    const timer = setTimeout(() => requests.abort(), patience);
    try {
      const body = JSON.stringify({ ...fields, token: this.#token });
      const response = await fetch(path, {
        ...PLAIN,
        method: "POST",
        body,
        signal: requests.signal,
      });
      if (!response.ok) throw new Refusal(response.status);
      return await response.json();
    } finally {
      clearTimeout(timer);
    }
  }
}

class Refusal extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`The host answered ${status}.`);
    this.status = status;
  }
}

/**
 * Whether the host answers. A request on a dead connection only hangs, so while these do, more
 * follow, until the browser has none left to reuse and opens a new one.
 * @param {AbortSignal} hungUp
 */
async function ping(hungUp) {
  const pings = new AbortController();
  hungUp.addEventListener("abort", () => pings.abort());
  const ask = async () => (await fetch("/ping", { ...PLAIN, signal: pings.signal })).json();
  const answers = [];
  /** @type {boolean | undefined} */
  let reached;
  while (reached === undefined && answers.length < CONNECTIONS) {
    answers.push(ask(), ask());
    const answered = Promise.any(answers).then(Boolean, () => false);
    const patience = answers.length < CONNECTIONS ? NEXT_PING : PINGS_LAST;
    reached = await Promise.race([answered, new Promise((done) => setTimeout(done, patience))]);
  }
  pings.abort();
  return Boolean(reached);
}

/** @param {number} length In bytes. */
export function randomHex(length) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
