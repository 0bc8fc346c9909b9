// The header's menu: a new conversation, earlier ones, and exporting or deleting one's data.
import { el, fill, icon, iconButton } from "./dom.js";

/** `view` gives `say`, `label`, `language`, `send(text)` and `switchTo(id)`. */
export function drawMenu(memory, view) {
  const list = el("div.popover", { hidden: true });
  const toggle = iconButton("menu", view.label("menu"), () => show(list.hidden));
  toggle.setAttribute("aria-expanded", "false");

  function item(picture, label, action) {
    const onclick = () => {
      show(false);
      action();
    };
    return el("button", { onclick }, icon(picture), label);
  }

  function show(shown) {
    const { current, conversations } = memory.state;
    const when = new Intl.DateTimeFormat(view.language, { dateStyle: "medium", timeStyle: "short" });
    const earlier = conversations
      .filter(({ id }) => id !== current)
      .map(({ id, started, subject }) => item("chat", subject ?? when.format(started), () => view.switchTo(id)));
    fill(
      list,
      item("add", view.say("new_conversation"), () => view.switchTo(null)),
      item("download", view.say("export"), () => view.send("/export")),
      item("bin", view.say("forget"), () => view.send("/forget")),
      earlier.length && [el("small", {}, view.say("conversations")), earlier],
    );
    list.hidden = !shown;
    toggle.setAttribute("aria-expanded", shown);
  }

  const node = el("div.options", {}, toggle, list);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || list.hidden) return;
    event.stopPropagation();
    show(false);
    toggle.focus();
  });
  // Safari gives a pressed button no focus, which would close the menu before the press lands.
  node.addEventListener("mousedown", (event) => {
    event.preventDefault();
    toggle.focus();
  });
  node.addEventListener("focusout", ({ relatedTarget }) => {
    if (node.contains(relatedTarget)) return;
    list.hidden = true;
    toggle.setAttribute("aria-expanded", "false");
  });
  return node;
}
