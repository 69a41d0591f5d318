import { get } from "../api.js";
import { h, languageName, number } from "../dom.js";
import { neighbourhood } from "../graph/neighbourhood.js";
import { chips, section } from "../parts.js";
import { href } from "../route.js";

const FIGURES = { Concept: "concepts", LINKS_TO: "links", Name: "names" };

export async function home(parameters, signal) {
  const [health, { hits }] = await Promise.all([get("health", {}, signal), get("search", { limit: 12 }, signal)]);
  const wikis = new Intl.ListFormat("en").format(new Set(health.wikis.map((wiki) => languageName(wiki.language))));
  const lead = h("header",
    h("h1.hero", "Wikipedia, woven into one graph."),
    h("p.abstract", `Each thing is one concept, whatever it is called. This graph is made from the articles in ${wikis}.`),
    h("dl.figures", Object.entries(FIGURES).map(([key, name]) =>
      h("div", h("dd", number(health.counts[key] ?? 0)), h("dt", name)))));
  const facts = h("div.facts",
    section("Start from the most linked", chips(hits)),
    section("Or try", h("div.ways",
      h("a", { href: href("link") }, h("strong", "Link a text"), "See who and what it names, and why."),
      h("a", { href: href("compare") }, h("strong", "Compare two concepts"), "Find the paths between them."))));
  return { content: h("article.split", lead, hits[0] && neighbourhood(hits[0], parameters, signal), facts) };
}
