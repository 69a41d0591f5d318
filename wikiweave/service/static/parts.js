// Small pieces that several views show.

import { get } from "./api.js";
import { counted, fill, h } from "./dom.js";
import { hrefOf, isGroup } from "./route.js";

export const chip = (node) =>
  h("a.chip", { href: hrefOf(node), "data-kind": node.kind }, h("bdi", node.title));

export const bar = (share) => h("span.bar", { "--share": `${100 * share}%`, "aria-hidden": true });

export function kindLine(node) {
  const size = counted(node.degree, isGroup(node) ? "member" : "link");
  const kind = node.kind === "other" ? "concept" : node.kind;
  return h("span.kind", { "data-kind": node.kind }, node.own ? `your ${kind}` : `${kind} · ${size}`);
}

/** Nothing, if there is no content. */
export const section = (heading, content, note) =>
  content && content.length !== 0 &&
  h("section", h("h2", heading, note && h("small", note)), content);

export const chips = (nodes) => nodes.length > 0 && h("div.chips", nodes.map(chip));

export const empty = (heading, ...advice) => h("div.state", h("h2", heading), h("p", advice));

export const loading = (message) => h("div.state.loading", { role: "status" }, h("p", message));

export function failure(error, retry) {
  const missing = error.status === 404;
  return h("div.state", { role: "alert" },
    h("h2", missing ? "Not in this graph" : "That did not work"),
    h("p", error.message),
    !missing && h("button", { onclick: retry }, "Try again"));
}

/** Fill an element with what `work` makes, or with the reason why not. */
export async function load(element, message, work) {
  fill(element, loading(message));
  try {
    fill(element, await work());
  } catch (error) {
    if (error.name !== "AbortError") fill(element, failure(error, () => load(element, message, work)));
  }
}

/** Neo4j Browser decodes its address before splitting it, so these two need Cypher's escapes. */
function inBrowser(browser, query) {
  const escaped = query.replaceAll("&", "\\u0026").replaceAll("#", "\\u0023");
  return `${browser}&cmd=edit&arg=${encodeURIComponent(escaped)}`;
}

/** A view's queries, folded away. Neo4j Browser can be set up at any time, so opening asks. */
export function cypher(...queries) {
  const list = h("div.queries");
  const show = (browser) => fill(list, queries.map((query) => [
    h("pre", { tabindex: 0 }, query),
    browser && h("a", { href: inBrowser(browser, query), target: "_blank" }, "Open in Neo4j Browser ↗"),
  ]), browser === null &&
    h("p.note", "Run ", h("code", "wikiweave db browser"), " once, and a link to Neo4j Browser appears here."));
  show();
  const ontoggle = ({ target }) =>
    target.open && get("health").then((health) => show(health.browser), () => show());
  return h("details.cypher", { ontoggle }, h("summary", "Cypher"), list);
}
