// The pane beside the chat: the latest document block, such as a manuscript, to read and to edit.
import { el, fill, iconButton } from "./dom.js";

const SIDE_BY_SIDE_PX = 900; // As in pane.css.

/** `view` gives `say`, `label` and `send(text)`. An edit is an ordinary message, so it can be undone like any other. */
export class Pane {
  #document = null;
  #wanted = null;
  #editing = null;

  constructor(view) {
    this.view = view;
    this.toggle = iconButton("file", view.label("document"), () => this.#show((this.#wanted = this.node.hidden)));
    this.node = el("section.pane", { "aria-label": view.label("document"), tabindex: 0 });
    this.clear();
  }

  clear() {
    [this.#document, this.#editing, this.toggle.hidden] = [null, null, true];
    fill(this.node);
    this.#show(false);
  }

  addTurn({ replies }) {
    const latest = replies.flatMap(({ blocks = [] }) => blocks).findLast(({ type }) => type === "document");
    if (!latest) return;
    if (!latest.title) return this.clear();
    [this.#document, this.toggle.hidden] = [latest, false];
    if (this.#editing) return; // What is being typed must not be drawn over.
    this.#draw();
    this.#show(this.#wanted ?? this.node.parentNode.clientWidth >= SIDE_BY_SIDE_PX);
  }

  #show(shown) {
    this.node.hidden = !shown;
    this.toggle.setAttribute("aria-expanded", shown);
    const current = shown && this.node.querySelector(".current");
    if (current) this.node.scrollTop = current.offsetTop - this.node.clientHeight / 3;
  }

  #draw() {
    const { title, note, parts, earlier, later } = this.#document;
    const more = (label, message) =>
      message && el("button.quiet", { onclick: () => this.view.send(message) }, this.view.say(label));
    const heading = el("header", {}, el("h2", { dir: "auto" }, title), el("small", {}, note));
    const body = [more("document_earlier", earlier), parts.map((part) => this.#part(part)), more("document_later", later)];
    fill(this.node, el("div.leaf", {}, heading, body));
  }

  #part(part) {
    const { number, text, heading, edit } = part;
    const lines = text.split("\n").filter((line) => line.trim());
    const label = this.view.say("edit_part", { number });
    const node = el(
      number === this.#document.current ? "div.part.current" : "div.part",
      { "data-number": number },
      lines.map((line) => el(heading ? "h3" : "p", { dir: "auto" }, line)),
      edit && el("button.number", { "aria-label": label, title: label, onclick: () => this.#edit(part, node) }, `${number} ✎`),
    );
    return node;
  }

  #edit({ number, text, edit }, node) {
    if (this.#editing) return this.#editing.focus();
    const { say, send } = this.view;
    const field = el("textarea", { "aria-label": say("edit_part", { number }), dir: "auto" }, text);
    const finish = (save) => {
      this.#editing = null;
      this.#draw();
      this.node.querySelector(`[data-number="${number}"] .number`)?.focus();
      if (save && field.value.trim() && field.value.trim() !== text) send(edit + field.value.trim());
    };
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.stopPropagation();
      finish(false);
    });
    field.style.height = `${Math.max(node.clientHeight + 24, 110)}px`;
    const buttons = ["save", "cancel"].map((name) => el("button.quiet", { onclick: () => finish(name === "save") }, say(name)));
    fill(node, field, buttons);
    (this.#editing = field).focus();
  }
}
