// The widget's words and the skills' titles, which follow the conversation's language.

export class Wording {
  #known;
  #followers = [];

  constructor(server, appearance) {
    Object.assign(this, { server, appearance });
    this.#known = new Map([[appearance.speaks, appearance]]);
  }

  /** Looks up a label and fills its `{placeholders}`. */
  say = (key, values = {}) => this.appearance.labels[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);

  /** The same as an attribute or a child for `el`, kept up to date. It is for what is drawn only once. */
  label = (key, values) => ({ follow: (show) => this.follow(() => show(this.say(key, values))) });

  follow(draw) {
    this.#followers.push(draw);
    draw();
  }

  /** If the words can't be fetched, they stay as they are. */
  async speak(language) {
    const appearance = this.#known.get(language) ?? (await this.server.appearance(language).catch(() => null));
    if (!appearance || appearance === this.appearance) return;
    this.#known.set(language, (this.appearance = appearance));
    for (const draw of this.#followers) draw();
  }
}
