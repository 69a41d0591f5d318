// A list that is too long to show at once. Its page stands in the address.

import { latest } from "./api.js";
import { fill, h, number } from "./dom.js";
import { failure } from "./parts.js";
import { current, remember } from "./route.js";

/**
 * `fetch(offset, signal)` gives `items`, and `total` or else `more`; `first` is its answer for 0,
 * if that is at hand. `show` makes the content of some items. An empty list gives nothing.
 */
export async function paged({ name, heading, note, size, first, fetch, show, signal }) {
  const nextSignal = latest(signal);
  let offset = size * Math.max(Math.trunc(current().parameters.get(name) - 1) || 0, 0);
  let page = !offset && first ? first : await fetch(offset, signal);
  if (offset && !page.items.length) page = await fetch((offset = 0), signal);
  if (!page.items.length) return null;

  const body = h("div");
  const place = h("span.note", { "aria-live": "polite" });
  const [back, on] = [["Previous", -size], ["Next", size]].map(([label, step]) =>
    h("button", { onclick: () => turn(offset + step) }, label));
  const pager = h("nav.pager", { "aria-label": `Pages of ${name}` }, back, place, on);
  const count = page.total == null ? null : number(page.total);
  const element = typeof heading === "function"
    ? h("section", h("h2", heading(page.total)), body, pager)
    : h("section", h("h2", heading, h("small", [count, note].filter(Boolean).join(" · "))), body, pager);

  function draw() {
    const end = offset + page.items.length;
    fill(body, show(page.items));
    place.textContent = `${number(offset + 1)}–${number(end)}${count ? ` of ${count}` : ""}`;
    back.disabled = !offset;
    on.disabled = !(page.more ?? offset + size < page.total);
    pager.hidden = back.disabled && on.disabled;
  }

  async function turn(to) {
    try {
      page = await fetch(to, nextSignal());
    } catch (error) {
      if (error.name !== "AbortError") fill(body, failure(error, () => turn(to)));
      return;
    }
    offset = to;
    remember({ [name]: offset ? offset / size + 1 : null });
    draw();
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }

  draw();
  return element;
}
