import { get } from "../api.js";
import { h, number, percent } from "../dom.js";
import { paged } from "../pager.js";
import { bar, cypher, empty, kindLine } from "../parts.js";
import { hrefOf, isGroup } from "../route.js";

const PAGE = 24;

export async function search(parameters, signal) {
  const q = parameters.get("q") ?? "";
  let query;
  const list = (name, heading, filter, size = PAGE) => paged({
    name, heading, size, signal,
    show: (hits) => h("div.cards", hits.map(card)),
    async fetch(offset, pageSignal) {
      const found = await get("search", { q, ...filter, offset, limit: size }, pageSignal);
      query = found.cypher;
      return { items: found.hits, more: found.more, total: filter.exact ? found.namesakes : null };
    },
  });
  const lists = await Promise.all([
    list("namesakes", (total) => (total > 1 ? `${number(total)} namesakes` : "With this name"), { exact: true }),
    q.trim() && list("groups", "Categories and portals", { among: "groups" }, 6),
    list("similar", "Similar names", { exact: false }),
  ]);
  const content = h("div.sheet",
    h("h1", h("bdi", `“${q}”`)),
    lists.some(Boolean)
      ? lists
      : empty("No concept has such a name", "Check the spelling, try fewer words, or load a wiki that has it."),
    h("div.panel", cypher(query)));
  return { title: q, content };
}

function card(hit) {
  return h("a.card", { href: hrefOf(hit), "data-kind": hit.kind },
    kindLine(hit),
    h("h3", h("bdi", hit.title)),
    h("p", { dir: "auto" }, hit.abstract ?? (!isGroup(hit) && !hit.own && "Links point here, but no article is loaded.")),
    hit.exact && hit.prior != null
      ? h("div.share", bar(hit.prior), `${percent(hit.prior)} of this name’s links`)
      : hit.name !== hit.title && h("div.share", h("bdi", `as “${hit.name}”`)));
}
