import { get } from "../api.js";
import { counted, h, languageName, percent } from "../dom.js";
import { neighbourhood } from "../graph/neighbourhood.js";
import { bar, chips, cypher, kindLine, section } from "../parts.js";
import { href, isGroup } from "../route.js";

const FIRST = 6;

export async function concept(parameters, signal) {
  const page = await get("concept", { name: parameters.get("id") }, signal);
  const lead = h("header",
    kindLine(page),
    h("h1", h("bdi", page.title)),
    page.abstract
      ? h("p.abstract", { dir: "auto" }, page.abstract)
      : h("p.note", page.own ? "It has no description." : "Links point here, but no article is loaded."),
    h("div.actions",
      h("a.button", { href: href("compare", { first: page.id }) }, "Compare with…"),
      page.wikidata && outside(`https://www.wikidata.org/wiki/${page.wikidata}`, `Wikidata ${page.wikidata}`)));
  const facts = h("div.facts",
    section("Titles", rows(page.titles.map(title))),
    section("Names", rows(page.names.map(name)), "and how often each means this"),
    section("Categories", chips(page.categories)),
    section("Portals", chips(page.portals)),
    section("Lists", chips(page.lists)),
    section("Saved documents", page.documents.map(excerpt), counted(page.mentions, "mention")),
    cypher(page.cypher));
  const { id, kind, degree } = page;
  const graph = neighbourhood({ id, kind, degree, title: page.title }, parameters, signal);
  return { title: page.title, content: h("article.split", lead, graph, facts) };
}

export async function group(parameters, signal) {
  const kind = ["person", "organisation", "place", "other", "category"];
  const { centre, neighbours } = await get("members", { group: parameters.get("id"), kind, limit: 100 }, signal);
  const categories = (way) => chips(neighbours.filter((node) => isGroup(node) && [way, "both"].includes(node.direction)));
  const content = h("article.split",
    h("header", kindLine(centre), h("h1", h("bdi", centre.title))),
    neighbourhood(centre, parameters, signal),
    h("div.facts",
      section("Members", chips(neighbours.filter((node) => !isGroup(node))), "the most linked first"),
      section("Subcategories", categories("in")),
      section(centre.kind === "portal" ? "Covers" : "Is in", categories("out"))));
  return { title: centre.title, content };
}

const outside = (url, text) => h("a.outside", { href: url, target: "_blank" }, h("bdi", text));

function rows(items) {
  const rest = items.length > FIRST + 2 ? items.splice(FIRST) : [];
  return items.length > 0 && [
    h("ul.rows", items),
    rest.length > 0 && h("details.more", h("summary", `${rest.length} more`), h("ul.rows", rest)),
  ];
}

const code = (language) => h("span.code", { title: language && languageName(language) }, language);

const title = ({ wiki, title: text, url }) => h("li", code(wiki), outside(url, text));

const name = ({ text, language, count, prior, sources }) =>
  h("li", { title: `${counted(count, "link")}; from ${sources.join(", ")}` },
    code(language), h("bdi", text),
    prior == null
      ? h("span.figure", sources[0])
      : [bar(prior), h("span.figure", percent(prior))]);

const excerpt = ({ document, before, mention, after }) =>
  h("blockquote", h("p", { dir: "auto" }, before, h("mark", mention), after), h("cite", document));
