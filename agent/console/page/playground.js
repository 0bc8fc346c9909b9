// Talk to the assistant, and see why each turn went where it did.
import { el, fill, saveAs } from "../../../connectors/web/widget/dom.js";
import { newId } from "../../../connectors/web/widget/memory.js";
import { drawReply, prose } from "../../../connectors/web/widget/replies.js";
import { ask, call } from "./api.js";
import { attempt, duration, meter, note } from "./parts.js";

const REASONS = {
  examples: "It was most like the examples of this command, or of this skill.",
  keyword: "It had the exact form of a command.",
  model: "The classifier was unsure, and the chat model chose.",
  staff: "It was a request for a person, or a message for staff.",
  unanswered: "The skill had no sure answer to it.",
  picked: "The person chose among what was offered.",
  "go back": "It asked to return to this skill.",
  stop: "It asked to stop, and no skill expected that.",
  undo: "It asked to undo the last step.",
  claim: "The skill recognised it by a pattern, which counts before examples.",
  answer: "The skill was waiting, and this answered its question.",
  "follow-up": "It referred to the exchange that had just ended.",
  urgent: "It set off an urgent rule, which interrupts anything.",
  command: "It was a command.",
  button: "A button goes to whoever showed it.",
  "small talk": "It was most like small talk.",
  unsure: "No command was likely enough, so the assistant asked which was meant.",
  unrouted: "No skill scored high enough, or it was more like an out-of-scope example.",
  elsewhere: "Another replica took this turn, so its reason is not known here.",
};
const REPLY_LABELS = { download: "Download", choices: "Choices", table: "Table", picture: "Picture" };

function explain({ skill, commands, reason, failed, seconds, scores, nearest, waiting }, { skills, threshold }) {
  const score = ({ label, value }) =>
    el("li", {}, el("span", {}, label), meter(["strong", value]), el("b", {}, Math.max(value, 0).toFixed(2)));
  const example = ({ label, example, value }) =>
    el("li", {}, `“${example}”`, el("small", {}, `${label}, similarity ${value.toFixed(2)}`));
  return [
    el("h2", {}, skill ? `Went to ${skills[skill] ?? skill}` : "Answered by the assistant itself"),
    el("p", {}, REASONS[reason] ?? reason),
    commands.length && el("p", {}, `Read as: ${commands.join(", then ")}.`),
    failed && note("bad", "The turn failed, and changed nothing. The server's log has the place."),
    el("small", {}, `${duration(seconds)}. ${waiting.length ? `Waiting: ${waiting.join(", ")}.` : "No question is open."}`),
    scores.length && [
      el("h3", {}, "Scores"),
      el("ul.scores", {}, scores.map(score)),
    ],
    nearest.length && [
      el("h3", {}, "Nearest examples"),
      el("ul.nearest", {}, nearest.map(example)),
      el("small", {}, `A skill's own examples need a score of ${threshold} (router.threshold).`),
    ],
  ];
}

export function playgroundView(app) {
  const log = el("div.turns.log", { role: "log", "aria-label": "Conversation", tabindex: 0 });
  const why = el("aside.card.why", { "aria-label": "Why", tabindex: 0 });
  const status = el("div", { role: "status" });
  const field = el("input", { "aria-label": "Message", placeholder: "Type a message", autocomplete: "off" });
  let session, opening;

  const view = {
    language: "en",
    say: (key, { file = "" } = {}) => `${REPLY_LABELS[key]} ${file}`.trim(),
    press: ({ payload, title }) => say(payload, title),
    download: ({ id, name }) =>
      attempt(node, status, "", async () => {
        saveAs(name, await (await call(`playground/file?${new URLSearchParams({ session, id })}`)).blob());
      }),
  };

  function restart() {
    [session, opening] = [newId(), null];
    fill(log);
    fill(status);
    fill(why, el("h2", {}, "Why?"), el("p", {}, "Send a message to see which skill takes it, and for what reason."));
  }

  async function say(text, shown = text) {
    opening ??= shown;
    log.append(el("div.said.answered", {}, el("div.bubble", {}, prose(shown))));
    log.scrollTop = log.scrollHeight;
    field.focus();
    await attempt(node, status, "", async () => {
      const turn = await ask("playground", { session, text });
      const select = () => {
        for (const other of log.querySelectorAll(".route")) other.setAttribute("aria-pressed", other === route);
        fill(why, explain(turn, app.overview));
      };
      const route = el("button.route", { onclick: select }, `${turn.skill ?? "assistant"} · ${turn.reason}`);
      log.append(el("div.reply", {}, route, turn.replies.map((reply) => drawReply(reply, view))));
      log.scrollTop = log.scrollHeight;
      select();
    });
  }

  const record = () =>
    attempt(node, status, "", async () => {
      const { name } = await ask("playground/test", { session, name: (opening ?? "test").slice(0, 80) });
      return note("good", `Saved as ${name}.`);
    });
  const onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) say(field.value);
    field.value = "";
  };
  const tools = el(
    "div.toolbar",
    {},
    el("h1", {}, "Playground"),
    el("button.plain", { onclick: restart }, "Start again"),
    el("button.plain", { onclick: record }, "Save as a test"),
  );
  const form = el("form.toolbar", { onsubmit }, field, el("button.primary", {}, "Send"));
  const node = el("div.view", {}, tools, status, el("div.split", {}, el("div.card.talk", {}, log, form), why));
  restart();
  return { node, shown: () => field.focus() };
}
