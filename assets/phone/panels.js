// What lies over the shelves: one card enlarged, or a matter for the whole table. Neither ever
// covers the hand.

import { coin, price, row, spoken, tinted, token } from "./cards.js";
import { chooser, optionList } from "./choosing.js";
import { button, labelled, make, picture } from "./dom.js";

/** @import {Notice, Option, Tile, Words} from "./types.js" */

const ARMING_MS = 500;

/**
 * @typedef {object} Hands what a panel can set off
 * @property {(path: string[]) => void} answer
 * @property {(id: string | null) => void} open
 */

/**
 * @param {Tile} tile
 * @param {Option | undefined} option
 * @param {Tile[]} helped
 * @param {Words} words
 * @param {Hands} hands
 */
export function closeUp(tile, option, helped, words, hands) {
  const tags = [
    tile.points !== null && labelled(coin(tile.points), `${words.points}: ${tile.points}`),
    tile.price !== null && labelled(price(tile.price), `${words.price}: ${tile.price}`),
    tile.note && make("small", "", tile.note),
  ];
  const close = button("plate round", () => hands.open(null), picture("common/icon-close"));
  const recipes = helped.map((one) =>
    labelled(
      row(one, () => hands.open(one.id)),
      ...spoken(one, words, false),
    ),
  );
  const head = make(
    "header",
    "",
    picture(tile.picture, "art"),
    make("div", "", make("h2", "", tile.name), make("div", "tags", ...tags)),
    labelled(close, words.close ?? ""),
  );
  const body = make(
    "div",
    "body",
    tile.tokens.length > 0 && make("div", "tokens", ...tile.tokens.map(token)),
    option && chooser(option, words, hands.answer),
    tile.text && make("p", "", tile.text),
    recipes.length > 0 && make("div", "rows", make("h3", "", words.helps), ...recipes),
  );
  const panel = tinted(make("section", "close-up", head, body), tile.tint);
  panel.setAttribute("role", "dialog");
  panel.setAttribute("aria-label", tile.name);
  panel.tabIndex = -1;
  return panel;
}

/**
 * @param {Notice} notice
 * @param {Option[]} options
 * @param {string} waiting said in the place of the options
 * @param {Hands} hands
 */
export function noticeBoard(notice, options, waiting, hands) {
  const answers = optionList(options, (option) => hands.answer([option.id]));
  // It comes unasked, so it must not catch a finger that was on its way to something else.
  answers.inert = true;
  setTimeout(() => {
    answers.inert = false;
  }, ARMING_MS);
  return make(
    "section",
    `notice ${notice.mood}`,
    make("div", "pictures", ...notice.pictures.map((name) => picture(name))),
    make("h2", "", waiting || notice.title),
    !waiting && answers,
    !waiting && notice.text && make("p", "", notice.text),
  );
}
