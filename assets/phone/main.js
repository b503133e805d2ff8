// Shows whatever the table sent last. The page holds no rules and no words of its own.

import { button, byId, fill, make, picture } from "./dom.js";
import { Line } from "./line.js";
import { showLobby } from "./lobby.js";
import { Table } from "./table.js";

/** @import {Status} from "./line.js" */
/** @import {Screen, Words} from "./types.js" */

/** @type {Words} */
let words = {};
/** @type {Table | null} */
let table = null;
// Fetched now, since it is wanted just when nothing can be fetched.
const asleep = picture("common/phone-asleep");
const line = new Line(show, showStatus);

/** @param {Screen} screen */
function show(screen) {
  words = screen.words;
  document.documentElement.lang = screen.language;
  byId("lobby").hidden = Boolean(screen.playing);
  byId("table").hidden = !screen.playing;
  if (screen.playing) {
    table ??= new Table(line, screen.playing, words);
    table.show(screen.playing, words, screen.paused);
  } else {
    showLobby(byId("lobby"), screen, line);
  }
}

/** @param {Status} status */
function showStatus(status) {
  const lost = status === "lost";
  byId("table").inert = byId("lobby").inert = status !== "open";
  fill(byId("offline"), status === "open" ? [] : [status], () =>
    make(
      "section",
      "panel",
      asleep,
      make(
        "div",
        "rest",
        make("h1", "", lost ? words.offline : words.replaced),
        lost
          ? make("p", "", words["offline-help"])
          : button("plate go", () => line.connect(), words.here),
      ),
    ),
  );
}

line.start();
