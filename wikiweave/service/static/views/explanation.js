// Why a mention got its answer.

import { get } from "../api.js";
import { fill, h, percent } from "../dom.js";
import { cliqueGraph, joined } from "../graph/clique.js";
import { bar, chips, cypher, section } from "../parts.js";
import { href, language } from "../route.js";

const MOST_CANDIDATES = 5;

export function explanation(linked, index, controls, signal) {
  const mention = linked.mentions[index];
  const { summary, reasons, support } = mention.explanation;
  const gist = h("p.gist", { dir: "auto" });
  const query = h("div");
  // The answer stands without these two, so a failure to get them is not shown.
  get("search", { q: mention.text, limit: 1 }, signal).then((found) => fill(query, cypher(found.cypher)), () => {});
  if (mention.concept) {
    get("concept", { name: mention.concept, language: language() ?? linked.language }, signal)
      .then((page) => fill(gist, page.abstract), () => {});
  }
  const details = [
    h("div.body",
      h("span.kind", { "data-kind": mention.type }, `${mention.type} · ${percent(mention.confidence)} sure`),
      h("h3", h("bdi", mention.title ?? "Not in Wikipedia")),
      mention.concept
        ? [gist, h("a.button", { href: href("concept", { id: mention.concept }) }, "Explore its neighbourhood →")]
        : h("p.gist", `No concept fits “${mention.text}”. Mentions of the same unknown thing share the cluster `, h("code", mention.cluster), "."),
      controls,
      section("Candidates", mention.candidates.length > 0 &&
        h("ul.measures.candidates", scale(mention))),
      section("Why", [h("p.gist.summary", { dir: "auto" }, summary), mention.candidates.length > 0 && weights(reasons)],
        mention.candidates.length > 0 && reasons.length > 0 && "its lead, in percentage points"),
      section("Supported by", chips(support.map(({ concept, title }) => ({
        id: concept, title, kind: linked.mentions.find((other) => other.concept === concept)?.type,
      }))))),
    query,
  ];
  return { details, clique: clique(linked, index, signal) };
}

/** The likeliest candidates and NIL, led by the answer. */
function scale(mention) {
  const { nil } = mention.explanation;
  const rows = mention.candidates.slice(0, MOST_CANDIDATES).map((each) => [each.score, candidate(each, mention)]);
  const unknown = h("li", { "data-won": mention.concept ? null : "" },
    h("span", h("i", "Not in Wikipedia")), bar(nil), h("span.figure", percent(nil)));
  rows.splice(mention.concept ? rows.length : 0, 0, [nil, unknown]);
  return rows.sort(([a], [b]) => b - a).map(([, row]) => row);
}

const candidate = ({ concept, title, score, prior }, mention) =>
  h("li", { "data-won": concept === mention.concept ? "" : null },
    h("span", h("a", { href: href("concept", { id: concept }) }, h("bdi", title)),
      prior > 0 && h("small", `${percent(prior)} of this name’s links`)),
    bar(score), h("span.figure", percent(score)));

function weights(reasons) {
  const heaviest = Math.max(...reasons.map((reason) => Math.abs(reason.weight)), 0.01);
  return h("ul.measures.reasons", reasons.map(({ description, weight }) =>
    h("li", { "data-against": weight < 0 ? "" : null },
      h("span", description), bar(Math.abs(weight) / heaviest),
      h("span.figure", `${weight < 0 ? "−" : "+"}${Math.round(100 * Math.abs(weight))}`))));
}

function clique(linked, index, signal) {
  const graph = joined(linked);
  return h("div.panel",
    h("div.toolbar", h("h2", "The answers and their rivals", h("small", "lines join related concepts"))),
    graph.columns.size
      ? cliqueGraph(graph, linked.mentions, index, signal)
      : h("p.note.aside", "It shows here when the text has names that are linked."));
}
