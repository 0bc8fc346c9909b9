// Draws a reply and its blocks. `view` gives `say`, `language`, `download(file)`, `press(choice)` and `decide`.
import { el, icon } from "./dom.js";
import { safeMath } from "./mathml.js";
import { drawReview, pieces, withoutResult } from "./review.js";

const ADDRESS = /(https?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[^\s<>"().,;:!?'’”\]]|\([^\s<>"()]*\)))/;
const isWeb = (address) => /^https?:\/\//.test(address);
const outward = (href) => ({ href, target: "_blank", rel: "noopener noreferrer" });

// Such as 911, 116 123 or 1-800-273-8255, but no part of a measure or a range, such as 104 °F or 100 to 120.
const PHONE = /((?<![\d.,:/–-]|\d to )(?:\+?\d{1,2}[ -])?\d{3,11}(?:[ -]\d{2,6}){0,3}(?![\d/%–]|[.,:]\d| ?°| to \d))/;
const dialled = (text) =>
  text.split(PHONE).map((part, place) => (place % 2 ? el("a", { href: `tel:${part.replace(/[ -]/g, "")}` }, part) : part));

/** With `calls`, the numbers in the text are to be phoned. */
export function prose(text, calls = false) {
  const plain = (part) => (calls ? dialled(part) : part);
  const linked = (line) =>
    line.split(ADDRESS).flatMap((part, place) => (place % 2 ? el("a", outward(part), part) : plain(part)));
  return el("div.prose", { dir: "auto" }, text.split("\n").map((line) => el("p", {}, linked(line))));
}

function drawBar({ label, value, note }, view) {
  const level = el("i");
  level.style.width = `${value * 100}%`;
  const share = value.toLocaleString(view.language, { style: "percent" });
  return el(
    "li",
    {},
    el("div.figures", {}, el("span", {}, label), " ", el("b", {}, share)),
    el("div.track", {}, level),
    note && el("small", {}, note),
  );
}

function drawMarked(block, view) {
  if (block.review) return drawReview(block, view);
  const draw = ({ label }, written) => el("mark", {}, written, " ", el("b", {}, label));
  return el("p.marked", { dir: "auto" }, pieces(block, draw));
}

function drawTable({ columns, rows }, view) {
  const head = el("thead", {}, el("tr", {}, columns.map((name) => el("th", { scope: "col" }, name))));
  const body = el("tbody", {}, rows.map((row) => el("tr", {}, row.map((cell) => el("td", {}, cell)))));
  return el("div.sheet", { tabindex: 0, role: "group", "aria-label": view.say("table") }, el("table", {}, head, body));
}

/** A file that is still on its way up has no id. */
export function drawFile(file, view) {
  const [unit, amount] = file.size < 1e6 ? ["kilobyte", Math.ceil(file.size / 1e3)] : ["megabyte", file.size / 1e6];
  const size = amount.toLocaleString(view.language, { style: "unit", unit, maximumFractionDigits: 1 });
  const parts = [icon("file"), el("span", {}, file.name, el("small", {}, size))];
  if (!file.id) return el("div.attachment", {}, parts);
  const label = view.say("download", { file: file.name });
  return el("button.attachment", { "aria-label": label, onclick: () => view.download(file) }, parts, icon("download"));
}

const BLOCKS = {
  bars: ({ bars }, view) => el("ul.bars", {}, bars.map((bar) => drawBar(bar, view))),
  formula: ({ label, mathml, text }) =>
    el("div.formula", { tabindex: 0 }, label && el("small", {}, label), safeMath(mathml) ?? el("code", {}, text)),
  marked: drawMarked,
  table: drawTable,
  link: ({ title, url }) => isWeb(url) && el("a.attachment", outward(url), el("span", {}, title), icon("link")),
  file: drawFile,
};

export function drawReply({ text, urgent, image, blocks = [], choices = [] }, view) {
  const words = withoutResult(text, blocks);
  const parts = [
    words && prose(words, urgent),
    isWeb(image) && el("img", { src: image, alt: view.say("picture"), referrerpolicy: "no-referrer" }),
    ...blocks.map((block) => BLOCKS[block.type]?.(block, view)),
  ].filter(Boolean);
  // By the second half of a double click, the next question's button may be under the pointer.
  const pressing = (choice) => ({ detail: clicks }) => clicks < 2 && view.press(choice);
  const buttons = choices.map((choice) => el("button", { onclick: pressing(choice) }, choice.title));
  return [
    parts.length && el(blocks.some(({ type }) => BLOCKS[type]) ? "div.bubble.rich" : "div.bubble", {}, parts),
    buttons.length && el("div.choices", { role: "group", "aria-label": view.say("choices") }, buttons),
  ];
}
