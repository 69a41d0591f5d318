import { get } from "../api.js";
import { counted, h, languageName, percent } from "../dom.js";
import { neighbourhood } from "../graph/neighbourhood.js";
import { paged } from "../pager.js";
import { bar, chips, cypher, kindLine, section } from "../parts.js";
import { href } from "../route.js";
import { factSections } from "./facts.js";

const FIRST = 6;
const PAGE = 30;
const MOST_LINKED = "the most linked first";

/** One of the lists of the concept or group with that id. */
function listing(id, part, heading, signal, { size = PAGE, show = chips, ...others } = {}) {
  const fetch = (offset, pageSignal) => get("listing", { name: id, part, offset, limit: size }, pageSignal);
  return paged({ name: part, heading, size, show, fetch, signal, ...others });
}

export async function concept(parameters, signal) {
  const page = await get("concept", { name: parameters.get("id") }, signal);
  const lead = h("header",
    kindLine(page),
    h("h1", h("bdi", page.title)),
    page.description && !page.abstract?.includes(page.description) && h("p.description", { dir: "auto" }, page.description),
    page.abstract
      ? h("p.abstract", { dir: "auto" }, page.abstract)
      : h("p.note", page.own ? "It has no description." : "Links point here, but no article is loaded."),
    h("div.actions",
      h("a.button", { href: href("compare", { first: page.id }) }, "Compare with…"),
      page.mentions > 0 && h("a.button", { href: href("documents", { entity: page.id }) }, "In your documents"),
      page.wikidata && outside(`https://www.wikidata.org/wiki/${page.wikidata}`, `Wikidata ${page.wikidata}`)));
  const list = (part, heading, options) =>
    listing(page.id, part, heading, signal, { first: { items: page[part], total: page.totals[part] }, ...options });
  const isList = page.totals.members > 0;
  const [members, ...lists] = await Promise.all([
    isList && listing(page.id, "members", "Members", signal, { note: MOST_LINKED }),
    list("related", page.own ? "Related concepts" : "Your related entities"),
    list("categories", "Categories"),
    list("portals", "Portals"),
    list("lists", "Lists"),
    list("documents", "Saved documents", {
      size: 10, note: counted(page.mentions, "mention"), show: (excerpts) => excerpts.map(excerpt),
    }),
  ]);
  const facts = h("div.facts",
    members,
    factSections(page),
    section("Titles", rows(page.titles.map(title))),
    section("Names", rows(page.names.map(name)), "the most used, and how often each means this"),
    lists,
    cypher(page.cypher));
  const centre = { id: page.id, kind: isList ? "list" : page.kind, degree: page.degree, title: page.title };
  const properties = [...page.facts, ...page.incoming_facts].map(({ property }) => property);
  const graph = neighbourhood({ ...centre, properties }, parameters, signal);
  return { title: page.title, content: h("article.split", lead, graph, facts) };
}

export async function group(parameters, signal) {
  const id = parameters.get("id");
  const { centre } = await get("members", { group: id, limit: 1 }, signal);
  const lists = await Promise.all([
    listing(id, "members", "Members", signal, { size: 2 * PAGE, note: MOST_LINKED }),
    listing(id, "subcategories", "Subcategories", signal),
    listing(id, "parents", centre.kind === "portal" ? "Covers" : "Is in", signal),
  ]);
  const content = h("article.split",
    h("header", kindLine(centre), h("h1", h("bdi", centre.title))),
    neighbourhood(centre, parameters, signal),
    h("div.facts", lists));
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

const excerpt = ({ key, document, start, before, mention, after }) =>
  h("blockquote", h("p", { dir: "auto" }, before, h("mark", mention), after),
    h("cite", h("a", { href: href("document", { key, at: start }) }, h("bdi", document))));
