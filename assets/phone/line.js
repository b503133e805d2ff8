// The connection to the table, which finds its way back after sleep, a reload or a restart.

/** @import {Message, Screen} from "./types.js" */

const REPLACED = 4000;
const PING_MS = 2500;
const SILENCE_MS = 6000;
const RETRY_MS = [200, 500, 1000, 1500];

/** @typedef {"open" | "lost" | "replaced"} Status */

/** Keeps a text across reloads. A browser may refuse that; it then lasts as long as the page. */
class Kept {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.value = "";
    try {
      this.value = localStorage.getItem(name) ?? "";
    } catch {}
  }

  /** @param {string} value */
  set(value) {
    this.value = value;
    try {
      localStorage.setItem(this.name, value);
    } catch {}
  }
}

export class Line {
  /**
   * @param {(screen: Screen) => void} onScreen
   * @param {(status: Status) => void} onStatus
   */
  constructor(onScreen, onStatus) {
    this.onScreen = onScreen;
    this.onStatus = onStatus;
    this.key = new Kept("key");
    this.code = new Kept("code");
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heardAt = 0;
    this.failures = 0;
    this.retry = 0;
    /** Whether it waits for the player, and not for the table. */
    this.resting = false;
    setInterval(() => this.check(), PING_MS);
    addEventListener("online", () => this.check());
    addEventListener("hashchange", () => this.start());
    document.addEventListener("visibilitychange", () => this.check());
  }

  start() {
    const code = location.hash.slice(1);
    history.replaceState(null, "", "/");
    this.join(code || this.code.value);
  }

  /** @param {string} code */
  join(code) {
    this.code.set(code.replace(/\D/g, "").slice(0, 20));
    this.connect();
  }

  /** @param {Message} message */
  send(message) {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  connect() {
    this.drop();
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.socket = socket;
    this.resting = false;
    this.heardAt = Date.now();
    socket.onopen = () => this.send({ type: "hello", key: this.key.value, code: this.code.value });
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = (event) => this.closed(event.code);
  }

  /** @param {Screen | null} screen null only says that the table is still there */
  hear(screen) {
    this.heardAt = Date.now();
    if (!screen) return;
    if (screen.key) this.key.set(screen.key);
    if (screen.key || screen.step === "wrong-code") this.code.set("");
    // A key that opens nothing just now may do so again, once its game is continued.
    const hoping = screen.step === "wait" || (screen.step === "code" && this.key.value !== "");
    this.resting = !hoping && ["code", "wrong-code", "too-many"].includes(screen.step);
    this.failures = hoping ? RETRY_MS.length : 0;
    this.onStatus("open");
    this.onScreen(screen);
  }

  /** @param {number} why */
  closed(why) {
    this.drop();
    if (why === REPLACED) {
      this.resting = true;
      this.onStatus("replaced");
    } else if (!this.resting) {
      if (why !== 1000) this.onStatus("lost");
      const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
      this.retry = setTimeout(() => this.connect(), wait);
    }
  }

  /** After sleep a socket can look open long after the table has given it up. */
  check() {
    if (document.hidden || !this.socket || this.resting) return;
    if (Date.now() - this.heardAt < SILENCE_MS) {
      this.send({ type: "ping" });
    } else {
      this.onStatus("lost");
      this.connect();
    }
  }

  drop() {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
  }
}
