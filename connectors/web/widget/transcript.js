// The scrolling part: the welcome, the turns so far, and what is still on its way.
import { el, fill, icon } from "./dom.js";
import { drawFile, drawReply, prose } from "./replies.js";
import { outdate } from "./review.js";

const NEAR_END_PX = 80;

/** `view` is as for `drawReply`, with `send(text)`, `retry()` and `showEarlier()`. */
export class Transcript {
  #turns = el("div.turns");
  #pending = el("div.turns.pending");
  #activity = el("div.turns");
  #announcer = el("div.unseen", { role: "status" });
  #titles;
  #drawn = "";
  #working = null;
  #waiting = false;
  #following = true;
  #frame = null;
  #anchor = null;

  constructor(wording, view) {
    Object.assign(this, { wording, view });
    // Replies are announced once and whole, and not again as history or word by word as drafts.
    const attributes = { role: "log", "aria-live": "off", "aria-label": view.label("transcript") };
    const log = el("div", attributes, this.#turns, this.#pending, this.#activity);
    const welcome = el("div.welcome");
    wording.follow(() => fill(welcome, this.#welcome()));
    this.node = el("div.transcript", { tabindex: 0 }, el("div.column", {}, welcome, log), this.#announcer);
    for (const gesture of ["wheel", "touchmove", "keyup", "pointerup"]) {
      this.node.addEventListener(gesture, (event) => this.#noteScroll(event), { passive: true });
    }
    this.clear(false);
  }

  get appearance() {
    return this.wording.appearance;
  }

  clear(hasEarlier) {
    const { say, showEarlier } = this.view;
    this.#titles = new Map();
    const onclick = () => {
      this.#following = false;
      showEarlier();
    };
    fill(this.#turns, hasEarlier && el("button.quiet.earlier", { onclick }, say("earlier")));
    fill(this.#announcer);
    this.showActivity(null);
  }

  addTurn({ message, replies }, isNew) {
    const speakers = replies.map(({ skill }) => skill ?? "");
    const choices = replies.flatMap((reply) => reply.choices);
    for (const old of this.#turns.querySelectorAll(".choices")) {
      if (choices.length || speakers.includes(old.parentNode.dataset.skill)) old.remove();
    }
    const answers = replies.map((reply, place) => this.#reply(reply, speakers[place] !== speakers[place - 1]));
    const turn = el("div.turns", {}, (message.text || message.files.length) && this.#said(message), answers);
    for (const { payload, title } of choices) this.#titles.set(payload, title);
    const tapped = outdate(this.#turns, replies[0], message.text);
    if (tapped) tapped.node.replaceWith(answers[0]);
    else this.#turns.append(turn);
    if (tapped && isNew) answers[0].querySelector(`[data-number="${tapped.number}"]`)?.focus({ preventScroll: true });
    if (isNew) fill(this.#announcer, answers.map((answer) => el("p", {}, answer.innerText)));
    this.showActivity(null);
    this.#scroll(answers[0]);
  }

  showOpen(messages) {
    const drawn = messages.map(({ id, status }) => id + status).join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#waiting = messages.some(({ status }) => status === "waiting");
    const unsent = messages.some(({ status }) => status !== "sending" && status !== "waiting");
    const numbers = unsent && this.appearance.numbers && this.#numbers();
    fill(this.#pending, messages.map((message) => this.#said(message)), numbers);
    this.showActivity(this.#working);
  }

  showActivity(activity) {
    this.#working = activity;
    const dots = el("span.dots", { role: "img", "aria-label": this.view.say("working") }, el("i"), el("i"), el("i"));
    const bubble =
      activity?.kind === "draft"
        ? el("div.bubble.draft", {}, prose(activity.text))
        : el("div.bubble.progress", {}, dots, activity?.text);
    fill(this.#activity, (activity || this.#waiting) && el("div.reply", {}, bubble));
    this.#scroll(activity?.kind === "draft" ? null : this.#anchor);
  }

  /** A tap in a review is answered in its place, so the reader stays there. */
  stay(message, title) {
    this.#following = false;
    this.#titles.set(message, title);
  }

  follow() {
    this.#following = true;
    this.#scroll(null);
  }

  /** A reader who has scrolled back is left there. A wheel's event comes before its movement. */
  #noteScroll({ deltaY = 0 }) {
    const { scrollHeight, scrollTop, clientHeight } = this.node;
    const leaving = deltaY < 0 && scrollTop > 0;
    this.#following = !leaving && scrollHeight - scrollTop - deltaY - clientHeight < NEAR_END_PX;
  }

  /** To the end, but never past the start of `anchor`: a long answer says first what matters most. */
  #scroll(anchor) {
    this.#anchor = anchor;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const begun = Boolean(this.#turns.firstChild || this.#pending.firstChild);
      this.node.classList.toggle("begun", begun);
      if (this.#following) this.node.scrollTop = !begun ? 0 : anchor ? anchor.offsetTop - 8 : this.node.scrollHeight;
    });
  }

  #said({ text, files, status }) {
    const { say, retry } = this.view;
    const commands = this.appearance.skills.map(({ name, title }) => [`/${name}`, title]);
    const titles = new Map([...commands, ["/forget", say("forget")], ["/export", say("export")], ["/cancel", say("stop")]]);
    const shown = this.#titles.get(text) ?? titles.get(text) ?? (/^\/press \d+\.\d+$/.test(text) ? say("pressed") : text);
    const failed = status && status !== "sending" && status !== "waiting";
    const again = status !== "refused" && el("button.quiet", { onclick: retry }, say("retry"));
    return el(
      `div.said.${status ?? "answered"}`,
      {},
      el("span.unseen", {}, `${say("you")}: `),
      files.map((file) => drawFile(file, this.view)),
      shown && el("div.bubble", {}, el("p", { dir: "auto" }, shown)),
      failed && el("div.failure", { role: "alert" }, say(status), again),
    );
  }

  /** Nobody has read what could not be sent, and it may be urgent. */
  #numbers() {
    return el("div.reply.urgent.numbers", { role: "alert" }, el("div.bubble", {}, prose(this.appearance.numbers, true)));
  }

  #reply(reply, named) {
    const skill = this.appearance.skills.find(({ name }) => name === reply.skill);
    const urgent = reply.urgent || skill?.urgent;
    return el(
      urgent ? "div.reply.urgent" : "div.reply",
      { "data-skill": reply.skill ?? "" },
      named && el("small.speaker", {}, skill?.title ?? this.appearance.title),
      drawReply({ ...reply, urgent }, this.view),
    );
  }

  #welcome() {
    const { say, send } = this.view;
    const card = ({ name, title, description, example, urgent }) =>
      el(
        urgent ? "li.urgent" : "li",
        {},
        el("button.skill", { onclick: () => send(`/${name}`) }, el("b", {}, title), el("span", {}, description), icon("next")),
        example && !urgent && el("button.example", { onclick: () => send(example) }, say("example", { example })),
      );
    const listed = this.appearance.skills.filter((skill) => skill.description).sort((a, b) => a.urgent - b.urgent);
    return [
      el("p.greeting", {}, this.appearance.greeting),
      el("p.introduction", {}, say("introduction")),
      el("ul.skills", {}, listed.map(card)),
    ];
  }
}
