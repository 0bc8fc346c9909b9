// Draws a text whose changes can be accepted, rejected or swapped by a tap. The server keeps the decisions.
import { el, fill } from "./dom.js";

const chosen = (change) => change.wordings.find((wording) => wording.chosen);

/** Walks the text. Offsets count code points, where a string's own count UTF-16 units. */
export function pieces({ text, marks }, draw) {
  const characters = [...text];
  const slice = (start, end) => characters.slice(start, end).join("");
  const found = [];
  let position = 0;
  for (const mark of [...marks].sort((a, b) => a.start - b.start)) {
    if (mark.start < position) continue;
    found.push(slice(position, mark.start), draw(mark, slice(mark.start, mark.end)));
    position = mark.end;
  }
  return [...found, slice(position)];
}

/** The text with each change as it now stands. */
const resultOf = (block) => pieces(block, ({ change }) => chosen(change).text).join("");

/** A reply repeats that text for channels that draw no marks. */
export function withoutResult(text, blocks) {
  const result = blocks.filter((block) => block.review).map(resultOf)[0];
  return result && text.endsWith(result) ? text.slice(0, -result.length).trimEnd() : text;
}

/** Switches off the cards in `turns` that `reply` outdates. Gives the reply whose card sent `message`, if any. */
export function outdate(turns, reply, message) {
  const block = reply?.blocks?.find((each) => each.review);
  const cards = block ? [...turns.querySelectorAll(".review:enabled")] : [];
  for (const card of cards) card.disabled = true;
  const tapped = cards.find((card) => card.dataset.review === block.review && card.messages.has(message));
  return tapped && { node: tapped.closest(".reply"), number: tapped.messages.get(message) };
}

export function drawReview(block, view) {
  const menu = el("div.wordings", { role: "group" });
  const open = (button, change) => {
    const closing = button.ariaExpanded === "true";
    for (const each of card.querySelectorAll(".change")) each.ariaExpanded = each === button && !closing;
    if (closing) return menu.remove();
    const option = ({ title, message, chosen }) => {
      const onclick = () => (message ? view.decide(message, title) : open(button, change));
      return el("button", { onclick, "aria-pressed": String(chosen) }, title);
    };
    menu.ariaLabel = change.note;
    button.after(fill(menu, el("small", {}, `${change.number}. ${change.note}`), change.wordings.map(option)));
  };
  const drawChange = ({ change }, written) => {
    const now = chosen(change).text;
    const button = el(
      `button.change.${change.standing}`,
      { "data-number": change.number, "aria-label": change.line, "aria-expanded": "false", onclick: () => open(button, change) },
      el("mark", {}, now === written ? written : [el("del", {}, written), " ", el("ins", {}, now)]),
    );
    return button;
  };
  const copy = el("button.quiet", {}, view.say("copy"));
  copy.onclick = async () => {
    await navigator.clipboard.writeText(resultOf(block));
    copy.textContent = view.say("copied");
  };
  const card = el(
    "fieldset.review",
    { "data-review": block.review, "aria-label": view.say("review") },
    el("div.marked", { dir: "auto" }, pieces(block, drawChange)),
    el("div.tools", {}, el("small", {}, view.say("review_hint")), !block.excerpts && navigator.clipboard && copy),
  );
  const sent = block.marks.flatMap(({ change }) => change.wordings.map(({ message }) => [message, change.number]));
  card.messages = new Map(sent.filter(([message]) => message));
  return card;
}
