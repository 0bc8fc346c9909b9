// Messages that the router could not place. Each can become an example or a test.
import { el, fill } from "../../../connectors/web/widget/dom.js";
import { ask } from "./api.js";
import { TRYING, attempt, count, drawOutcome, note } from "./parts.js";

const INBOX_OFF = [
  "The inbox is off, because a message that no skill took may still be a personal one. To turn it on, add this to " +
    "the config, and tell your visitors that staff may read such messages.",
  "console:\n  inbox: true",
];

export function inboxView(app) {
  const status = el("div", { role: "status" });
  const list = el("div.entries");

  function drawEntry({ ids, text, reason, likeliest, received_at }) {
    const titles = Object.entries(app.overview.skills);
    const options = titles.map(([name, title]) => el("option", { value: name, selected: name === likeliest }, title));
    const picker = el("select", { "aria-label": "Skill" }, el("option", { value: "" }, "No skill"), options);
    const act = (label, working, action) => {
      const onclick = () => attempt(node, status, working, () => action({ ids, text, skill: picker.value || null }));
      return el("button.plain", { onclick }, label);
    };
    async function addExample(lesson) {
      app.refuseIfEditing();
      const outcome = await ask("inbox/example", lesson);
      if (outcome.saved) entry.remove();
      const anyway = act("Add anyway", TRYING, () => addExample({ ...lesson, despite_tests: true }));
      return drawOutcome(outcome, `Added to ${lesson.skill}.`, !outcome.saved && anyway);
    }
    const field = el("input", { "aria-label": "Answer", placeholder: "The answer, for the FAQ" });
    async function addAnswer(lesson) {
      app.refuseIfEditing();
      const outcome = await ask("inbox/answer", { ...lesson, answer: field.value });
      if (outcome.saved) entry.remove();
      return drawOutcome(outcome, `Added to ${lesson.skill}.`);
    }
    async function addTest(lesson) {
      const { name, passes } = await ask("inbox/test", lesson);
      return note(passes ? "good" : "plain", `Saved as ${name}.${passes ? "" : " It fails until you add the example."}`);
    }
    const answering = el("div.toolbar.answering", {}, field, act("Add answer", TRYING, addAnswer));
    picker.onchange = () => (answering.hidden = !app.overview.faqs.includes(picker.value));
    picker.onchange();
    const when = new Date(received_at * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const entry = el(
      "div.card.toolbar.entry",
      { role: "group", "aria-label": text },
      el("div", {}, el("p", { dir: "auto" }, text), el("small", {}, `${reason} · ${count(ids.length, "time")} · ${when}`)),
      picker,
      act("Add example", TRYING, addExample),
      act("Save test", TRYING, addTest),
      act("Dismiss", "", () => ask("inbox/dismiss", { ids }).then(() => entry.remove())),
      answering,
    );
    return entry;
  }

  const shown = () =>
    attempt(node, status, "", async () => {
      const { on, entries } = await ask("inbox");
      if (!on) fill(list, el("div.card.empty", {}, el("p", {}, INBOX_OFF[0]), el("pre", {}, INBOX_OFF[1])));
      else fill(list, entries.length ? entries.map(drawEntry) : el("div.card.empty", {}, "Nothing is waiting."));
    });
  const tools = el("div.toolbar", {}, el("h1", {}, "Inbox"), el("button.plain", { onclick: shown }, "Refresh"));
  const node = el("div.view", {}, tools, status, list);
  return { node, shown };
}
