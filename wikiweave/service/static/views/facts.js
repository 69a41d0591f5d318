// What the infoboxes state of a concept, and of which others they name it.

import { h, number } from "../dom.js";
import { propertyName } from "../graph/look.js";
import { chip, section } from "../parts.js";
import { changed } from "../route.js";

const DATES = { birth_date: "born", death_date: "died", founding_date: "founded" };
const FIRST = 8;
const SUBJECTS = 5; // of each property; the graph shows the others

const row = (name, ...values) => [h("dt", h("bdi", propertyName(name))), h("dd.chips", values)];

function table(rows) {
  const rest = rows.length > FIRST + 2 ? rows.splice(FIRST) : [];
  return rows.length > 0 && [
    h("dl.statements", rows),
    rest.length > 0 && h("details.more", h("summary", `${rest.length} more`), h("dl.statements", rest)),
  ];
}

function place({ latitude, longitude }) {
  const degrees = (value, plus, minus) => `${Math.abs(value).toFixed(3)}° ${value < 0 ? minus : plus}`;
  return `${degrees(latitude, "N", "S")}, ${degrees(longitude, "E", "W")}`;
}

export function factSections(page) {
  const own = [
    ...Object.entries(DATES).filter(([key]) => page[key]).map(([key, name]) => row(name, page[key])),
    ...(page.latitude == null ? [] : [row("coordinates", place(page))]),
    ...page.facts.map(({ property, concepts }) => row(property, concepts.map(chip))),
  ];
  const incoming = page.incoming_facts.map(({ property, concepts, total }) =>
    row(property, concepts.slice(0, SUBJECTS).map(chip), total > SUBJECTS &&
      h("a", { href: changed({ property, direction: "in", open: null }) },
        `${page.incoming_complete ? "" : "at least "}${number(total)} in all`)));
  return [
    section("Facts", table(own)),
    section("In the facts of others", table(incoming), "the most linked first"),
  ];
}
