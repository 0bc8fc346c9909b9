// What the browser keeps: the visitor's token, the names of their conversations, and messages not yet sent.

const MAX_CONVERSATIONS = 10;
const SUBJECT_LETTERS = 36;

// `crypto.randomUUID` is missing on plain HTTP.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");

/** One stored value. Where storage is blocked or full, it lasts as long as the page. */
export class Kept {
  #unsaved;

  constructor(area, key) {
    this.area = area;
    this.key = key;
  }

  read() {
    try {
      return this.#unsaved ?? JSON.parse(window[this.area].getItem(this.key));
    } catch {
      return null;
    }
  }

  write(value) {
    try {
      window[this.area].setItem(this.key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = value;
    }
  }
}

/** Nothing is stored until the visitor first sends something. Their tabs share one current conversation. */
export class Memory {
  #kept;

  constructor(server, remember) {
    this.#kept = new Kept(remember === "tab" ? "sessionStorage" : "localStorage", `parlour ${server}`);
  }

  get state() {
    return { token: null, current: null, conversations: [], ...this.#kept.read() };
  }

  change(changes) {
    this.#kept.write({ ...this.state, ...changes });
  }

  begin(id) {
    const conversations = [{ id, started: Date.now() }, ...this.state.conversations].slice(0, MAX_CONVERSATIONS);
    this.change({ current: id, conversations });
  }

  /** A conversation goes by the first thing that the visitor typed in it, beyond a greeting or a command. */
  name(id, text) {
    const words = text.split(/\s+/);
    if (text.startsWith("/") || (words.length < 3 && text.length < 12)) return;
    const letters = [...words.join(" ")];
    const subject = letters.slice(0, SUBJECT_LETTERS).join("") + (letters.length > SUBJECT_LETTERS ? "…" : "");
    this.change({ conversations: this.state.conversations.map((each) => (each.id === id ? { subject, ...each } : each)) });
  }

  keepOnly(id) {
    const kept = this.state.conversations.filter((each) => each.id === id);
    this.change({ conversations: kept.map(({ started }) => ({ id, started })) });
  }
}
