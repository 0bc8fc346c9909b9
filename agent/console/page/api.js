// The console's routes. The token is kept only until the tab closes.
import { Kept } from "../../../connectors/web/widget/memory.js";

export const operatorToken = new Kept("sessionStorage", "parlour operator");

export async function call(path, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const headers = { Authorization: `Bearer ${operatorToken.read()}` };
  const response = await fetch(`console/${path}`, { headers, ...options }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  throw Object.assign(new Error(error), { status: response.status });
}

export const ask = async (path, body) => (await call(path, body)).json();
