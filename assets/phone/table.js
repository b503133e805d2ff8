// A seated player's page: the prompt, the shelves, her hand and the bar.

import { card, coin, row, spoken } from "./cards.js";
import { optionButton } from "./choosing.js";
import { button, byId, fill, labelled, make, picture, say } from "./dom.js";
import { closeUp, noticeBoard } from "./panels.js";

/** @import {Line} from "./line.js" */
/** @import {Asked, Option, Playing, Tile, Words} from "./types.js" */

const MOST_WITH_NAMES = 4;

export class Table {
  /**
   * @param {Line} line
   * @param {Playing} playing
   * @param {Words} words
   */
  constructor(line, playing, words) {
    this.line = line;
    this.playing = playing;
    this.words = words;
    this.paused = false;
    /** @type {string | null} the id of the tile that is enlarged */
    this.opened = null;
    /** Whether an answer is on its way, so that a second tap counts for nothing. */
    this.sent = false;
    addEventListener("keydown", (event) => event.key === "Escape" && this.open(null));
  }

  /**
   * @param {Playing} playing
   * @param {Words} words
   * @param {boolean} paused
   */
  show(playing, words, paused) {
    const [before, now] = [this.playing.display, playing.display];
    const called = playing.asked && !this.playing.asked && now.notice;
    const begins = now.actions.length > 0 && before.actions.length === 0;
    if ((called || begins) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (called || now.notice?.title !== before.notice?.title) this.opened = null;
    const hinted = playing.asked?.hinted !== this.playing.asked?.hinted && playing.asked?.hinted;
    Object.assign(this, { playing, words, paused, sent: false });
    if (hinted) this.opened = null;
    this.draw();
    if (hinted) document.querySelector(".hinted")?.scrollIntoView({ block: "center" });
    const completed = now.actions.length > 0 && completedBetween(before, now);
    if (completed) {
      const selector = `#shelves [data-tile="${CSS.escape(completed.id)}"]`;
      document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string | null} id */
  open(id) {
    const before = this.opened;
    this.opened = id === before ? null : id;
    this.draw();
    const wanted = this.opened ? ".close-up" : `[data-tile="${CSS.escape(before ?? "")}"]`;
    const element = document.querySelector(wanted);
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  }

  /** @param {string[]} path */
  answer(path) {
    if (!this.asked) return;
    this.sent = this.line.send({ type: "answer", question: this.asked.number, path });
    this.open(null);
  }

  get asked() {
    return this.sent ? null : this.playing.asked;
  }

  get tiles() {
    const { hand, shelves, deck } = this.playing.display;
    return [...hand, ...(deck ? [deck] : []), ...shelves.flatMap((shelf) => shelf.tiles)];
  }

  /** The options that no tile stands for, such as ending the turn. */
  get loose() {
    const ids = new Set(this.tiles.map((tile) => tile.id));
    return this.asked?.options.filter((option) => !ids.has(option.id)) ?? [];
  }

  draw() {
    const { words, asked } = this;
    const { display, news } = this.playing;
    const table = byId("table");
    table.classList.toggle("turn", display.actions.length > 0 && !this.paused);
    table.dataset.question = asked ? String(asked.number) : "";
    fill(byId("portrait"), [display.portrait], (name) => picture(name));
    fill(byId("score"), [display.score], (n) => labelled(coin(n), `${words.points}: ${n}`));
    const prompt = (this.paused && words.paused) || asked?.hint || display.prompt;
    say(byId("prompt"), prompt);
    byId("prompt").className = prompt.length > 44 ? "long" : "";
    say(byId("news"), news);
    this.drawShelves();
    this.drawHand();
    this.drawPanel();
    this.drawBar(asked);
    this.markTiles();
  }

  drawShelves() {
    const { shelves, deck } = this.playing.display;
    fill(byId("deck"), deck ? [deck] : [], (tile) => card(tile, () => this.open(tile.id)));
    const outline = shelves.map(({ title, shape }) => ({ title, shape }));
    fill(byId("shelves"), outline, ({ title, shape }) =>
      make("section", "shelf", make("h2", "", title), make("div", shape)),
    );
    shelves.forEach(({ shape, tiles }, place) => {
      const board = byId("shelves").children[place]?.lastElementChild;
      const draw = shape === "rows" ? row : card;
      if (board instanceof HTMLElement) {
        fill(board, tiles, (tile) => draw(tile, () => this.open(tile.id)));
      }
    });
  }

  drawHand() {
    const [hand, tiles] = [byId("hand"), this.playing.display.hand];
    hand.setAttribute("aria-label", this.words.hand ?? "");
    hand.classList.toggle("crowded", tiles.length > MOST_WITH_NAMES);
    fill(hand, tiles.length ? tiles : [null], (tile) =>
      tile ? card(tile, () => this.open(tile.id)) : make("p", "", this.words.empty),
    );
  }

  drawPanel() {
    const { words, opened, tiles } = this;
    const { display, answered } = this.playing;
    const hands = { answer: this.answer.bind(this), open: this.open.bind(this) };
    const option = this.asked?.options.find((one) => one.id === opened);
    const tile = tiles.find((one) => one.id === opened) ?? (option && tileOf(option));
    if (tile) {
      const helped = tile.helps.flatMap((id) => tiles.find((one) => one.id === id) ?? []);
      const build = () => closeUp(tile, option, helped, words, hands);
      fill(byId("over"), [{ tile, option, helped }], build);
    } else {
      this.opened = null;
      const [options, waiting] = [this.loose, answered ? (words.answered ?? "") : ""];
      const items = display.notice ? [{ notice: display.notice, options, waiting }] : [];
      fill(byId("over"), items, ({ notice }) => noticeBoard(notice, options, waiting, hands));
    }
    byId("shelves").inert = byId("deck").inert = byId("over").childElementCount > 0;
  }

  /** @param {Asked | null} asked */
  drawBar(asked) {
    const { words } = this;
    const { display, news } = this.playing;
    /** @type {[unknown, () => HTMLElement][]} */
    const parts = [];
    /**
     * @param {"undo" | "hint"} type
     * @param {string} icon
     * @param {boolean} can
     */
    const helper = (type, icon, can) => {
      const ask = () => this.asked && this.line.send({ type, question: this.asked.number });
      const element = labelled(
        button(`plate round ${type}`, ask, picture(icon)),
        words[type] ?? "",
      );
      element.disabled = !can;
      parts.push([[type, can], () => element]);
    };
    if (display.actions.length > 0 && !display.notice) {
      parts.push([display.actions, () => wrenches(display.actions, words)]);
      helper("undo", "common/icon-undo", Boolean(asked?.can_undo));
      helper("hint", "common/icon-question", Boolean(asked?.can_hint));
      for (const option of this.loose) {
        // With actions left, a slip of the finger would cost the turn. So it is asked again.
        const sure = !option.further && !display.actions.includes(true);
        const tap = () => (sure ? this.answer([option.id]) : this.open(option.id));
        parts.push([[option, sure], () => optionButton(option, tap, sure ? "go" : "")]);
      }
    } else {
      const told = news === display.prompt || display.notice?.mood === "party" ? "" : news;
      parts.push([told, () => make("p", "", told)]);
      if (asked?.can_hint) helper("hint", "common/icon-question", true);
    }
    const builders = new Map(parts);
    fill(byId("bar"), [...builders.keys()], (key) => builders.get(key)?.() ?? make("p", ""));
  }

  /** Apart from drawing them, so that a tile is not made anew at every question. */
  markTiles() {
    const playable = new Set(this.asked?.options.map((option) => option.id));
    for (const element of byId("table").querySelectorAll("button")) {
      const id = element.dataset.tile ?? element.dataset.option;
      const tile = this.tiles.find((one) => one.id === element.dataset.tile);
      element.classList.toggle("hinted", Boolean(id) && id === this.asked?.hinted);
      if (tile) {
        element.classList.toggle("playable", playable.has(tile.id));
        element.classList.toggle("opened", tile.id === this.opened);
        labelled(element, ...spoken(tile, this.words, playable.has(tile.id)));
      }
    }
  }
}

/**
 * A tile that lacked something before, and lacks nothing now.
 * @param {Playing["display"]} before
 * @param {Playing["display"]} now
 */
function completedBetween(before, now) {
  /** @param {Tile} tile */
  const lacks = (tile) => tile.tokens.some((one) => one.missing);
  const lacked = before.shelves.flatMap((shelf) => shelf.tiles).filter(lacks);
  const tiles = now.shelves.flatMap((shelf) => shelf.tiles);
  return tiles.find((tile) => !lacks(tile) && lacked.some((old) => old.id === tile.id));
}

/**
 * @param {boolean[]} actions
 * @param {Words} words
 */
function wrenches(actions, words) {
  const each = actions.map((left) => picture(`cheese-factory/action${left ? "" : "-spent"}`));
  const label = `${words.actions}: ${actions.filter(Boolean).length}`;
  return labelled(make("div", "wrenches", ...each), label);
}

/**
 * @param {Option} option
 * @returns {Tile}
 */
function tileOf({ id, label, picture }) {
  const blank = { text: "", note: "", copies: 1, points: null, price: null, secret: false };
  return { ...blank, id, name: label, picture, tint: "#fff0a3", tokens: [], helps: [] };
}
