// People who have asked for a person. While this view is open, the assistant tells them that staff are here.
import { el, fill } from "../../../connectors/web/widget/dom.js";
import { newId } from "../../../connectors/web/widget/memory.js";
import { ask } from "./api.js";
import { attempt, note } from "./parts.js";

const POLL_MS = 2000;
const SPEAKERS = { person: "Visitor", assistant: "Assistant", staff: "Staff" };

const drawLine = ({ speaker, text }) => el("p", { dir: "auto" }, el("b", {}, SPEAKERS[speaker]), text);

export function casesView() {
  const status = el("div", { role: "status" });
  const list = el("div.entries");
  const empty = el("div.card.empty");
  const cards = new Map();
  let timer;

  /** A card outlives each refresh, so that a half-typed reply does too. */
  function newCard({ conversation, channel, opened_at }) {
    const [state, earlier, lines] = [el("small"), el("div"), el("div.lines", { role: "log", tabindex: 0 })];
    const field = el("input", { "aria-label": "Reply", placeholder: "Type a reply", autocomplete: "off" });
    const outcome = el("div", { role: "alert" });
    let [id, drawn] = [newId(), ""];
    const send = (hands_back) =>
      attempt(node, outcome, "", async () => {
        draw(await ask("cases/reply", { conversation, id, text: field.value, hands_back }));
        [id, field.value] = [newId(), ""];
      });
    const onsubmit = (event) => {
      event.preventDefault();
      send(false);
    };
    const when = new Date(opened_at * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const handBack = el("button.plain", { type: "button", onclick: () => send(true) }, "Hand back");
    const node = el(
      "div.card.case",
      { role: "group", "aria-label": `Case on ${channel}, ${when}` },
      el("div", {}, el("h2", {}, `${channel} · ${when}`), state),
      earlier,
      lines,
      el("form.toolbar", { onsubmit }, field, el("button.primary", {}, "Send"), handBack),
      outcome,
    );
    function update(now) {
      if (drawn === (drawn = JSON.stringify(now))) return;
      fill(state, `${now.connected ? "With staff" : "Waiting, and still with the assistant"} · ${conversation}`);
      if (!now.shared.length) fill(earlier, el("small", {}, "The earlier conversation has not been shared."));
      else if (!earlier.querySelector("details")) {
        const shared = el("div.lines", { tabindex: 0 }, now.shared.map(drawLine));
        fill(earlier, el("details", {}, el("summary", {}, "The earlier conversation"), shared));
      }
      fill(lines, now.lines.map(drawLine));
      lines.scrollTop = lines.scrollHeight;
    }
    return { node, update };
  }

  function draw({ on, cases }) {
    const keyed = new Map(cases.map((each) => [`${each.conversation} ${each.opened_at}`, each]).reverse());
    for (const [key, card] of cards) {
      if (!keyed.has(key) && cards.delete(key)) card.node.remove();
    }
    for (const [key, each] of keyed) {
      if (!cards.has(key)) list.append(cards.set(key, newCard(each)).get(key).node);
      cards.get(key).update(each);
    }
    fill(empty, on ? "Nobody is waiting. While this page is open, visitors are told that staff are here." : "Hand-off is off.");
    if (cases.length) empty.remove();
    else list.append(empty);
  }

  async function shown() {
    clearTimeout(timer);
    if (!node.isConnected) return;
    try {
      draw(await ask("cases"));
      fill(status);
    } catch (error) {
      fill(status, note("bad", error.message));
    }
    clearTimeout(timer);
    timer = setTimeout(shown, POLL_MS);
  }
  const node = el("div.view", {}, el("div.toolbar", {}, el("h1", {}, "Cases")), status, list);
  return { node, shown };
}
