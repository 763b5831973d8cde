// Draws the screens before a game: the form for joining, and the lobby.

import { app, intend, label, loadSetting, saveSetting } from "./app.js";
import { avatar } from "./art.js";
import { classes, h } from "./dom.js";
import { keepButton } from "./keep.js";
import { nightCard } from "./night.js";
import { profileButton } from "./profile.js";
import { rulesButton } from "./rules.js";
import { muteButton } from "./sound.js";
import { button, localOffer, selectText } from "./widgets.js";

/** @import {Attributes} from "./dom.js" */
/** @import {JoinScreen, Lobby} from "./types.js" */

/** @param {JoinScreen} join */
export function joinScreen(join) {
  return h(
    "div.centered.join",
    {},
    heading(join),
    h(
      "div.column",
      {},
      join.problem && h("p.problem", { id: "problem" }, join.problem),
      join.asks_name && form(join),
      join.claims.map(({ badge, offer }) =>
        button(".person", offer, {}, avatar(badge), h("span.name", {}, offer.caption)),
      ),
      join.withdraw && button("", join.withdraw),
    ),
  );
}

/** @param {Lobby} lobby */
export function lobbyScreen(lobby) {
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
    "div.centered.lobby",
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
      profileButton(),
      h("div.row", {}, rulesButton(), muteButton()),
      nightCard(lobby.night),
      lobby.last && keepButton(label("keepLast"), h("small", {}, lobby.last.verdict)),
      button(".plain", localOffer("leave", label("leave"))),
    ),
  );
}

/** @param {JoinScreen | Lobby} screen */
function heading({ heading, message }) {
  return h(
    "div.welcome",
    {},
    h("img.logo", { src: "/icon.svg", alt: "" }),
    // After the host's goodbye, "You're in" would be a promise that nobody keeps.
    h("h1", { id: "heading", tabindex: -1 }, app.goodbye ? "Dicetrip" : heading),
    !app.goodbye && h("p.quiet", {}, message),
  );
}

/** @param {JoinScreen} join */
function form(join) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    app.code = String(typed.get("code") ?? app.code);
    intend({ kind: "join", what: saveSetting("name", String(typed.get("name"))) });
  };
  /** @type {(name: string, attributes: Attributes) => import("./dom.js").VNode} */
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
        onfocus: selectText,
        "aria-describedby": join.problem ? "problem" : null,
        ...attributes,
      }),
    );
  return h(
    "form.column",
    { onsubmit },
    join.asks_code &&
      field("code", {
        value: app.code,
        maxlength: 12,
        autocomplete: "off",
        autocapitalize: "characters",
      }),
    field("name", {
      value: loadSetting("name"),
      maxlength: join.longest_name,
      autocomplete: "given-name",
      autocapitalize: "words",
      enterkeyhint: "go",
      // The keyboard would cover the seats that can be taken back.
      autofocus: loadSetting("name") || join.asks_code || join.claims.length ? null : "",
    }),
    h("button.primary", { class: classes({ pending: app.pending }) }, label("join")),
  );
}
