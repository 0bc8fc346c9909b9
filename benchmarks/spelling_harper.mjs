// Reads a JSON list of texts, and writes Harper's first suggestions for each, as [start, end, replacement].
// It is run in the folder where harper.js is installed.
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const linter = new LocalLinter({ binary });
const INSERT_AFTER = 2;
const results = [];
for (const text of JSON.parse(readFileSync(0, "utf8"))) {
  const edits = [];
  for (const lint of await linter.lint(text, { language: "plaintext" })) {
    const [first] = lint.suggestions();
    const { start, end } = lint.span();
    if (first) edits.push([first.kind() === INSERT_AFTER ? end : start, end, first.get_replacement_text()]);
  }
  results.push(edits);
}
console.log(JSON.stringify(results));
