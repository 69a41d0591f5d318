// Which saved documents a view counts. The address says it, and each request and link passes it on.

import { get } from "../../api.js";
import { h } from "../../dom.js";
import { href, language, queryString } from "../../route.js";

export class Scope {
  constructor(parameters) {
    this.values = Object.fromEntries(["collection", "since", "until"].map((key) => [key, parameters.get(key)]));
    this.values.entity = parameters.getAll("entity");
  }

  get(path, values, signal) {
    return get(`documents${path}`, { ...this.values, wait: false, ...values }, signal);
  }

  href(values) {
    return href("documents", { ...this.values, ...values });
  }

  /** A link to the whole table as a file. */
  download(path, values, what) {
    const query = queryString({ ...this.values, language: language(), ...values, format: "csv" });
    return h("a.download", { href: `api/documents${path}${query}`, download: "", "aria-label": `Download ${what} as CSV` }, "CSV");
  }
}

const formats = {
  day: { day: "numeric", month: "short", year: "numeric" }, month: { month: "short", year: "numeric" }, year: { year: "numeric" },
};

export const dayName = (day, unit = "day") =>
  new Date(day).toLocaleDateString("en-GB", { ...(formats[unit] ?? formats.day), timeZone: "UTC" });

/** The first and the last day, of which one may be open. */
export function spanName(first, last) {
  if (!first || !last) return first ? `from ${dayName(first)}` : `until ${dayName(last)}`;
  return new Intl.DateTimeFormat("en-GB", { ...formats.day, timeZone: "UTC" }).formatRange(new Date(first), new Date(last));
}

export const entityLink = (entity, address) =>
  h("a.entity", { href: address, "data-kind": entity.kind, "data-nil": entity.known ? null : "", title: entity.title },
    h("bdi", entity.title));
