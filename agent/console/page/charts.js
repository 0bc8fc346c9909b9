// Turns, latency and fallbacks, over time and for each skill.
import { el, fill } from "../../../connectors/web/widget/dom.js";
import { ask } from "./api.js";
import { count, duration, meter, note } from "./parts.js";

const PERIODS = { 1: "Last hour", 24: "Last day", 168: "Last week" };
const REFRESH_MS = 10_000;

const moment = (seconds) => new Date(seconds * 1000).toLocaleString("en", { weekday: "short", hour: "numeric", minute: "2-digit" });
const legend = (...keys) => el("div.legend", {}, keys.map(([shade, name]) => el("small", {}, el(`i.${shade}`), name)));

function drawTotals({ turns, fallbacks, failures, median_seconds, p95_seconds }) {
  const figures = {
    Turns: turns.toLocaleString("en"),
    "Median latency": duration(median_seconds),
    "95th percentile": duration(p95_seconds),
    Fallbacks: `${Math.round((100 * fallbacks) / (turns || 1))}%`,
    Failures: failures.toLocaleString("en"),
  };
  return el("dl.totals", {}, Object.entries(figures).map(([name, value]) => el("div.card", {}, el("dt", {}, name), el("dd", {}, value))));
}

function drawTimeline({ since, until, timeline }) {
  const most = Math.max(...timeline.map(({ turns }) => turns));
  const columns = timeline.map(({ turns, fallbacks }, place) => {
    const column = meter(["strong", turns / most], ["alarm", fallbacks / most]);
    const start = since + ((until - since) * place) / timeline.length;
    column.title = `${moment(start)}: ${count(turns, "turn")}, ${count(fallbacks, "fallback")}`;
    return column;
  });
  const peak = `Peak: ${count(most, "turn")}`;
  return el(
    "section.card.chart",
    {},
    el("h2", {}, "Turns over time"),
    legend(["strong", "Turns"], ["alarm", "Fallbacks"]),
    el("div.timeline", { role: "img", "aria-label": peak }, columns),
    el("div.axis", {}, [moment(since), peak, moment(until)].map((label) => el("small", {}, label))),
  );
}

function drawSkills(skills, titles) {
  const most = (key) => Math.max(...skills.map((figures) => figures[key]));
  const cell = (text, ...segments) => el("td", {}, text, meter(...segments));
  const row = ({ skill, turns, fallbacks, failures, median_seconds: median, p95_seconds: p95 }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, titles[skill] ?? (skill || "The assistant itself")),
      cell(`${turns}`, ["strong", turns / most("turns")]),
      cell(turns ? `${duration(median)} / ${duration(p95)}` : "–", ["faint", p95 / most("p95_seconds")], ["strong", median / most("p95_seconds")]),
      cell(`${fallbacks}`, ["alarm", fallbacks / most("fallbacks")]),
      cell(`${failures}`, ["alarm", failures / most("failures")]),
    );
  const columns = ["Skill", "Turns", "Latency: median / 95th percentile", "Fallbacks", "Failures"];
  const head = el("thead", {}, el("tr", {}, columns.map((name) => el("th", { scope: "col" }, name))));
  return el("section.card.skills", { tabindex: 0, "aria-label": "By skill" }, el("table", {}, head, el("tbody", {}, skills.map(row))));
}

export function chartsView(app) {
  const charts = el("div.entries");
  const periods = Object.entries(PERIODS).map(([value, name]) => el("option", { value }, name));
  const period = el("select", { "aria-label": "Period", onchange: shown }, periods);

  async function shown() {
    try {
      const summary = await ask(`traffic?hours=${period.value}`);
      fill(charts, drawTotals(summary.total), drawTimeline(summary), drawSkills(summary.skills, app.overview.skills));
    } catch (error) {
      fill(charts, note("bad", error.message));
    }
  }

  const caveat = "This process's turns since it started. A fallback counts against the skill that was asking, or else one that came close.";
  const node = el("div.view", {}, el("div.toolbar", {}, el("h1", {}, "Charts"), period), charts, el("small", {}, caveat));
  setInterval(() => node.isConnected && !document.hidden && shown(), REFRESH_MS);
  return { node, shown };
}
