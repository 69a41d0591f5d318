// The saved documents: all of them, or those of a collection, a period or some entities.

import { latest } from "../../api.js";
import { fill, h, number } from "../../dom.js";
import { empty, failure } from "../../parts.js";
import { href } from "../../route.js";
import { network } from "./network.js";
import { Scope, spanName } from "./scope.js";
import { collectionTable, documentList, entityTable, KINDS, mentionList } from "./tables.js";
import { timeline } from "./timeline.js";

export async function documents(parameters, signal) {
  const scope = new Scope(parameters);
  const nextSignal = latest(signal);
  const content = h("div.sheet.wide.findings");

  async function draw(wait) {
    const drawSignal = nextSignal();
    const summary = await scope.get("/summary", { wait }, drawSignal);
    fill(content, await page(scope, summary, drawSignal));
    return summary;
  }

  function recount() {
    draw(true).catch((error) => error.name === "AbortError" || fill(content, failure(error, recount)));
  }

  const summary = await draw(false);
  if (!summary.current) recount();
  return { title: summary.chosen[0]?.title ?? scope.values.collection ?? "Documents", content };
}

async function page(scope, summary, signal) {
  if (!summary.collections.length) {
    return empty("No documents are saved yet", "Run ", h("code", "wikiweave link news.csv --save"),
      ", and see here who is in them, when, and with whom.");
  }
  const head = heading(scope, summary);
  if (!summary.documents) return [head, empty("No document fits", "Try all collections, or take a filter away.")];

  const [entity] = summary.chosen;
  const { collection, since, until } = scope.values;
  const isEverything = !(entity || collection || since || until);
  const [time, company, passages, collections, other, ...tables] = await Promise.all([
    timeline(scope, signal),
    network(scope, signal),
    entity ? mentionList(scope, entity, signal) : documentList(scope, signal),
    isEverything && summary.collections.length > 1 && collectionTable(scope, summary.collections, signal),
    entityTable(scope, "other", signal),
    ...Object.keys(KINDS).filter((kind) => kind !== "other").map((kind) => entityTable(scope, kind, signal)),
  ]);
  if (!entity) {
    return [head, h("div.tables", tables), time, company, h("div.beside", passages, h("div.stack", collections, other))];
  }
  const withIt = (tables.some(Boolean) || other) && [h("h3", "In the same documents"), h("div.tables", tables, other)];
  return [head, time, passages, withIt, company];
}

function heading(scope, { chosen: [entity, ...others], collections, current, ...counts }) {
  const { collection, since, until } = scope.values;
  const menu = h("select", { "aria-label": "Collection", onchange: () => (location.hash = scope.href({ collection: menu.value })) },
    h("option", { value: "" }, "All collections"),
    collections.map(({ name }) => h("option", { value: name }, name)));
  menu.value = collection ?? "";
  const filter = (text, without) =>
    h("a.filter", { href: scope.href(without), "aria-label": `Take away the filter: ${text}` }, h("bdi", text));
  const ids = [entity, ...others].map((each) => each?.id);
  const figures = entity
    ? [[entity.mentions, "mention"], [counts.documents, "document"]]
    : [[counts.documents, "document"], [counts.mentions, "mention"], [counts.entities, "entity", "entities"]];
  return h("header",
    h("div",
      entity && h("p.trail", h("a", { href: scope.href({ entity: null }) }, "Saved documents"),
        h("span.kind", { "data-kind": entity.kind, "data-nil": entity.known ? null : "" },
          entity.known ? entity.kind : `${entity.kind} · not in Wikipedia`)),
      h("h1", h("bdi", entity?.title ?? "Who is in your documents?")),
      h("div.actions", menu,
        others.map((other) => filter(`with ${other.title}`, { entity: ids.filter((id) => id !== other.id) })),
        (since || until) && filter(spanName(since, until), { since: null, until: null }),
        entity?.known && h("a.button", { href: href("concept", { id: entity.id }) }, "Explore its neighbourhood →"),
        !current && h("span.note", { role: "status" }, "The graph has changed. Counting again…"))),
    h("dl.figures", figures.map(([count, one, many = `${one}s`]) =>
      h("div", h("dd", number(count)), h("dt", count === 1 ? one : many)))));
}
