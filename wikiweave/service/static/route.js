// A view and all its state stand after the `#`, so each has an address that the server never sees.

import { rewrite } from "./visit.js";

export function current() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/);
  return { view, parameters: new URLSearchParams(query) };
}

export const language = () => current().parameters.get("language");

/** A list repeats its key; what is empty is left out. */
export function queryString(values) {
  const pairs = Object.entries(values).flatMap(([key, value]) =>
    [value].flat().filter((each) => each != null && each !== "").map((each) => [key, each]));
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

export const href = (view, values = {}) =>
  `#/${view}${queryString({ ...values, language: values.language ?? language() })}`;

const GROUPS = ["category", "portal", "list"];

export const isGroup = (node) => GROUPS.includes(node.kind);
export const hrefOf = (node) => href(isGroup(node) ? "group" : "concept", { id: node.id });

/** The present address with some values changed. */
export function changed(values) {
  const { view, parameters } = current();
  const kept = Object.fromEntries([...parameters.keys()].map((key) => [key, parameters.getAll(key)]));
  return `#/${view}${queryString({ ...kept, ...values })}`;
}

/** Note a change that the view has already made. */
export const remember = (values) => rewrite(changed(values));
