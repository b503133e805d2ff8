// How a tile looks: as a card, as a recipe's row, and the small marks on both.

import { button, fitted, labelled, make, picture } from "./dom.js";

/** @import {Tile, Token, Words} from "./types.js" */

/** @param {number} points */
export function coin(points) {
  return make("span", "coin", String(points));
}

/** @param {number} cost */
export function price(cost) {
  return make("span", "price", picture("cheese-factory/wrench"), String(cost));
}

/**
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {string} tint
 */
export function tinted(element, tint) {
  element.style.setProperty("--tint", tint);
  return element;
}

/** @param {Token} one */
export function token(one) {
  const mark = one.mark && picture(one.mark, "mark");
  const disc = make("span", one.missing ? "token missing" : "token", picture(one.picture), mark);
  disc.classList.toggle("bare", !one.tint);
  return labelled(tinted(disc, one.tint), one.label);
}

/**
 * @param {Tile} tile
 * @param {Words} words
 * @param {boolean} playable
 */
export function spoken(tile, words, playable) {
  return [
    tile.copies > 1 ? `${tile.copies} × ${tile.name}` : tile.name,
    playable && (words.playable ?? ""),
    tile.note,
    tile.points !== null && `${words.points}: ${tile.points}`,
    tile.price !== null && `${words.price}: ${tile.price}`,
    ...tile.tokens.map((one) => one.label),
  ];
}

/**
 * @param {Tile} tile
 * @param {() => void} onTap
 */
export function card(tile, onTap) {
  const pips = tile.tokens.map((one) => make("i", one.missing ? "" : "had"));
  const gives = tile.tokens.map(token);
  return face("card", tile, onTap, [
    picture(tile.picture, "art"),
    tile.secret ? make("span", "pips", ...pips) : fitted(tile.name),
    !tile.secret && gives.length > 0 && make("span", "gives", ...gives),
    !tile.secret && tile.price !== null && price(tile.price),
    tile.copies > 1 && make("span", "copies", `×${tile.copies}`),
    tile.price !== null && tile.helps.length > 0 && picture("common/star", "useful"),
  ]);
}

/**
 * @param {Tile} tile
 * @param {() => void} onTap
 */
export function row(tile, onTap) {
  return face("row", tile, onTap, [
    make("span", "niche", picture(tile.picture, "art")),
    make("span", "heading", make("span", "name", tile.name), make("small", "", tile.note)),
    make("span", "tokens", ...tile.tokens.map(token)),
    tile.points !== null && coin(tile.points),
  ]);
}

/**
 * @param {string} shape
 * @param {Tile} tile
 * @param {() => void} onTap
 * @param {import("./dom.js").Child[]} parts
 */
function face(shape, tile, onTap, parts) {
  const element = tinted(button(`tile ${shape}`, onTap, ...parts), tile.tint);
  element.classList.toggle("secret", tile.secret);
  element.dataset.tile = tile.id;
  return element;
}
