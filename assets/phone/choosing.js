// Walks a tree of choices to one of its leaves. It knows trees and sets, and no game.

import { button, fitted, make, picture } from "./dom.js";

/** @import {Option, Words} from "./types.js" */

const MOST_AS_BUTTONS = 3;

/**
 * @param {Option} option
 * @param {() => void} onTap
 * @param {string} [classes]
 */
export function optionButton(option, onTap, classes = "go") {
  const label = classes === "pick" ? fitted(option.label) : make("span", "", option.label);
  const element = button(`plate ${classes}`, onTap, picture(option.picture), label);
  element.dataset.option = option.id;
  return element;
}

/**
 * @param {Option[]} options
 * @param {(option: Option) => void} onTap
 */
export function optionList(options, onTap) {
  const many = options.length > MOST_AS_BUTTONS;
  const buttons = options.map((one) => optionButton(one, () => onTap(one), many ? "pick" : "go"));
  return make("div", many ? "picks" : "answers", ...buttons);
}

/**
 * @param {Option} first
 * @param {Words} words
 * @param {(path: string[]) => void} answer
 */
export function chooser(first, words, answer) {
  const box = make("div", "chooser");

  /** @param {Option[]} path */
  function ask(path) {
    const here = path.at(-1) ?? first;
    const ids = path.map((step) => step.id);
    if (!here.fork || !here.further) {
      answer(ids);
      return;
    }
    const back = () => ask(path.slice(0, -1));
    box.replaceChildren(
      make(
        "h3",
        "",
        path.length > 1 && button("plate small", back, picture("common/icon-back"), words.back),
        here.fork.title,
      ),
      here.fork.any_order
        ? setPicker(here.further, words, (rest) => answer([...ids, ...rest]))
        : optionList(here.further, (next) => ask([...path, next])),
    );
    if (box.isConnected) box.querySelector("button")?.focus();
  }

  if (first.further) ask([first]);
  else box.append(optionList([first], () => answer([first.id])));
  return box;
}

/**
 * Each set stands in the tree once, in one order. Here its parts are ticked in any.
 * @param {Option[]} options
 * @param {Words} words
 * @param {(path: string[]) => void} answer
 */
function setPicker(options, words, answer) {
  const sets = pathsOf(options);
  /** @type {Map<string, Option>} twins apart */
  const parts = new Map();
  for (const set of sets) {
    set.forEach((part, place) => {
      parts.set(`${part.id} ${count(set.slice(0, place), part)}`, part);
    });
  }
  const ticks = [...parts]
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([, part]) => {
      const on = sets.length === 1; // there is nothing to choose
      const tick = { part, on, element: optionButton(part, () => toggle(), "pick") };
      const toggle = () => {
        tick.on = !tick.on;
        refresh();
      };
      return tick;
    });
  const picked = () => ticks.filter((tick) => tick.on).map((tick) => tick.part);
  /** @param {Option[]} some */
  const setsWith = (some) =>
    sets.filter((set) => some.every((part) => count(some, part) <= count(set, part)));
  const whole = () => setsWith(picked()).find((set) => set.length === picked().length);
  const finish = () => answer(whole()?.map((part) => part.id) ?? []);
  const done = button("plate go finish", finish, picture("common/icon-tick"), words.done);
  const tally = make("small", "tally");
  tally.setAttribute("aria-live", "polite");

  function refresh() {
    for (const tick of ticks) {
      tick.element.setAttribute("aria-pressed", String(tick.on));
      tick.element.disabled = !tick.on && setsWith([...picked(), tick.part]).length === 0;
    }
    tally.textContent = `${picked().length} / ${setsWith(picked())[0]?.length}`;
    done.disabled = !whole();
  }

  refresh();
  const picks = make("div", "picks", ...ticks.map((tick) => tick.element));
  return make("div", "set", tally, picks, done);
}

/**
 * @param {Option[]} options
 * @returns {Option[][]}
 */
function pathsOf(options) {
  return options.flatMap((option) =>
    option.further ? pathsOf(option.further).map((rest) => [option, ...rest]) : [[option]],
  );
}

/**
 * @param {Option[]} among
 * @param {Option} part
 */
function count(among, part) {
  return among.filter((one) => one.id === part.id).length;
}
