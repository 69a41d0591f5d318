import { get } from "../api.js";
import { counted, h } from "../dom.js";
import { pathGraph } from "../graph/paths.js";
import { bar, chip, chips, cypher, empty, load, section } from "../parts.js";
import { changed, href } from "../route.js";
import { searchBox } from "../search-box.js";

const MEASURES = {
  in_links: ["Incoming links", "The same articles link to both."],
  out_links: ["Outgoing links", "Their articles link to the same things."],
  categories: ["Categories", "They share categories, or those above."],
  preference: ["Preference", "The first favours the second over its rivals."],
  cooccurrence: ["Co-occurrence", "The pair stands out among their namesakes."],
};

export async function compare(parameters, signal) {
  const names = { first: parameters.get("first"), second: parameters.get("second") };
  // What each field stands for: the concept of the address or one that was picked, until it is edited.
  const entered = { ...names };
  const boxes = Object.entries(names).map(([key, name]) => {
    const choose = (value) => (location.hash = changed(Object.assign(entered, { [key]: value })));
    const box = searchBox({
      label: `The ${key} concept`, onpick: (hit) => choose(hit.id), onsubmit: () => choose(entered[key]),
    });
    const field = box.querySelector("input");
    const label = (text) => entered[key] === name && (field.value ||= text);
    field.addEventListener("input", () => (entered[key] = field.value.trim()));
    if (name) get("concept", { name }, signal).then((page) => label(page.title), () => label(name));
    return box;
  });
  const result = h("div.result");
  const settled = names.first && names.second
    ? load(result, "Looking for paths…", () => comparison(names, signal))
    : load(result, "Loading…", () => invitation(names, signal));
  const content = h("div.sheet",
    h("h1", "How are they related?"), h("div.pair", boxes[0], h("span", "and"), boxes[1]), result);
  return { title: "Compare", content, settled };
}

async function invitation({ first, second }, signal) {
  const { hits } = await get("search", { limit: 40 }, signal);
  const pairs = first || second ? [] : [0, 1, 2].map((i) => [hits.at(i), hits.at(-1 - i)]);
  return [
    empty(first || second ? "Choose the other concept" : "Choose two concepts",
      "You will see the shortest paths between them, the neighbours they share, and how the linker rates the pair."),
    h("div.chips.examples", pairs.filter(([a, b]) => a && b).map(([a, b]) =>
      h("a.button", { href: href("compare", { first: a.id, second: b.id }) }, `${a.title} and ${b.title}`))),
  ];
}

async function comparison(names, signal) {
  const [related, found] = await Promise.all([get("relatedness", names, signal), get("paths", names, signal)]);
  return [
    h("div.panel", paths(found, signal), cypher(found.cypher, related.cypher)),
    h("div.columns",
      section("Relatedness", h("ul.measures", Object.entries(MEASURES).map(([key, [name, meaning]]) =>
        h("li", h("span", name, h("small", meaning)),
          bar(related.measures[key]), h("span.figure", related.measures[key].toFixed(2)))))),
      section("Shared neighbours", chips(related.shared) || h("p.note", "No concept is linked with both."))),
  ];
}

function paths(found, signal) {
  if (!found.paths.length) {
    return empty("No path was found", "They are more than six links apart, or joined only through a hub. Try a better known concept.");
  }
  const links = counted(found.paths[0].length - 1, "link");
  return [
    h("div.toolbar", h("h2", "Shortest paths", h("small", found.exhaustive ? `${links} apart` : `at most ${links} apart`))),
    pathGraph(found, signal),
    h("ol.paths", found.paths.map((path) => h("li", path.map(chip)))),
  ];
}
