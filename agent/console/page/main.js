// Signs the operator in, and switches between the console's views.
import { el, fill } from "../../../connectors/web/widget/dom.js";
import themeStyles from "../../../connectors/web/widget/theme.css" with { type: "css" };
import replyStyles from "../../../connectors/web/widget/replies.css" with { type: "css" };
import { ask, operatorToken } from "./api.js";
import { casesView } from "./cases.js";
import { chartsView } from "./charts.js";
import consoleStyles from "./console.css" with { type: "css" };
import { editorView } from "./editor.js";
import { inboxView } from "./inbox.js";
import { attempt, note } from "./parts.js";
import { playgroundView } from "./playground.js";

const VIEWS = { Playground: playgroundView, Editor: editorView, Inbox: inboxView, Cases: casesView, Charts: chartsView };
const root = el("div.parlour.console");
const problem = el("div", { role: "alert" });

const app = {
  overview: null,
  /** The name of the file that has an unsaved edit. The editor replaces this. */
  editing: () => null,
  refuseIfEditing() {
    if (app.editing()) throw new Error(`Save or discard your changes to ${app.editing()} in the editor first.`);
  },
  async refresh() {
    app.overview = await ask("overview");
    const cause = app.overview.problem;
    fill(problem, cause && note("bad", el("b", {}, "The last good version is still serving. "), cause));
  },
};

function showConsole() {
  const content = el("main");
  const views = Object.entries(VIEWS).map(([name, build]) => {
    const hash = `#${name.toLowerCase()}`;
    return { hash, link: el("a", { href: hash }, name), ...build(app) };
  });
  async function navigate() {
    const view = views.find(({ hash }) => hash === location.hash) ?? views[0];
    await app.refresh().catch((error) => fill(problem, note("bad", error.message)));
    for (const { link } of views) link.setAttribute("aria-current", link === view.link ? "page" : "false");
    fill(content, problem, view.node);
    view.shown();
  }
  function signOut() {
    if (app.editing() && !confirm(`Discard your changes to ${app.editing()} and sign out?`)) return;
    app.editing = () => null;
    operatorToken.write(null);
    location.reload();
  }
  const links = el("nav", {}, views.map(({ link }) => link));
  fill(root, el("header", {}, el("b", {}, "Parlour"), links, el("button.quiet", { onclick: signOut }, "Sign out")), content);
  addEventListener("hashchange", navigate);
  navigate();
}

function showSignIn() {
  const field = el("input", { type: "password", required: true, autocomplete: "current-password" });
  const status = el("div", { role: "alert" });
  function onsubmit(event) {
    event.preventDefault();
    operatorToken.write(field.value.trim());
    attempt(form, status, "", () =>
      app.refresh().then(showConsole, (error) => {
        operatorToken.write(null);
        throw error.status === 401 ? new Error("That is not the operator token.") : error;
      }),
    );
  }
  const form = el(
    "form.card.gate",
    { onsubmit },
    el("h1", {}, "Parlour console"),
    el("label", {}, "Operator token", field),
    el("small", {}, "It is $PARLOUR_TOKEN, or else in the file data/token."),
    status,
    el("button.primary", {}, "Sign in"),
  );
  fill(root, el("main", {}, form));
  field.focus();
}

const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.onchange = () => root.classList.toggle("dark", darkness.matches);
darkness.onchange();
document.adoptedStyleSheets = [themeStyles, replyStyles, consoleStyles];
document.body.append(root);
if (operatorToken.read()) app.refresh().then(showConsole, showSignIn);
else showSignIn();
