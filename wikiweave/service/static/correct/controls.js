// The controls that correct one mention, or add one where the reader has selected some words.

import { fill, h } from "../dom.js";
import { attempt, correct, readOnly } from "./changes.js";
import { MOST_CANDIDATES, candidatesOf, targetBox } from "./choices.js";

const TYPES = ["person", "organisation", "place", "other"];
const AROUND = 600; // characters on each side that the linker reads
const LONGEST_SELECTION = 200;

/**
 * An `editor` has the `document`, whether it is `writable`, a `key()` that promises its key in the
 * graph, a `reload(start)` that shows it again, and perhaps a `note`.
 */
export function controls(editor, mention, signal) {
  if (!editor.writable) return h("section.correct", readOnly());
  const { text: name, start, cluster, isNew } = mention;
  const scope = h("select", { "aria-label": "Where the correction holds", onchange: () => adapt() },
    h("option", { value: "here" }, "Only here"),
    h("option", { value: "name" }, "Wherever this name occurs"),
    cluster && h("option", { value: "cluster" }, "Merge its whole cluster"));
  const type = h("select", {
    "aria-label": "Type", onchange: () => isNew || apply({ action: "type", type: type.value }),
  }, isNew && h("option", { value: "" }, "Any type"), TYPES.map((each) => h("option", { value: each }, each)));
  type.value = mention.type ?? "";

  const send = (change) => attempt(async () => {
    const reload = () => editor.reload(start);
    await correct(change(await editor.key()), reload);
    await reload();
  });
  const apply = (change) => send((document) => ({
    name, document, start, everywhere: scope.value === "name", type: (isNew && type.value) || null, ...change,
  }));
  const link = (concept) => (scope.value === "cluster"
    ? send(() => ({ action: "merge", name: cluster, concept }))
    : apply({ action: "alias", concept }));

  const candidates = h("div.choices");
  const offer = (found) => fill(candidates, found.filter(({ concept }) => concept !== mention.concept)
    .map(({ concept, title }) => h("button", { onclick: () => link(concept) }, h("bdi", title))));
  if (mention.candidates) offer(mention.candidates.slice(0, MOST_CANDIDATES));
  // Searching works without them, so a failure to get them is not shown.
  else candidatesOf(surroundings(editor.document, mention), signal).then(offer, () => {});

  const verdicts = h("div.choices",
    !isNew && h("button", {
      onclick: () => (mention.concept ? link(mention.concept) : apply({ action: "unknown" })),
    }, "It is right"),
    !cluster && h("button", { onclick: () => apply({ action: "unknown" }) }, "Unknown"),
    !isNew && h("button", { onclick: () => apply({ action: "ignore" }) }, "Not a name"),
    cluster && h("button", {
      title: "Move this document’s mentions to a new cluster",
      onclick: () => send((document) => ({ action: "split", name: cluster, document })),
    }, "Split off"),
    type);
  const adapt = () => (verdicts.hidden = scope.value === "cluster");
  return h("section.correct",
    h("div.heading", h("h2", isNew ? "Add" : mention.corrections ? "Corrected" : "Correct"), scope),
    candidates, targetBox(link), verdicts, editor.note && h("p.note", editor.note));
}

function surroundings({ text, language }, { start, end, text: name }) {
  const points = [...text];
  const before = points.slice(Math.max(start - AROUND, 0), start).join("");
  return { before, name, after: points.slice(end, end + AROUND).join(""), language };
}

/** While words of the prose are selected, the inspector offers to make them a mention. */
export function offerSelections(editor, prose, inspector, signal) {
  if (!editor.writable) return null;
  let timer;
  function offer() {
    const mention = prose.isConnected && selectedIn(prose);
    if (!mention) return;
    for (const mark of prose.querySelectorAll("mark")) mark.ariaPressed = false;
    inspector.hidden = false;
    fill(inspector, h("div.body",
      h("span.note", "Selected"), h("h3", h("bdi", mention.text)), controls(editor, mention, signal)));
  }
  document.addEventListener("selectionchange", () => {
    clearTimeout(timer);
    timer = setTimeout(offer, 250);
  }, { signal });
  return h("span.note.hint", "Select words to add a missed name.");
}

function selectedIn(prose) {
  const selection = getSelection();
  if (selection.isCollapsed || !prose.contains(selection.anchorNode)) return null;
  const range = selection.getRangeAt(0).cloneRange();
  if (!prose.contains(range.startContainer)) return null;
  if (!prose.contains(range.endContainer)) range.setEnd(prose, prose.childNodes.length);
  const selected = range.toString();
  const text = selected.trim();
  if (!/[\p{L}\p{N}]/u.test(text) || text.length > LONGEST_SELECTION) return null;
  range.collapse(true);
  range.setStart(prose, 0);
  const start = [...range.toString()].length + selected.indexOf(text);
  return { text, start, end: start + [...text].length, isNew: true };
}
