// The messages of game/phones/messages.py and display.py. Only the type checker reads this.

/**
 * @typedef {{label: string, picture: string, tint: string, mark: string, missing: boolean}} Token
 *
 * @typedef {object} Tile
 * @property {string} id
 * @property {string} name
 * @property {string} picture
 * @property {string} tint
 * @property {string} text
 * @property {string} note
 * @property {number} copies
 * @property {number | null} points
 * @property {number | null} price
 * @property {Token[]} tokens
 * @property {string[]} helps
 * @property {boolean} secret
 *
 * @typedef {{title: string, shape: "rows" | "cards", tiles: Tile[]}} Shelf
 * @typedef {{pictures: string[], title: string, text: string, mood: string}} Notice
 *
 * @typedef {object} Display
 * @property {string} portrait
 * @property {number} score
 * @property {boolean[]} actions
 * @property {string} prompt
 * @property {Tile[]} hand
 * @property {Shelf[]} shelves
 * @property {Tile | null} deck
 * @property {Notice | null} notice
 *
 * @typedef {{title: string, any_order: boolean}} Fork
 * @typedef {{id: string, label: string, picture: string, fork?: Fork, further?: Option[]}} Option
 *
 * @typedef {object} Asked
 * @property {number} number
 * @property {Option[]} options
 * @property {boolean} can_undo
 * @property {boolean} can_hint
 * @property {string} hint
 * @property {string} hinted
 *
 * @typedef {{display: Display, asked: Asked | null, answered: boolean, news: string}} Playing
 * @typedef {{seat: number, name: string, picture: string, free: boolean}} Chair
 * @typedef {Record<string, string>} Words
 *
 * @typedef {object} Screen
 * @property {"code" | "wrong-code" | "too-many" | "closed" | "wait" | "seats" | "confirm" | "seated"} step
 * @property {string} language
 * @property {Words} words
 * @property {Chair[]} chairs
 * @property {Chair | null} own
 * @property {string} key
 * @property {Playing | null} playing
 * @property {boolean} paused
 *
 * @typedef {{type: "hello", key: string, code: string}
 *   | {type: "sit", seat: number | null}
 *   | {type: "answer", question: number, path: string[]}
 *   | {type: "undo" | "hint", question: number}
 *   | {type: "ping"}} Message
 */

export {};
