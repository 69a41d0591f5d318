// The frame around the views, and which of them an address shows.

import { get, latest } from "./api.js";
import { fill, h, languageName } from "./dom.js";
import { load } from "./parts.js";
import { current, href, hrefOf, language, remember } from "./route.js";
import { searchBox } from "./search-box.js";
import { compare } from "./views/compare.js";
import { concept, group } from "./views/concept.js";
import { documents } from "./views/documents/overview.js";
import { savedDocument } from "./views/documents/whole.js";
import { home } from "./views/home.js";
import { link } from "./views/link.js";
import { review } from "./views/review.js";
import { search } from "./views/search.js";
import { arrive, keep, kept } from "./visit.js";

const VIEWS = new Map(Object.entries({ search, concept, group, compare, link, review, documents, document: savedDocument }));
const SECTIONS = new Map(Object.entries({ compare: "compare", link: "link", review: "review", documents: "documents", document: "documents" }));

const main = document.getElementById("view");
const languages = document.getElementById("language");
const nextSignal = latest();

const box = searchBox({
  label: "Search concepts in any language",
  among: "all",
  onpick: (hit) => (location.hash = hrefOf(hit)),
  onsubmit: (q) => (location.hash = href("search", { q })),
});
const field = box.querySelector("input");

/** A view gives its `title` and `content`, and `settled` if the content goes on loading. */
async function render() {
  const { view, parameters } = current();
  const signal = nextSignal();
  const section = SECTIONS.get(view) ?? "";
  for (const anchor of document.querySelectorAll(".top [data-view]")) {
    anchor.href = href(anchor.dataset.view);
    anchor.ariaCurrent = anchor.closest("nav") && anchor.dataset.view === section ? "page" : null;
  }
  document.title = "wikiweave";
  field.value = view === "search" ? (parameters.get("q") ?? "") : "";
  const { scroll = 0 } = kept();
  let settled;
  await load(main, "Loading…", async () => {
    const [, shown] = await Promise.all([
      get("health", {}, signal).then(offerLanguages),
      (VIEWS.get(view) ?? home)(parameters, signal),
    ]);
    if (shown.title) document.title = `${shown.title} · wikiweave`;
    settled = shown.settled;
    return shown.content;
  });
  await settled;
  if (scroll && !signal.aborted) scrollTo(0, scroll);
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
languages.addEventListener("change", () => {
  keep({ scroll: scrollY });
  remember({ language: languages.value });
  render();
});
addEventListener("hashchange", () => {
  keep({ scroll: scrollY });
  // The language is the reader's choice, which Back does not undo.
  if (arrive() && languages.options.length) remember({ language: languages.value });
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  render();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.ctrlKey && !event.metaKey && !event.target.matches("input, textarea")) {
    event.preventDefault();
    field.focus();
  }
});
history.scrollRestoration = "manual"; // the browser would restore it before the view has loaded
arrive();
render();
