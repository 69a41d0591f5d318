import * as api from "../api.js";
import { counted, fill, h, languageName, percent } from "../dom.js";
import { empty, load } from "../parts.js";
import { remember } from "../route.js";
import { explanation } from "./explanation.js";

const LONGEST_IN_ADDRESS = 10_000;
const EXAMPLES = {
  en: "Jens Okafor left Microsoft and Seattle last spring. From Washington he took the ferry to Victoria, where he now writes about Vancouver Island.",
  de: "Jens Okafor verließ Köln im Frühjahr. In London schreibt er ein Buch über Victoria und das Britische Weltreich.",
  zh: "王小梅从北京飞到西雅图，再从华盛顿坐船去维多利亚。",
};

// A text that is too long for the address, or not yet linked, outlasts a visit to another view.
let draft = "";

export async function link(parameters, signal) {
  const { languages } = await api.get("health", {}, signal);
  const nextSignal = api.latest(signal);
  const result = h("div.result", empty("Paste a text, or try an example",
    "Its names are linked to concepts. Those that Wikipedia does not know are set apart."));
  const field = h("textarea", {
    "aria-label": "Text to link", placeholder: "Paste a text in any of the graph’s languages…", dir: "auto", rows: 3,
    oninput: () => (draft = field.value),
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(),
  }, parameters.get("text") ?? draft);
  const nouns = h("input", { type: "checkbox", checked: parameters.get("concepts") });
  const state = { least: Number(parameters.get("confidence")) || 0, at: parameters.get("mention") };

  function run() {
    const runSignal = nextSignal();
    load(result, "Linking…", async () => {
      const linked = await api.link(field.value, { explain: true, concepts: nouns.checked }, runSignal);
      return reading(linked, state, runSignal);
    });
  }

  function submit() {
    state.at = null;
    draft = field.value;
    const text = field.value.length <= LONGEST_IN_ADDRESS ? field.value : null;
    remember({ text, concepts: nouns.checked ? "on" : null, mention: null });
    run();
  }

  const examples = Object.entries(EXAMPLES).filter(([code]) => languages.includes(code));
  const form = h("div.panel.editor", field, h("div.toolbar",
    h("div.toggles", examples.length > 0 && h("span.note", "Examples"), examples.map(([code, text]) =>
      h("button.quiet", { onclick: () => submit((field.value = text)) }, languageName(code)))),
    h("label.check", nouns, "Common nouns too"),
    h("button.primary", { onclick: submit, title: "Ctrl+Enter" }, "Link")));
  if (field.value) run();
  return { title: "Link text", content: h("div.sheet.wide", h("h1", "Who and what does it name?"), form, result) };
}

function reading(linked, state, signal) {
  const { mentions } = linked;
  if (!mentions.length) {
    return empty("No names were found", "Try a text that names people, organisations or places, or switch on common nouns.");
  }
  const nextSignal = api.latest(signal);
  const inspector = h("aside.panel.inspector", { "aria-label": "The chosen mention" });
  const graph = h("div");
  const tally = h("span.note", { role: "status" });
  const threshold = h("output");
  const marks = mentions.map((mention, index) => h("mark", {
    role: "button", tabindex: 0, "data-kind": mention.type, "data-nil": mention.title ? null : "",
    title: mention.title ?? "Not in Wikipedia",
    onclick: () => choose(index, true),
    onkeydown: (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), choose(index, true)),
  }, mention.text));

  function choose(index, asked) {
    marks.forEach((mark, i) => (mark.ariaPressed = i === index));
    const { details, clique } = explanation(linked, index, nextSignal());
    fill(inspector, details);
    fill(graph, clique);
    if (!asked) return;
    remember({ mention: index });
    if (getComputedStyle(inspector).position !== "sticky") inspector.scrollIntoView({ block: "nearest" });
  }

  function filter(least) {
    const sure = mentions.filter((mention) => mention.confidence >= least);
    marks.forEach((mark, i) => mark.classList.toggle("doubtful", mentions[i].confidence < least));
    const known = sure.filter((mention) => mention.title).length;
    threshold.textContent = percent(least);
    tally.textContent = `${languageName(linked.language)} · ${counted(known, "link")} · ${sure.length - known} not in Wikipedia`;
    state.least = least;
  }

  const slider = h("input", {
    type: "range", min: 0, max: 1, step: 0.01, value: state.least, "aria-label": "Least confidence",
    oninput: () => filter(slider.valueAsNumber), onchange: () => remember({ confidence: slider.value }),
  });
  filter(state.least);
  const ambiguous = mentions.findIndex((mention) => mention.title && mention.candidates[1]?.prior);
  choose(mentions[state.at] ? Number(state.at) : Math.max(ambiguous, 0), false);
  return h("div.reading",
    h("div.panel.text",
      h("div.toolbar", tally, h("label.slider", "Confidence", slider, threshold)),
      h("p.prose", { dir: "auto", lang: linked.language }, weave(linked, marks)),
      h("div.legend",
        ["person", "organisation", "place", "other"].map((kind) => h("span.kind", { "data-kind": kind }, kind)),
        h("span.kind", { "data-nil": "" }, "not in Wikipedia"))),
    inspector, graph);
}

/** Offsets count code points, which JavaScript's strings do not. */
function weave({ text, mentions }, marks) {
  const points = [...text];
  const between = (i) => points.slice(mentions[i - 1]?.end ?? 0, mentions[i]?.start).join("");
  return [marks.map((mark, i) => [between(i), mark]), between(marks.length)];
}
