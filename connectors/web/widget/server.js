// The widget's API. The token travels in a header, never in an address, so `EventSource` won't do.

const SILENCE_MS = 50_000; // The server sends a heartbeat every 20 s.
const MESSAGE_MS = 20_000;

export class Server {
  constructor(address) {
    this.address = address;
  }

  url(path) {
    return new URL(`widget/${path}`, this.address).href;
  }

  /** An error has `status` if the server refused, and none if it could not be reached. */
  async request(path, token, options = {}) {
    const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...options.headers };
    const response = await fetch(this.url(path), { cache: "no-store", ...options, headers });
    if (!response.ok) throw Object.assign(new Error(`${path}: ${response.status}`), { status: response.status });
    return response;
  }

  async appearance(language) {
    return (await this.request(language ? `appearance?${new URLSearchParams({ language })}` : "appearance")).json();
  }

  async newToken() {
    const response = await this.request("visitors", null, { method: "POST", signal: AbortSignal.timeout(MESSAGE_MS) });
    return (await response.json()).token;
  }

  send(token, conversation, { id, text, language, files: [file] }) {
    const line = JSON.stringify({ id, text: text.toWellFormed?.() ?? text, language, name: file?.name });
    return this.request(`conversations/${conversation}/${file ? "uploads" : "messages"}`, token, {
      method: "POST",
      headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
      body: file ? new Blob([line, "\n", file]) : line,
      signal: file ? null : AbortSignal.timeout(MESSAGE_MS),
    });
  }

  async file(token, id) {
    return (await this.request(`files/${id}`, token)).blob();
  }

  /** Yields `[name, data]` until the server ends the stream or falls silent, or `connection` is aborted. */
  async *events(token, conversation, query, connection) {
    const watch = () => setTimeout(() => connection.abort(), SILENCE_MS);
    let [watchdog, unread] = [watch(), ""];
    try {
      const path = `conversations/${conversation}/events?${new URLSearchParams(query)}`;
      const response = await this.request(path, token, { signal: connection.signal });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk; !(chunk = await reader.read()).done; ) {
        clearTimeout(watchdog);
        watchdog = watch();
        const events = (unread + chunk.value).split("\n\n");
        unread = events.pop();
        for (const event of events) {
          const [, name, data] = /event: (\w+)\ndata: (.*)/s.exec(event) ?? [];
          if (name) yield [name, JSON.parse(data)];
        }
      }
    } finally {
      clearTimeout(watchdog);
      connection.abort();
    }
  }
}
