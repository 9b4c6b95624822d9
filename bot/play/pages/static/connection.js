/** The socket to the server. After any break it connects again, and is sent the present state. */

/** @import { Clock, Frame, Message, Question, State } from "./state.js" */

/**
 * @typedef {object} News Any part may be missing.
 * @property {State} [state]
 * @property {Frame[]} [frames]
 * @property {boolean} [answer] It ends the wait for the last action.
 * @property {string} [refusal]
 * @property {Question} [ask]
 * @property {?Clock} [clock]
 * @property {boolean} [waiting] Whether another match waits for the player.
 * @property {string} [stored] What the player is told of their line. Empty if they have none.
 * @property {string} [turnedAway] Why there is no room for this board.
 * @property {string} [release] Of the page's files.
 */

const PULSE = 20_000;
const PATIENCE = 8_000;

export class Connection {
  /** @type {?WebSocket} */
  #socket = null;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} path
   * @param {(news: News) => void} receive
   * @param {(connected: boolean) => void} changed
   */
  constructor(path, receive, changed) {
    this.url = new URL(path, location.href.replace(/^http/, "ws"));
    this.receive = receive;
    this.changed = changed;
    this.#open();
    setInterval(() => this.pulse(), PULSE);
    const wake = () => (this.#socket ? this.pulse() : this.#reopen());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  /** @param {Message} message */
  send(message) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(message));
    return open;
  }

  /** Says whether the player is looking. Silence in return means that the line is dead. */
  pulse() {
    if (this.send({ do: "look", looking: !document.hidden })) this.#expect();
  }

  #expect() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), PATIENCE);
  }

  /** Asks for the page first, as Firefox delays a socket by up to 60 s after failed ones. */
  async #reopen() {
    clearTimeout(this.#timer);
    const request = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(location.href, request).catch(() => null);
    if (this.#socket) return;
    if (response?.ok) this.#open();
    else this.#lost();
  }

  #open() {
    this.#socket = new WebSocket(this.url);
    this.#expect();
    this.#socket.onclose = () => this.#lost();
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      const news = JSON.parse(data);
      if (news.state) {
        this.#failures = 0;
        this.changed(true);
      }
      this.receive(news);
    };
  }

  #lost() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.changed(false);
    // At random, or after a restart every page would come at once.
    const delay = Math.min(250 * 2 ** this.#failures++, 4000) * (0.5 + Math.random());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reopen(), delay);
  }
}
