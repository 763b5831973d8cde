// Draws a game's end: the standings, a sheet to keep, and another game.

import { label } from "./app.js";
import { avatar, icon } from "./art.js";
import { dealRow } from "./deal.js";
import { classes, h } from "./dom.js";
import { keepButton } from "./keep.js";
import { nightCard } from "./night.js";
import { profileButton } from "./profile.js";
import { button, localOffer, toggle } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {Ending, Offer, Par, Play, Player} from "./types.js" */

/**
 * @param {Play} play
 * @param {Ending} ending
 * @param {{picture?: Child, looks?: Offer[], more?: Child}} game What the game adds.
 */
export function ending({ night, notice, par, you }, ending, { picture, looks, more }) {
  const rows = ending.standings.map((player) => {
    const look = looks?.[player.seat];
    const face = playerFace(player);
    const row = look
      ? toggle(".person", look, {}, face, icon("map"))
      : h("div.person", { class: classes({ chosen: player.seat === you }) }, face);
    return h("li", {}, row);
  });
  // A class sees only its podium, so the way back to one's own map is on one's own place.
  const place = ending.own_place && h("b.name", {}, ending.own_place);
  const ownPlace =
    place && looks && toggle(".person.own-place", looks[you], {}, place, icon("map"));
  const won = rows.length > 1 && ending.standings.some((p) => p.seat === you && p.place === 1);
  // Explaining a tie can take so many lines that a map would have no room.
  const why = h("p.why", {}, ending.explanation);
  const again = button(ending.again.chosen ? ".wide" : ".primary", ending.again);
  return h(
    "div.game.ending",
    { class: classes({ pictured: picture }) },
    h(
      "div.verdict",
      {},
      avatar(ending.standings[0].badge),
      h(
        "div.prompt-text",
        {},
        h("h1", { id: "heading", tabindex: -1 }, ending.verdict),
        !picture && why,
      ),
    ),
    won && confetti(),
    picture,
    h(
      "div.scrollable.results",
      { tabindex: 0, role: "group", "aria-label": label("standings") },
      ownPlace,
      ownPlace && par && parCard(par),
      h("ol.people", {}, rows),
      !ownPlace && par && parCard(par),
      picture && why,
      ending.footnote && h("p.quiet.footnote", {}, ending.footnote),
      more,
      nightCard(night),
      ending.deal && dealRow(ending.deal),
      profileButton(),
      button(".plain", localOffer("leave", label("leave"))),
    ),
    h(
      "div.foot",
      {},
      notice && h("p.notice", {}, notice),
      h("div.actions", {}, keepButton(label("keep")), again),
    ),
  );
}

/** @param {Par} par It has no rungs until the bots have played. */
function parCard({ rungs, remark }) {
  const ladder = rungs.map(({ title, score, reached, spoken }) =>
    h(
      "li",
      { class: classes({ chosen: reached }) },
      h("span.visually-hidden", {}, spoken),
      h("span", { "aria-hidden": true }, h("small", {}, reached && "✓ ", title), h("b", {}, score)),
    ),
  );
  return h("div.card.par", {}, h("h2", {}, label("par")), h("ul", {}, ladder), h("p", {}, remark));
}

function confetti() {
  const colors = ["orange", "blue", "green", "yellow", "red", "purple"];
  const scraps = Array.from({ length: 32 }, (_, n) =>
    h("i", {
      class: colors[n % colors.length],
      "--across": n / 32,
      "--luck": ((n * 13) % 32) / 32,
    }),
  );
  return h("div.confetti", {}, scraps);
}

/** @param {Player<unknown>} player */
export function playerFace(player) {
  return [
    avatar(player.badge),
    h("bdi.name", {}, player.name),
    h(
      "span.standing",
      {},
      player.summary,
      player.head_start && h("small", {}, player.head_start),
      player.status && h("small", {}, player.status),
    ),
  ];
}
