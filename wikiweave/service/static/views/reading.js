// A linked text with its marks, beside the explanation of the chosen one.

import { latest } from "../api.js";
import { controls, offerSelections } from "../correct/controls.js";
import { counted, fill, h, languageName, percent } from "../dom.js";
import { markedText } from "../marked-text.js";
import { empty } from "../parts.js";
import { remember } from "../route.js";
import { explanation } from "./explanation.js";

export function reading(linked, state, { editor, buttons }, signal) {
  const { mentions } = linked;
  const nextSignal = latest(signal);
  const inspector = h("aside.panel.inspector", { "aria-label": "The chosen mention" });
  const graph = h("div");
  const tally = h("span.note", { role: "status" });
  const threshold = h("output");
  const { prose, legend, marks } = markedText(linked, (index) => choose(index, true));

  function choose(index, asked) {
    marks.forEach((mark, i) => (mark.ariaPressed = i === index));
    const { details, clique } = explanation(linked, index, controls(editor, mentions[index], signal), nextSignal());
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
  if (state.start != null) state.at = Math.max(mentions.findLastIndex(({ start }) => start <= state.start), 0);
  if (mentions.length) choose(mentions[state.at] ? Number(state.at) : Math.max(ambiguous, 0), false);
  else fill(inspector, empty("No names were found", "Try a text that names people, organisations or places, or switch on common nouns."));
  legend.append(offerSelections(editor, prose, inspector, signal) ?? "");
  return h("div.reading",
    h("div.panel.text",
      h("div.toolbar", tally, h("label.slider", "Confidence", slider, threshold)),
      prose, legend, buttons),
    inspector, graph);
}
