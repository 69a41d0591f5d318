// The lists of the documents view. Each has pages, and downloads whole.

import { counted, h, number } from "../../dom.js";
import { paged } from "../../pager.js";
import { href } from "../../route.js";
import { dayName, entityLink, spanName } from "./scope.js";

const PAGE = 10;
export const KINDS = {
  person: "People", organisation: "Organisations", place: "Places", unknown: "Unknown names", other: "Other",
};

/** A paged list in a panel, with a link to its file; nothing, if it is empty. */
export async function listPanel({ scope, path, values, heading, size = PAGE, ...others }) {
  const fetch = (offset, signal) => scope.get(path, { ...values, offset, limit: size }, signal);
  const list = await paged({ heading, size, fetch, ...others });
  return list && h("div.panel.listing", list, scope.download(path, values, heading.toLowerCase()));
}

/** A header's first cell is for screen readers, as the panel has a heading. */
export const table = ([first, ...others], rows) =>
  h("table.tally",
    h("thead", h("tr", h("th", h("span.unseen", first)), others.map((name) => h("th", name)))),
    h("tbody", rows));

export function entityTable(scope, kind, signal) {
  const chosen = scope.values.entity;
  const row = (entity, most) => h("tr", { "data-kind": entity.kind, "--share": `${(100 * entity.mentions) / most}%` },
    h("td", entityLink(entity, scope.href({ entity: entity.id }))),
    h("td", number(entity.mentions)),
    h("td", chosen.length
      ? h("a", { href: scope.href({ entity: [...chosen, entity.id] }), title: "The documents that they share" }, number(entity.documents))
      : number(entity.documents)));
  return listPanel({
    scope, signal, path: "/entities", values: { kind }, name: kind, heading: KINDS[kind],
    show: (entities) => table(["Name", "Mentions", "Docs"], entities.map((each) => row(each, entities[0].mentions))),
  });
}

export function collectionTable(scope, collections, signal) {
  const row = ({ name, documents, mentions, first, last }) => h("tr",
    h("td", h("a", { href: href("documents", { collection: name }) }, h("bdi", name)), first && h("small", spanName(first, last))),
    h("td", number(mentions)), h("td", number(documents)));
  return listPanel({
    scope, signal, path: "/summary", name: "collections", heading: "Collections",
    fetch: (offset) => ({ items: collections.slice(offset, offset + PAGE), total: collections.length }),
    show: (items) => table(["Name", "Mentions", "Docs"], items.map(row)),
  });
}

const byline = ({ collection, id, date }) =>
  [date && dayName(date), collection, id.length > 24 ? `${id.slice(0, 8)}…` : id].filter(Boolean).join(" · ");

export const documentList = (scope, signal) => listPanel({
  scope, signal, path: "", name: "page", heading: "Documents",
  show: (documents) => documents.map((each) => h("a.passage", { href: href("document", { key: each.key }) },
    each.title && h("strong", { dir: "auto" }, each.title),
    h("p", { dir: "auto" }, each.beginning),
    h("cite", `${byline(each)} · ${counted(each.mentions, "mention")}`))),
});

export const mentionList = (scope, entity, signal) => listPanel({
  scope, signal, path: "/mentions", name: "page", heading: "Mentions in context",
  show: (excerpts) => excerpts.map((each) => h("a.passage", { href: href("document", { key: each.key, at: each.start }) },
    h("p", { dir: "auto" }, each.before, each.mention && h("mark", { "data-kind": entity.kind }, each.mention), each.after),
    h("cite", each.title && [h("bdi", each.title), " · "], byline(each)))),
});
