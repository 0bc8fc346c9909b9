// What the console's views share: notices, test reports, bars and figures.
import { el, fill } from "../../../connectors/web/widget/dom.js";

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function duration(seconds) {
  return seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms` : `${seconds.toFixed(1)} s`;
}

/** `tone` is "good", "bad" or "plain". */
export const note = (tone, ...content) => el(`div.note.${tone}`, {}, content);

/** Runs `action` with the buttons in `scope` disabled, and shows in `status` what it returns, or why it failed. */
export async function attempt(scope, status, working, action) {
  const buttons = [...scope.querySelectorAll("button:enabled")];
  const focused = document.activeElement;
  for (const button of buttons) button.disabled = true;
  fill(status, working && note("plain", working));
  try {
    fill(status, await action());
  } catch (error) {
    fill(status, note("bad", error.message));
  }
  for (const button of buttons) button.disabled = false;
  if (document.activeElement === document.body) focused.focus();
}

export const TRYING = "Checking the assistant and running its tests…";

export function drawOutcome({ saved, passed, failures, warnings }, done, ...actions) {
  const tests = passed + failures.length ? `${passed} passed, ${failures.length} failed.` : "There are no tests yet.";
  return note(
    failures.length ? "bad" : "good",
    el("b", {}, saved ? done : failures.length ? "Not saved." : "Valid, and not yet saved."),
    ` ${tests}`,
    actions,
    warnings.map((warning) => el("p", {}, `Warning: ${warning}`)),
    failures.map(({ name, cause }) => el("details", { open: true }, el("summary", {}, name), el("pre", {}, cause))),
  );
}

/** Segments are `[className, share]`, each drawn from the start, the later over the earlier. */
export function meter(...segments) {
  const drawn = segments.map(([className, share]) => {
    const segment = el(`i.${className}`);
    segment.style.setProperty("--share", `${Math.max(0, Math.min(share || 0, 1)) * 100}%`);
    return segment;
  });
  return el("div.meter", {}, drawn);
}
