// Where a message is typed and a file is attached.
import { el, fill, iconButton } from "./dom.js";
import { drawFile } from "./replies.js";

const COMPOSING = 229; // Safari ends a composition before its Enter arrives, and marks that Enter only so.

export class Composer {
  #file = null;
  #tray = el("div.tray");
  #warning = el("div.failure", { role: "alert" });
  #input;
  #stop;

  /** `view` gives `say`, `label`, `language` and `send(text, file)`. `draft` keeps what is typed through a reload. */
  constructor(appearance, view, draft) {
    Object.assign(this, { appearance, view, draft });
    const { label } = view;
    this.#input = el("textarea", {
      rows: 1,
      dir: "auto",
      enterkeyhint: "send",
      placeholder: label("placeholder"),
      "aria-label": label("placeholder"),
      oninput: () => this.#fit(),
      onkeydown: (event) => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSING) return;
        event.preventDefault();
        this.#submit();
      },
    });
    this.#input.value = draft.read() ?? "";
    const onchange = () => {
      this.attach(picker.files[0]);
      picker.value = "";
    };
    const picker = el("input", { type: "file", hidden: true, onchange });
    const attach = appearance.upload_mb && [iconButton("attach", label("attach"), () => picker.click()), picker];
    this.#stop = iconButton("stop", label("stop"), () => view.send("/cancel"));
    this.stoppable = false;
    const field = el("div.field", {}, attach, this.#input, this.#stop, iconButton("send", label("send"), () => this.#submit()));
    this.node = el("div.composer.column", {}, this.#warning, this.#tray, field, el("small.notice", {}, label("notice")));
  }

  set stoppable(stoppable) {
    this.#stop.hidden = !stoppable;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  warn(text) {
    fill(this.#warning, text);
  }

  attach(file) {
    const { say } = this.view;
    const limit = this.appearance.upload_mb;
    if (!limit) return;
    if (file?.size > limit * 2 ** 20) return this.warn(say("too_large", { file: file.name, limit }));
    this.warn(null);
    this.#file = file;
    const detach = file && iconButton("close", say("detach", { file: file.name }), () => this.attach(null));
    fill(this.#tray, file && [drawFile(file, this.view), detach]);
    this.focus();
  }

  #submit() {
    const text = this.#input.value.trim();
    const limit = this.appearance.message_characters;
    if ([...text].length > limit) {
      return this.warn(this.view.say("too_long", { limit: limit.toLocaleString(this.view.language) }));
    }
    if (!text && !this.#file) return;
    this.view.send(text, this.#file);
    this.#input.blur(); // Ends a composition, whose last syllable would otherwise come back.
    this.#input.value = "";
    this.#file = null;
    fill(this.#tray);
    this.#fit();
    this.focus();
  }

  #fit() {
    this.draft.write(this.#input.value);
    this.warn(null);
    this.#input.style.height = "";
    if (this.#input.value) this.#input.style.height = `${this.#input.scrollHeight}px`;
  }
}
