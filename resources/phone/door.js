// Before a game: joining, and waiting for the start.

import { app, intend, label, recall, remember } from "./app.js";
import { avatar } from "./art.js";
import { classes, h } from "./dom.js";
import { keepButton } from "./keep.js";
import { nightCard } from "./night.js";
import { always, button } from "./parts.js";
import { rulesButton } from "./rules.js";
import { muteButton } from "./sound.js";
import { wardrobeButton } from "./wardrobe.js";

/** @import {Attributes} from "./dom.js" */
/** @import {Door, Lobby} from "./types.js" */

/** @param {Door} door */
export function door(door) {
  return h(
    "div.hall.door",
    {},
    heading(door),
    h(
      "div.column",
      {},
      door.problem && h("p.problem", { id: "problem" }, door.problem),
      door.asks_name && form(door),
      door.claims.map(({ badge, offer }) =>
        button(".person", offer, {}, avatar(badge), h("span.name", {}, offer.caption)),
      ),
      door.withdraw && button("", door.withdraw),
    ),
  );
}

/** @param {Lobby} lobby */
export function lobby(lobby) {
  const people = lobby.people.map(({ badge, note, you }) =>
    h(
      "li.person",
      { key: badge.name, class: classes({ chosen: you }) },
      avatar(badge),
      h("bdi.name", {}, badge.name),
      h("span.quiet", {}, note),
    ),
  );
  return h(
    "div.hall.lobby",
    {},
    heading(lobby),
    h(
      "div.column",
      {},
      h(
        "section.card",
        {},
        h("h2", {}, lobby.game),
        lobby.options && h("p.quiet", {}, lobby.options),
        h("ul.people", { "aria-label": label("players") }, people),
      ),
      wardrobeButton(),
      h("div.row", {}, rulesButton(), muteButton()),
      nightCard(lobby.night),
      lobby.last && keepButton(label("keepLast"), h("small", {}, lobby.last.verdict)),
      button(".plain", always("leave", label("leave"))),
    ),
  );
}

/** @param {Door | Lobby} screen */
function heading({ heading, message }) {
  return h(
    "div.welcome",
    {},
    h("img.logo", { src: "/icon.svg", alt: "" }),
    h("h1", { id: "heading", tabindex: -1 }, heading),
    h("p.quiet", {}, message),
  );
}

/** @param {Door} door */
function form(door) {
  /** @param {Event} event */
  const join = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    app.code = String(typed.get("code") ?? app.code);
    intend({ kind: "join", what: remember("name", String(typed.get("name"))) });
  };
  /** @type {(name: string, attributes: Attributes) => import("./dom.js").Part} */
  const field = (name, attributes) =>
    h(
      "label",
      { key: name },
      label(name),
      h("input", {
        name,
        required: "",
        spellcheck: false,
        autocorrect: "off",
        "aria-describedby": door.problem ? "problem" : null,
        ...attributes,
      }),
    );
  return h(
    "form.column",
    { onsubmit: join },
    door.asks_code &&
      field("code", {
        value: app.code,
        maxlength: 12,
        autocomplete: "off",
        autocapitalize: "characters",
      }),
    field("name", {
      value: recall("name"),
      maxlength: door.longest_name,
      autocomplete: "given-name",
      autocapitalize: "words",
      enterkeyhint: "go",
      // The keyboard would cover the seats that can be taken back.
      autofocus: recall("name") || door.asks_code || door.claims.length ? null : "",
    }),
    h("button.primary", { class: classes({ pending: app.pending }) }, label("join")),
  );
}
