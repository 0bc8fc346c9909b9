// Builds elements. A string is always a text node, so nobody's words become markup.

/** `el("button.primary", {onclick, title}, "Save")`. Attributes and children that are absent are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value?.follow) value.follow((text) => node.setAttribute(name, text));
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  const drawn = children.flat(Infinity).filter(Boolean);
  node.replaceChildren(...drawn.map((child) => (child.follow ? following(child) : child)));
  return node;
}

function following(label) {
  const node = new Text();
  label.follow((text) => (node.data = text));
  return node;
}

const ICONS = {
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-4 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4M8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  send: "M12 19V5M6 11l6-6 6 6",
  stop: "M7 7h10v10H7z",
  attach: "M19 12l-6.5 6.5a4.6 4.6 0 0 1-6.5-6.5l7-7a3 3 0 0 1 4.3 4.3l-7 7a1.4 1.4 0 0 1-2-2L14.5 8",
  file: "M13 3H6v18h12V8zM13 3v5h5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M8 16l9-9M9 7h8v8",
  next: "M9 6l6 6-6 6",
  add: "M12 5v14M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

export function iconButton(name, label, onclick) {
  return el(`button.icon.${name}`, { type: "button", "aria-label": label, title: label, onclick }, icon(name));
}

export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
