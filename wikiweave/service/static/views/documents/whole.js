// One saved document with its marks, beside what is known of the chosen mention.

import { get, latest } from "../../api.js";
import { isWritable } from "../../correct/changes.js";
import { controls, offerSelections } from "../../correct/controls.js";
import { counted, fill, h, languageName, percent } from "../../dom.js";
import { markedText } from "../../marked-text.js";
import { section } from "../../parts.js";
import { current, href, remember } from "../../route.js";
import { dayName, entityLink } from "./scope.js";

const idOf = (mention) => mention.concept ?? mention.cluster;

export async function savedDocument(parameters, signal) {
  const content = h("div.sheet.wide.findings");
  const nextSignal = latest(signal);
  const writable = await isWritable(signal);

  /** Read the document again, as after a change to it. The chosen place stays. */
  async function reload(at) {
    if (at != null) remember({ at });
    const readSignal = nextSignal();
    const saved = await get("documents/document", { key: parameters.get("key") }, readSignal);
    const editor = { document: saved, writable, key: () => saved.key, reload };
    fill(content, heading(saved), reading(saved, editor, readSignal));
    if (at != null) showChosen(content);
    return saved;
  }

  const { title, id } = await reload();
  requestAnimationFrame(() => showChosen(content));
  return { title: title ?? id, content };
}

function showChosen(content) {
  const mark = content.querySelector('.prose mark[aria-pressed="true"]');
  const prose = mark?.parentElement;
  if (prose) prose.scrollTop += mark.getBoundingClientRect().top - prose.getBoundingClientRect().top - prose.clientHeight / 2;
}

const heading = ({ collection, id, title, date }) => h("header", h("div",
  h("p.trail",
    h("a", { href: href("documents") }, "Saved documents"),
    h("a", { href: href("documents", { collection }) }, h("bdi", collection)),
    title && h("bdi", `id ${id}`), date && h("span", dayName(date))),
  h("h1", h("bdi", title ?? `Document ${id}`))));

function reading(saved, editor, signal) {
  const { mentions, unplaced, language, properties } = saved;
  const nextSignal = latest(signal);
  const inspector = h("aside.panel.inspector", { "aria-label": "The chosen mention", hidden: "" });
  const { prose, legend, marks, left } = markedText(saved, (index) => choose(index, true));

  function choose(index, asked) {
    marks.forEach((mark, i) => (mark.ariaPressed = i === index));
    inspector.hidden = false;
    fill(inspector, details(mentions[index], editor, nextSignal()));
    if (!asked) return;
    remember({ at: mentions[index].start });
    if (getComputedStyle(inspector).position !== "sticky") inspector.scrollIntoView({ block: "nearest" });
  }

  legend.append(offerSelections(editor, prose, inspector, signal) ?? "");
  const at = Number(current().parameters.get("at"));
  if (mentions.length) choose(Math.max(mentions.findIndex((mention) => mention.start >= at), 0), false);
  const entities = [...Map.groupBy([...mentions, ...unplaced].filter(idOf), idOf)]
    .sort(([, a], [, b]) => b.length - a.length);
  const tally = [language && languageName(language), counted(mentions.length + unplaced.length, "mention")];
  return h("div.reading",
    h("div.panel.text", h("div.toolbar", h("span.note", tally.filter(Boolean).join(" · "))), prose,
      left.length > 0 && h("p.prose.overlapping", h("span.note", "Overlapping others:"), left), legend),
    inspector,
    h("div",
      section("In this document", entities.length > 0 && h("div.chips", entities.map(([id, same]) => {
        const [{ title, text, type, concept }] = same;
        const link = entityLink({ title: title ?? text ?? id, kind: type, known: concept }, href("documents", { entity: id }));
        link.classList.add("chip");
        if (same.length > 1) link.append(h("small", String(same.length)));
        return link;
      }))),
      section("Its other keys", Object.keys(properties).length > 0 && h("dl.keys", Object.entries(properties).map(([key, value]) =>
        [h("dt", key), h("dd", { dir: "auto" }, typeof value === "string" ? value : JSON.stringify(value))])))));
}

function details(mention, editor, signal) {
  const { concept, cluster, confidence, title, text, type } = mention;
  const gist = h("p.gist", { dir: "auto" });
  // The mention stands without its abstract, so a failure to get that is not shown.
  if (concept) get("summaries", { id: concept }, signal).then((found) => fill(gist, found[concept]?.abstract), () => {});
  else fill(gist, cluster ? ["Not in Wikipedia. Its cluster is ", h("code", cluster), "."] : "It points to a node of your own.");
  return h("div.body",
    h("span.kind", { "data-kind": type ?? "other", "data-nil": concept ? null : "" },
      [type ?? "other", typeof confidence === "number" && `${percent(confidence)} sure`].filter(Boolean).join(" · ")),
    h("h3", h("bdi", title ?? text)),
    gist,
    idOf(mention) && h("div.buttons",
      h("a.button", { href: href("documents", { entity: idOf(mention) }) }, "All its mentions"),
      concept && h("a.button", { href: href("concept", { id: concept }) }, "Explore its neighbourhood →")),
    controls(editor, mention, signal));
}
