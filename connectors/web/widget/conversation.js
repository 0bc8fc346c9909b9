// One conversation's traffic: sends in order, follows the replies from a cursor, and survives outages.
import { Kept, newId } from "./memory.js";

const PAGE_OF_TURNS = 100;
const MAX_PAUSE_MS = 8000;
const FINAL_STATUSES = [400, 401, 403, 413];

/** `view` is told `turn(exchange, isNew)`, `activity(activity)`, `cleared(hasEarlier)` and `changed()`. */
export class Conversation {
  /** Messages with no reply yet. `status` is "sending", "waiting", or the label that says what went wrong. */
  open = [];
  offline = false;
  #cursor = null;
  #replayedTo = 0;
  #depth = PAGE_OF_TURNS;
  #connection = null;
  #attended = false;
  #closed = false;
  #flushing = false;
  #failures = 0;
  #pause;
  #unsent;

  constructor(server, memory, wording, view) {
    Object.assign(this, { server, memory, wording, view, id: memory.state.current });
    this.#unsent = new Kept("sessionStorage", `parlour unsent ${server.address}`);
    const unsent = this.#unsent.read();
    if (unsent?.conversation === this.id) this.open = unsent.messages.map((m) => ({ ...m, status: "not_sent" }));
  }

  get waiting() {
    return this.open.some(({ status }) => status === "waiting");
  }

  /** A stream is held only while somebody looks or a reply is due: a browser has six connections to a host. */
  attend(attended = this.#attended) {
    this.#attended = attended;
    const wanted = !this.#closed && this.id && this.memory.state.token && (attended || this.waiting);
    if (!wanted) this.#disconnect();
    else if (!this.#connection) this.#follow();
  }

  close() {
    this.#closed = true;
    this.#disconnect();
  }

  showEarlier() {
    this.#depth = this.#cursor - this.#replayedTo + this.#depth + PAGE_OF_TURNS;
    this.#cursor = null;
    this.#disconnect();
    this.attend();
  }

  send(text, file) {
    if (!this.id) this.memory.begin((this.id = newId()));
    this.memory.name(this.id, text);
    this.open = this.open.filter(({ status }) => status !== "refused");
    this.open.push({ id: newId(), text, language: this.wording.appearance.speaks, files: file ? [file] : [], status: "sending" });
    this.flush();
  }

  /** Sends all that is unsent, oldest first. The server knows a repeat by its id. */
  async flush() {
    for (const message of this.#undelivered()) message.status = "sending";
    this.#changed();
    if (this.#flushing) return;
    this.#flushing = true;
    for (let message; (message = this.open.find(({ status }) => status === "sending")); ) {
      try {
        const { replies } = await (await this.server.send(await this.#token(), this.id, message)).json();
        message.status = "waiting";
        if (replies) this.#answeredUnstored(message, replies);
      } catch ({ status }) {
        if (FINAL_STATUSES.includes(status)) message.status = "refused";
        for (const each of this.#undelivered()) each.status = status === 429 ? "too_fast" : "not_sent";
      }
      this.#changed();
      this.attend();
    }
    this.#flushing = false;
  }

  async #token() {
    if (!this.memory.state.token) {
      const token = await this.server.newToken();
      this.memory.change({ token: this.memory.state.token ?? token }); // Another tab may have been quicker.
    }
    return this.memory.state.token;
  }

  #undelivered() {
    return this.open.filter(({ status }) => status !== "waiting" && status !== "refused");
  }

  #changed() {
    if (this.#closed) return;
    const messages = this.#undelivered().filter(({ files }) => !files.length);
    if (this.id) this.#unsent.write({ conversation: this.id, messages });
    this.view.changed();
  }

  #disconnect() {
    clearTimeout(this.#pause);
    this.#connection?.abort();
    this.#connection = null;
  }

  async #follow() {
    clearTimeout(this.#pause);
    const connection = (this.#connection = new AbortController());
    const query = this.#cursor === null ? { last: this.#depth } : { after: this.#cursor };
    try {
      for await (const [name, data] of this.server.events(this.memory.state.token, this.id, query, connection)) {
        if (name === "turn" && data.replies.length) await this.wording.speak(data.replies[0].language ?? "en");
        if (connection !== this.#connection) return;
        if (name === "open") this.#opened(data);
        else if (name === "turn") this.#answered(data);
        else if (name === "activity") this.view.activity(data);
      }
    } catch {
      // However the stream ended, the cure is to open another.
    }
    if (connection !== this.#connection) return;
    this.#connection = null;
    this.offline = this.#failures > 0;
    this.#changed();
    const pause = Math.min(250 * 2 ** this.#failures++, MAX_PAUSE_MS);
    this.#pause = setTimeout(() => this.attend(), pause * (0.5 + Math.random() / 2));
  }

  #opened({ after, latest, waiting }) {
    if (after !== this.#cursor) {
      [this.#cursor, this.#replayedTo] = [after, latest];
      this.view.cleared(after > 0);
    }
    [this.#failures, this.offline] = [0, false];
    const others = this.open.filter(({ id }) => !waiting.some((message) => message.id === id));
    const answered = others.filter(({ status }) => status === "waiting");
    const stored = waiting.map((message) => ({ ...message, status: "waiting" }));
    this.open = [...answered, ...stored, ...others.filter((message) => !answered.includes(message))];
    if (this.open.some(({ status }) => status === "not_sent")) this.flush();
    else this.#changed();
  }

  /** An urgent message that the server could not store is answered in its response. */
  #answeredUnstored(message, replies) {
    this.open = this.open.filter((each) => each !== message);
    this.view.turn({ message: { ...message, status: null }, replies }, true);
  }

  #answered(exchange) {
    const isNew = exchange.turn > this.#replayedTo;
    // Turns are numbered without gaps, so a gap means that all before it has been deleted or has expired.
    if (exchange.turn > this.#cursor + 1) this.view.cleared(false);
    if (exchange.turn > Math.max(this.#cursor, this.#replayedTo) + 1) this.memory.keepOnly(this.id);
    this.#cursor = exchange.turn;
    this.open = this.open.filter(({ id }) => id !== exchange.message.id);
    this.view.turn(exchange, isNew);
    this.#changed();
    if (isNew) this.attend();
  }
}
