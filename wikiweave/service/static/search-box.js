// Search as you type: an ARIA combobox.

import { get, latest } from "./api.js";
import { fill, h, languageName } from "./dom.js";
import { kindLine } from "./parts.js";

let boxes = 0;

/** `onpick` gets the chosen hit; `onsubmit` gets the text, if Enter is pressed with none chosen. */
export function searchBox({ label, among, onpick, onsubmit, find }) {
  find ??= async (q, signal) => (await get("search", { q, among, limit: 8 }, signal)).hits;
  const id = `hits-${++boxes}`;
  const nextSignal = latest();
  let hits = [];
  let active = -1;

  const list = h("div.hits", {
    id, role: "listbox", "aria-label": "Concepts", hidden: "", tabindex: -1,
    onmousedown: (event) => event.preventDefault(), // the field keeps the focus
  });
  const input = h("input", {
    type: "search", role: "combobox", placeholder: label, "aria-label": label,
    "aria-controls": id, "aria-expanded": false, "aria-autocomplete": "list",
    autocomplete: "off", spellcheck: false, dir: "auto",
    oninput: suggest, onkeydown: press, onblur: close,
  });

  async function suggest() {
    const q = input.value.trim();
    if (!q) return close();
    withdraw();
    try {
      const found = await find(q, nextSignal());
      open(found, "No name is like that. Try fewer letters, or another language.");
    } catch (error) {
      if (error.name !== "AbortError") open([], error.message);
    }
  }

  /** Suggestions for what was typed before must not be picked. The list keeps its size meanwhile. */
  function withdraw() {
    hits = [];
    list.style.minHeight = `${list.offsetHeight}px`;
    fill(list);
    activate(-1);
  }

  function open(found, otherwise) {
    hits = found;
    list.style.minHeight = "";
    fill(list, hits.length ? hits.map(option) : h("p.note", { role: "status" }, otherwise));
    list.hidden = false;
    input.ariaExpanded = true;
    activate(-1);
  }

  function close() {
    nextSignal();
    hits = [];
    list.hidden = true;
    input.ariaExpanded = false;
    activate(-1);
  }

  function option(hit, index) {
    const isAlias = !hit.title.toLowerCase().includes(hit.name.toLowerCase());
    return h("div.hit", { id: `${id}-${index}`, role: "option", onclick: () => pick(hit) },
      h("span.name", h("bdi", hit.title),
        isAlias && h("small", { title: hit.language && languageName(hit.language) }, h("bdi", hit.name))),
      hit.size ? h("span.kind", { "data-nil": "" }, hit.size) : kindLine(hit),
      hit.abstract && h("span.gist", { dir: "auto" }, hit.abstract));
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((each, i) => (each.ariaSelected = i === index));
    input.setAttribute("aria-activedescendant", index < 0 ? "" : `${id}-${index}`);
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  function pick(hit) {
    close();
    input.value = hit.title;
    onpick(hit);
  }

  function press(event) {
    if (event.isComposing) return; // the keys belong to the input method
    const count = hits.length;
    if (event.key === "ArrowDown" && count) activate((active + 1) % count);
    else if (event.key === "ArrowUp" && count) activate((Math.max(active, 0) + count - 1) % count);
    else if (event.key === "Escape" && !list.hidden) close();
    else if (event.key === "Enter" && active >= 0) pick(hits[active]);
    else if (event.key === "Enter" && input.value.trim()) {
      close();
      onsubmit(input.value.trim());
    } else return;
    event.preventDefault();
  }

  return h("div.search-box", input, list);
}
