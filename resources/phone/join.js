// Draws the screens before a game: the form for joining, and the lobby.

import { app, FEW, intend, label, loadSetting, saveSetting } from "./app.js";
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
  const asking = join.asks_name && form(join);
  const unlisted = asking && h("details", {}, h("summary", {}, label("unlisted")), asking);
  const claims = join.claims.map(({ badge, offer }) =>
    button(".person", offer, {}, avatar(badge), h("span.name", {}, offer.caption)),
  );
  return h(
    "div.centered.join",
    { class: classes({ listing: join.names.length > 0 }) },
    heading(join),
    h(
      "div.column",
      {},
      join.problem && h("p.problem", { id: "problem" }, join.problem),
      join.names.length ? [claims, names(join), unlisted] : [asking, claims],
      join.withdraw && button("", join.withdraw),
    ),
  );
}

/** @param {JoinScreen} join */
function names({ names }) {
  const items = names.map(({ badge, offer, taken }) => {
    const onclick = () => {
      intend(offer.intent);
      // A refusal is shown above the list.
      document.querySelector("#heading")?.scrollIntoView();
    };
    const face = [avatar(badge), h("bdi.name", {}, badge.name)];
    const note = taken && h("small.quiet", {}, label("taken"));
    const attributes = { onclick, class: classes({ taken }) };
    return h("li", { key: badge.name }, button(".person", offer, attributes, face, note));
  });
  return h("ul.names", { key: "names", "aria-label": label("players") }, items);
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
  const list = h("ul.people", { "aria-label": label("players") }, people);
  // A long list goes last, where it pushes no button out of sight as it grows.
  const crowd = people.length > FEW;
  return h(
    "div.centered.lobby",
    {},
    heading(lobby),
    h(
      "div.column",
      {},
      lobby.not_me && button("", lobby.not_me),
      h(
        "section.card",
        {},
        h("h2", {}, lobby.game),
        lobby.options && h("p.quiet", {}, lobby.options),
        !crowd && list,
      ),
      profileButton(),
      h("div.row", {}, rulesButton(), muteButton()),
      nightCard(lobby.night),
      lobby.last && keepButton(label("keepLast"), h("small", {}, lobby.last.verdict)),
      !lobby.not_me && button(".plain", localOffer("leave", label("leave"))),
      crowd && h("section.card", {}, list),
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
      autofocus:
        loadSetting("name") || join.asks_code || join.claims.length || join.names.length
          ? null
          : "",
    }),
    h("button.primary", { class: classes({ pending: app.pending }) }, label("join")),
  );
}
