import { get } from "../api.js";
import { h, percent } from "../dom.js";
import { bar, cypher, empty, kindLine, section } from "../parts.js";
import { hrefOf } from "../route.js";

export async function search(parameters, signal) {
  const q = parameters.get("q") ?? "";
  const found = await get("search", { q, limit: 30 }, signal);
  const namesakes = found.hits.filter((hit) => hit.exact).sort((a, b) => b.prior - a.prior);
  const others = found.hits.filter((hit) => !hit.exact);
  const cards = (hits) => hits.length > 0 && h("div.cards", hits.map(card));
  const content = h("div.sheet",
    h("h1", h("bdi", `“${q}”`)),
    !found.hits.length && empty("No concept has such a name",
      "Check the spelling, try fewer words, or load a wiki that has it."),
    section(namesakes.length > 1 ? `${namesakes.length} namesakes` : "With this name", cards(namesakes)),
    section("Similar names", cards(others)),
    h("div.panel", cypher(found.cypher)));
  return { title: q, content };
}

function card(hit) {
  return h("a.card", { href: hrefOf(hit), "data-kind": hit.kind },
    kindLine(hit),
    h("h3", h("bdi", hit.title)),
    h("p", { dir: "auto" }, hit.abstract ?? "Links point here, but no article is loaded."),
    hit.exact && hit.prior != null
      ? h("div.share", bar(hit.prior), `${percent(hit.prior)} of this name’s links`)
      : hit.name !== hit.title && h("div.share", h("bdi", `as “${hit.name}”`)));
}
