// The <parlour-chat> element. With no `mode` it is a launcher; "inline" fills its box, and "page" the window.
import { Chat } from "./chat.js";
import { el, fill, iconButton } from "./dom.js";
import { Kept } from "./memory.js";
import { Server } from "./server.js";
import { Wording } from "./wording.js";
import themeStyles from "./theme.css" with { type: "css" };
import replyStyles from "./replies.css" with { type: "css" };
import panelStyles from "./panel.css" with { type: "css" };
import paneStyles from "./pane.css" with { type: "css" };

const SERVER = new URL(".", document.currentScript.src).href;
const TAG = "parlour-chat";

class ParlourChat extends HTMLElement {
  #wasOpen = new Kept("sessionStorage", `parlour open ${SERVER}`);
  #listening;
  #chat;
  #launcher;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [themeStyles, replyStyles, panelStyles, paneStyles];
  }

  async connectedCallback() {
    const { signal } = (this.#listening = new AbortController());
    const server = new Server(SERVER);
    for (let pause = 1000; !signal.aborted && pause < 60_000; pause *= 2) {
      const appearance = await server.appearance().catch(() => null);
      if (appearance) return signal.aborted || this.#build(server, appearance, signal);
      console.error(`Parlour can't reach ${SERVER}. Is ${location.origin} under connectors.web.origins?`);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#chat?.close();
  }

  open() {
    this.#wasOpen.write(true);
    this.#show();
    this.#chat?.focus();
  }

  close() {
    this.#wasOpen.write(false);
    this.#show();
    this.#launcher?.focus();
  }

  #build(server, appearance, signal) {
    const { title, palette, theme } = appearance;
    const [wording, mode] = [new Wording(server, appearance), this.getAttribute("mode") ?? "launcher"];
    this.#launcher = mode === "launcher" ? iconButton("chat", wording.label("open", { title }), () => this.open()) : null;
    this.#chat = new Chat(server, wording, {
      heading: mode === "page" ? "h1" : "h2",
      close: this.#launcher && iconButton("close", wording.label("close"), () => this.close()),
      onReply: () => this.#launcher?.classList.toggle("unread", this.#chat.node.hidden),
    });
    const root = el(`div.parlour.${mode}`, {}, this.#launcher, this.#chat.node);
    wording.follow(() => (root.lang = wording.appearance.language));
    if (this.#launcher) {
      this.#launcher.setAttribute("part", "launcher");
      this.#chat.node.setAttribute("role", "dialog");
      this.#chat.node.setAttribute("aria-label", title);
    }
    root.addEventListener("keydown", (event) => {
      event.stopPropagation(); // The site would take typing for its shortcuts, since it can't see the field.
      if (event.key === "Escape" && !event.isComposing && this.#launcher) this.close();
    });
    for (const [name, colour] of Object.entries(palette)) root.style.setProperty(`--${name}`, colour);
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const shade = () => root.classList.toggle("dark", theme === "auto" ? dark.matches : theme === "dark");
    shade();
    dark.addEventListener("change", shade, { signal });
    document.addEventListener("visibilitychange", () => this.#show(), { signal });
    addEventListener("storage", ({ key }) => (!key || key.includes(SERVER)) && this.#chat.sync(), { signal });
    addEventListener("online", () => this.#chat.resume(), { signal });
    fill(this.shadowRoot, root);
    this.#show();
    if (mode === "page") this.#chat.focus();
  }

  #show() {
    if (!this.#chat) return;
    const { node, transcript } = this.#chat;
    const shown = !this.#launcher || Boolean(this.#wasOpen.read());
    if (shown && node.hidden) transcript.follow();
    node.hidden = !shown;
    if (this.#launcher) this.#launcher.hidden = shown;
    if (shown) this.#launcher?.classList.remove("unread");
    this.#chat.attend(shown && !document.hidden);
  }
}

function addLauncher() {
  if (!document.querySelector(TAG)) document.body.append(document.createElement(TAG));
}

if (!customElements.get(TAG)) customElements.define(TAG, ParlourChat);
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", addLauncher);
else addLauncher();
