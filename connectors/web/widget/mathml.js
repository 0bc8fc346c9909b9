// Copies a formula's presentation elements, and nothing that could link, load or run.

const MATHML = "http://www.w3.org/1998/Math/MathML";
const MATH_TAGS =
  /^m(ath|row|i|n|o|s|text|space|frac|sqrt|root|sub|sup|subsup|under|over|underover|table|tr|td|style|padded)$/;
const MATH_ATTRIBUTES = ["mathvariant", "stretchy", "accent", "accentunder", "linethickness", "columnspan"];

function copyMath(source) {
  if (source.nodeType === Node.TEXT_NODE) return [source.data];
  if (source.localName === "semantics") return [...source.childNodes].flatMap(copyMath);
  if (!MATH_TAGS.test(source.localName)) return [];
  const copy = document.createElementNS(MATHML, source.localName);
  for (const name of MATH_ATTRIBUTES) {
    if (source.hasAttribute(name)) copy.setAttribute(name, source.getAttribute(name));
  }
  copy.append(...[...source.childNodes].flatMap(copyMath));
  return [copy];
}

/** A `<math>` element, or `null` if the markup or the browser won't give one. */
export function safeMath(markup) {
  try {
    const parsed = new DOMParser().parseFromString(markup, "application/xml");
    const sound = parsed.documentElement.localName === "math" && !parsed.querySelector("parsererror");
    if (!sound || !window.MathMLElement) return null;
    const [math] = copyMath(parsed.documentElement);
    math.setAttribute("displaystyle", "true");
    return math;
  } catch {
    return null; // A site that requires Trusted Types refuses the parser.
  }
}
