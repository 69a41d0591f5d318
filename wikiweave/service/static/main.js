// The frame around the views, and which of them an address shows.

import { get, latest } from "./api.js";
import { fill, h, languageName } from "./dom.js";
import { load } from "./parts.js";
import { changed, current, href, hrefOf, language } from "./route.js";
import { searchBox } from "./search-box.js";
import { compare } from "./views/compare.js";
import { concept, group } from "./views/concept.js";
import { home } from "./views/home.js";
import { link } from "./views/link.js";
import { search } from "./views/search.js";

const VIEWS = new Map(Object.entries({ search, concept, group, compare, link }));

const main = document.getElementById("view");
const languages = document.getElementById("language");
const nextSignal = latest();

const box = searchBox({
  label: "Search concepts in any language",
  onpick: (hit) => go(hrefOf(hit)),
  onsubmit: (q) => go(href("search", { q })),
});
const field = box.querySelector("input");

function go(address) {
  field.value = "";
  location.hash = address;
}

async function render() {
  const { view, parameters } = current();
  const signal = nextSignal();
  const section = ["compare", "link"].includes(view) ? view : "";
  for (const anchor of document.querySelectorAll(".top [data-view]")) {
    anchor.href = href(anchor.dataset.view);
    anchor.ariaCurrent = anchor.closest("nav") && anchor.dataset.view === section ? "page" : null;
  }
  document.title = "wikiweave";
  await load(main, "Loading…", async () => {
    const [, { title, content }] = await Promise.all([
      get("health", {}, signal).then(offerLanguages),
      (VIEWS.get(view) ?? home)(parameters, signal),
    ]);
    if (title) document.title = `${title} · wikiweave`;
    return content;
  });
}

function offerLanguages(health) {
  const chosen = language() ?? "";
  const codes = new Set([...health.languages, chosen].filter(Boolean));
  fill(languages,
    h("option", { value: "" }, "Default titles"),
    [...codes].map((code) => h("option", { value: code }, languageName(code))));
  languages.value = chosen;
}

box.append(h("kbd", { "aria-hidden": true }, "/"));
field.ariaKeyShortcuts = "/";
document.getElementById("search").append(box);
languages.addEventListener("change", () => (location.hash = changed({ language: languages.value })));
addEventListener("hashchange", () => {
  if (document.activeElement !== languages) main.focus({ preventScroll: true });
  scrollTo(0, 0);
  render();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.ctrlKey && !event.metaKey && !event.target.matches("input, textarea")) {
    event.preventDefault();
    field.focus();
  }
});
render();
