// The chat panel: joins the header, the transcript and the composer to the current conversation.
import { Composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { el, fill, icon, saveAs } from "./dom.js";
import { Kept, Memory } from "./memory.js";
import { drawMenu } from "./menu.js";
import { Pane } from "./pane.js";
import { Transcript } from "./transcript.js";

export class Chat {
  #conversation;
  #attended = false;
  #banner = el("div.banner", { role: "status" });

  /** `heading` is the title's tag, `close` a button for the header, and `onReply` is told of new replies. */
  constructor(server, wording, { heading, close, onReply }) {
    const { appearance } = wording;
    Object.assign(this, { server, wording, onReply, memory: new Memory(server.address, appearance.remember) });
    this.view = {
      say: wording.say,
      label: wording.label,
      get language() {
        return wording.appearance.language;
      },
      send: (text, file) => this.send(text, file),
      press: ({ payload }) => this.#press(payload),
      decide: (message, title) => {
        this.transcript.stay(message, title);
        this.#conversation.send(message);
      },
      download: (file) => this.#download(file),
      retry: () => {
        this.resume();
        this.focus();
      },
      showEarlier: () => this.#conversation.showEarlier(),
      switchTo: (id) => {
        if (this.memory.state.current !== id) this.memory.change({ current: id });
        this.sync();
        this.focus();
      },
    };
    this.transcript = new Transcript(wording, this.view);
    this.composer = new Composer(appearance, this.view, new Kept("sessionStorage", `parlour draft ${server.address}`));
    this.pane = new Pane(this.view);
    const logo = appearance.has_logo ? el("img", { src: server.url("logo"), alt: "" }) : icon("chat");
    const name = el("div.name", {}, el(heading, {}, appearance.title), el("small", {}, wording.label("subtitle")));
    const tools = [this.pane.toggle, drawMenu(this.memory, this.view), close];
    const header = el("div.column", {}, el("div.logo", {}, logo), name, tools);
    const takeFile = (event) => {
      const files = event.dataTransfer.types.includes("Files");
      if (files) event.preventDefault();
      if (files && event.type === "drop") this.composer.attach(event.dataTransfer.files[0]);
    };
    const talk = el("div.talk", {}, this.transcript.node, this.composer.node);
    const parts = [el("div.header", {}, header), this.#banner, el("div.split", {}, talk, this.pane.node)];
    this.node = el("div.panel", { ondragover: takeFile, ondrop: takeFile }, parts);
    this.sync();
  }

  attend(attended) {
    this.#attended = attended;
    this.#conversation.attend(attended);
  }

  send(text, file) {
    this.#conversation.send(text, file);
    this.transcript.follow();
    this.focus();
  }

  /** On a touch screen the field would raise a keyboard over the reply. */
  focus() {
    if (matchMedia("(pointer: coarse)").matches) this.transcript.node.focus({ preventScroll: true });
    else this.composer.focus();
  }

  /** Takes up the current conversation, which another tab may have changed. */
  sync() {
    if (this.#conversation?.id !== this.memory.state.current) {
      this.#conversation?.close();
      this.#conversation = new Conversation(this.server, this.memory, this.wording, {
        cleared: (hasEarlier) => {
          this.transcript.clear(hasEarlier);
          this.pane.clear();
        },
        activity: (activity) => {
          this.transcript.showActivity(activity);
          this.composer.stoppable = true;
        },
        changed: () => this.#changed(),
        turn: (exchange, isNew) => {
          this.transcript.addTurn(exchange, isNew);
          this.pane.addTurn(exchange);
          if (isNew) this.onReply();
        },
      });
      this.transcript.clear(false);
      this.pane.clear();
      this.transcript.follow();
      this.#changed();
    }
    this.attend(this.#attended);
  }

  resume() {
    this.#conversation.flush();
    this.sync();
  }

  close() {
    this.#conversation.close();
  }

  #press(payload) {
    const onItsWay = this.#conversation.open.some(({ text, status }) => text === payload && status !== "refused");
    if (onItsWay) this.resume();
    else this.send(payload);
  }

  #changed() {
    const { open, waiting, offline } = this.#conversation;
    this.transcript.showOpen(open);
    this.composer.stoppable = waiting;
    if (offline !== this.#banner.hasChildNodes()) fill(this.#banner, offline && this.view.say("reconnecting"));
  }

  async #download({ id, name }) {
    try {
      saveAs(name, await this.server.file(this.memory.state.token, id));
    } catch {
      this.composer.warn(this.view.say("download_failed", { file: name }));
    }
  }
}
