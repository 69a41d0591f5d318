// Documents over time, above a strip for each of the most mentioned entities.

import { latest } from "../../api.js";
import { counted, fill, h, number } from "../../dom.js";
import { failure } from "../../parts.js";
import { current, remember } from "../../route.js";
import { dayName, entityLink } from "./scope.js";
import { KINDS } from "./tables.js";

const STRIPS = 6;

/** A menu of the kinds of entities, whose choice stands in the address under `name`. */
export function kindMenu(name, label, onchange) {
  const menu = h("select", { "aria-label": label, onchange: () => (remember({ [name]: menu.value }), onchange()) },
    h("option", { value: "" }, "All kinds"),
    Object.entries(KINDS).map(([value, text]) => h("option", { value }, text)));
  const asked = current().parameters.get(name);
  menu.value = Object.hasOwn(KINDS, asked) ? asked : "";
  return menu;
}

export async function timeline(scope, signal) {
  const nextSignal = latest(signal);
  const [body, file] = [h("div"), h("span")];
  const menu = kindMenu("trend", "Entities over time", redraw);

  async function draw() {
    const values = { kind: menu.value, limit: Math.max(STRIPS - scope.values.entity.length, 0) };
    const found = await scope.get("/timeline", values, nextSignal());
    fill(body, found.periods.length > 0 && chart(found, scope));
    fill(file, scope.download("/timeline", values, "the counts over time"));
    return found;
  }

  function redraw() {
    draw().catch((error) => error.name === "AbortError" || fill(body, failure(error, redraw)));
  }

  const { periods, unit } = await draw();
  return periods.length > 1 &&
    h("div.panel.timeline", h("div.toolbar", h("h2", "Over time", h("small", `by ${unit}`)), menu, file), body);
}

function chart({ unit, periods, documents, series, undated, guessed }, scope) {
  const name = (i) => `${unit === "week" ? "Week of " : ""}${dayName(periods[i], unit)}`;
  const peak = (counts) => counts.reduce((most, count) => Math.max(most, count), 1);
  const highest = peak(series.flatMap((each) => each.counts));

  function strip(counts, top, noun, entity) {
    const { since, until } = scope.values;
    return h("div.strip", { "data-dense": counts.length > 100 ? "" : null }, counts.map((count, i) => {
      if (!count) return h("span");
      const label = `${name(i)}: ${counted(count, noun)}`;
      const address = scope.href({
        since: since > periods[i] ? since : periods[i],
        until: [until, lastDay(periods[i], unit)].filter(Boolean).sort()[0],
        entity: [...new Set([entity, ...scope.values.entity])],
      });
      // The keyboard reaches each period once, in the documents' strip.
      return h("a", { href: address, title: label, "aria-label": label, tabindex: entity ? -1 : null, "--height": `${(100 * count) / top}%` });
    }));
  }

  const ticks = [...new Set([0, periods.length % 2 ? (periods.length - 1) / 2 : 0, periods.length - 1])];
  const notes = [
    undated > 0 && `${counted(undated, "document has", "documents have")} no date.`,
    guessed > 0 && `In ${counted(guessed, "date")}, day and month could be the other way round.`,
  ].filter(Boolean);
  return h("div.chart",
    h("div.track.all", h("div", "Documents", h("small", `up to ${number(peak(documents))} a ${unit}`)),
      strip(documents, peak(documents), "document")),
    series.map((each) => h("div.track", { "data-kind": each.kind },
      entityLink(each, scope.href({ entity: each.id })), strip(each.counts, highest, "mention", each.id))),
    h("div.track.axis", h("div", series.length > 0 && h("small", `up to ${counted(highest, "mention")} a ${unit}`)),
      h("div.ticks", ticks.map((i) => h("span", dayName(periods[i], unit))))),
    notes.length > 0 && h("p.note", notes.join(" ")));
}

function lastDay(first, unit) {
  const day = new Date(first);
  if (unit === "week") day.setUTCDate(day.getUTCDate() + 6);
  else if (unit !== "day") day.setUTCMonth(day.getUTCMonth() + (unit === "year" ? 12 : 1), 0);
  return day.toISOString().slice(0, 10);
}
