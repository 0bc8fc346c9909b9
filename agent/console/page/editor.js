// Edit the assistant's files. The server tries an edit before it saves it.
import { el, fill } from "../../../connectors/web/widget/dom.js";
import { ask } from "./api.js";
import { TRYING, attempt, drawOutcome } from "./parts.js";

export function editorView(app) {
  const status = el("div", { role: "status" });
  const numbers = el("pre.numbers", { "aria-hidden": "true" });
  const picker = el("select", { "aria-label": "File", onchange: () => open(picker.value) });
  const source = el("textarea", { "aria-label": "Contents", wrap: "off", spellcheck: "false", oninput: number });
  let opened = null;

  const edited = () => opened && source.value !== opened.text;
  app.editing = () => (edited() ? opened.name : null);

  function number() {
    fill(numbers, source.value.split("\n").map((_, line) => line + 1).join("\n") + "\n\n");
    numbers.scrollTop = source.scrollTop;
  }

  async function load(name) {
    opened = await ask(`file?${new URLSearchParams({ name })}`);
    if (source.value !== opened.text) source.value = opened.text;
    remove.hidden = !name.startsWith("tests/");
    number();
  }

  async function open(name) {
    if (!edited() || confirm(`Discard your changes to ${opened.name}?`)) await attempt(node, status, "", () => load(name));
    picker.value = opened?.name ?? name;
  }

  function selectLine(error) {
    const line = Number(error.message.startsWith(`${opened.name}:`) && error.message.split(":")[1]);
    if (!line) return;
    const lines = source.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    source.focus();
    source.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
    source.scrollTop = (source.scrollHeight * line) / lines.length - source.clientHeight / 2;
  }

  async function submit(options) {
    if (!opened || source.readOnly) return;
    source.readOnly = picker.disabled = true;
    await attempt(node, status, TRYING, async () => {
      const outcome = await ask("file", { ...opened, text: source.value, ...options }).catch((error) => {
        selectLine(error);
        throw error;
      });
      if (outcome.saved) await Promise.all([load(opened.name), app.refresh()]);
      const anyway = el("button.plain", { onclick: () => submit({ save: true, despite_tests: true }) }, "Save anyway");
      return drawOutcome(outcome, "Saved.", options.save && !outcome.saved && anyway);
    });
    source.readOnly = picker.disabled = false;
  }

  const refile = (path, name, next) =>
    attempt(node, status, "", async () => {
      await ask(path, { name });
      await app.refresh();
      await load(next ?? app.overview.files[0]);
      list();
    });

  function create() {
    if (edited() && !confirm(`Discard your changes to ${opened.name}?`)) return;
    const name = prompt("The new file's name, such as faq/prices.md or tests/booking.yml")?.trim();
    if (name) refile("file/new", name, name);
  }

  const remove = el("button.plain", { hidden: true }, "Delete");
  remove.onclick = () => confirm(`Delete ${opened.name}?`) && refile("file/delete", opened.name);
  source.addEventListener("scroll", () => (numbers.scrollTop = source.scrollTop));
  source.addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    submit({ save: true });
  });
  addEventListener("beforeunload", (event) => app.editing() && event.preventDefault());
  const tools = el(
    "div.toolbar",
    {},
    el("h1", {}, "Editor"),
    picker,
    el("button.plain", { onclick: create }, "New file"),
    remove,
    el("button.plain", { onclick: () => open(picker.value) }, "Open again"),
    el("button.plain", { onclick: () => submit({ save: false }) }, "Check"),
    el("button.primary", { onclick: () => submit({ save: true }) }, "Test and save"),
  );
  const node = el("div.view", {}, tools, status, el("div.card.source", {}, numbers, source));

  function list() {
    fill(picker, app.overview.files.map((name) => el("option", { selected: name === opened?.name }, name)));
  }

  function shown() {
    list();
    if (!app.overview.files.length) fill(status, "This assistant has no files of its own. Make one with `parlour init`.");
    else if (!edited()) open(picker.value);
  }
  return { node, shown };
}
