// A text with a mark on each mention, for the link view and for saved documents.

import { h } from "./dom.js";

/**
 * The `prose`, its `legend`, and the `marks` in the order of the mentions, which are sorted by start.
 * A mention that overlaps an earlier one is not in the prose: its mark is among those `left`.
 */
export function markedText({ text, language, mentions }, onchoose) {
  const marks = mentions.map((mention, index) => h("mark", {
    role: "button", tabindex: 0, "data-kind": mention.type ?? "other", "data-nil": mention.title ? null : "",
    "data-start": mention.start, title: mention.title ?? "Not in Wikipedia",
    onclick: () => onchoose(index),
    onkeydown: (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), onchoose(index)),
  }, mention.text));

  const points = [...text]; // offsets count code points, which JavaScript's strings do not
  const [pieces, left] = [[], []];
  let at = 0;
  for (const [index, { start, end }] of mentions.entries()) {
    if (start < at) left.push(marks[index]);
    else {
      pieces.push(points.slice(at, start).join(""), marks[index]);
      at = end;
    }
  }
  const prose = h("p.prose", { dir: "auto", lang: language }, pieces, points.slice(at).join(""));
  const legend = h("div.legend",
    ["person", "organisation", "place", "other"].map((kind) => h("span.kind", { "data-kind": kind }, kind)),
    h("span.kind", { "data-nil": "" }, "not in Wikipedia"));
  return { prose, legend, marks, left };
}
