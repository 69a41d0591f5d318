// The queue of doubtful answers, beside the corrections that were made.

import { get, latest } from "../api.js";
import { attempt, correct, isWritable, readOnly, undo } from "../correct/changes.js";
import { candidatesOf, targetBox } from "../correct/choices.js";
import { counted, fill, h, number, percent } from "../dom.js";
import { paged } from "../pager.js";
import { empty } from "../parts.js";
import { href } from "../route.js";

const AHEAD = 20;
const MOST_DOUBTS = 1000;
const PAGE = 15;

export async function review(parameters, signal) {
  const collection = parameters.get("collection");
  const writable = await isWritable(signal);
  const [nextCard, nextList] = [latest(signal), latest(signal)];
  const card = h("div.panel.doubt", { tabindex: -1 });
  const list = h("div.made");
  const done = []; // corrections, with the doubts that they settled
  let [doubts, total, at] = [[], 0, 0];
  let keys = {};

  async function fetchDoubts() {
    ({ doubts, total } = await get("corrections/review", { collection, limit: Math.min(at + AHEAD, MOST_DOUBTS) }, signal));
  }

  /** A choice may settle other doubts too, such as a surname's, so the queue is read again. */
  async function refresh(wanted) {
    await fetchDoubts();
    const place = doubts.findIndex(({ name, answer }) => name === wanted?.name && answer === wanted?.answer);
    if (place >= 0) at = place;
    await Promise.all([show(), showMade()]);
  }

  function show() {
    at = Math.max(Math.min(at, doubts.length - 1), 0);
    keys = { z: undoLast };
    if (!doubts.length) {
      fill(card, empty("Nothing is in doubt", "Saved answers that the linker is not sure of appear here."));
    } else fill(card, question(doubts[at], nextCard()));
    if (card.isConnected) card.focus({ preventScroll: true });
  }

  const decide = (doubt, change) => attempt(async () => {
    const step = { doubt, at };
    step.made = await correct({ name: doubt.name, instead_of: doubt.answer, ...change }, () => restore(step));
    done.push(step);
    await refresh();
  });

  function restore(step) {
    done.splice(done.indexOf(step), 1);
    at = step.at;
    return refresh(step.doubt);
  }

  const undoLast = () => done.length && attempt(() => undo(done.at(-1).made).then(() => restore(done.at(-1))));
  const move = (by) => () => attempt(async () => {
    at += by;
    if (at >= doubts.length && total > doubts.length) await fetchDoubts();
    show();
  });

  function button(key, label, action) {
    keys[key] = action;
    return h("button", { onclick: action, "aria-keyshortcuts": key }, h("kbd", { "aria-hidden": true }, key), h("bdi", label));
  }

  function question(doubt, cardSignal) {
    const { name, answer, title, cluster, type, mentions, confidence, examples } = doubt;
    const link = (concept) => decide(doubt, { action: "alias", concept });
    const unknown = () => decide(doubt, { action: "unknown" });
    const [gist, others, box] = [h("p.gist", { dir: "auto" }), h("div.choices"), targetBox(link)];
    // The question stands without these two, so a failure to get them is not shown.
    if (!cluster) get("summaries", { id: answer }, cardSignal).then((found) => fill(gist, found[answer]?.abstract), () => {});
    if (writable) {
      candidatesOf({ before: "", after: "", ...examples[0], name }, cardSignal).then((found) => fill(others, found
        .filter(({ concept }) => concept !== answer)
        .map((each, i) => button(String(i + 1), each.title, () => link(each.concept)))), () => {});
      Object.assign(keys, { s: () => box.querySelector("input").focus(), u: unknown });
    }
    return [
      h("div.toolbar", h("span.note", `${number(at + 1)} of ${number(total)}`),
        button("k", "Previous", move(-1)), button("j", "Skip", move(1)), writable && button("z", "Undo", undoLast)),
      h("div.body",
        h("span.kind", { "data-kind": type ?? "other", "data-nil": cluster ? "" : null },
          `${type ?? "other"} · ${counted(mentions, "mention")} · ${percent(confidence)} sure`),
        h("h3", { "aria-live": "polite" }, h("bdi", name), " → ", cluster ? h("i", "not in Wikipedia") : h("bdi", title)),
        gist,
        h("ul.contexts", examples.map(({ key, document, start, before, after }) => h("li",
          h("p", { dir: "auto" }, before, h("mark", { "data-kind": type ?? "other" }, name), after),
          h("a.note", { href: href("document", { key, at: start }) }, "Document ", h("bdi", document))))),
        writable
          ? h("section.correct",
            h("div.choices",
              button("y", "It is right", cluster ? unknown : () => link(answer)),
              !cluster && button("u", "Unknown", unknown),
              button("x", "Not a name", () => decide(doubt, { action: "ignore" }))),
            others, h("div.searching", h("kbd", { "aria-hidden": true }, "s"), box),
            h("p.note", "A choice holds wherever this name gets this answer, in later jobs too."))
          : readOnly()),
    ];
  }

  async function showMade() {
    const takeBack = (made) => attempt(async () => {
      await undo(made);
      done.splice(0, Infinity, ...done.filter((step) => step.made.number !== made.number));
      await refresh(doubts[at]);
    });
    const pages = await paged({
      name: "corrections", heading: "Your corrections", size: PAGE, signal: nextList(),
      fetch: (offset, pageSignal) => get("corrections", { offset, limit: PAGE }, pageSignal)
        .then((page) => ({ items: page.corrections, total: page.total })),
      show: (items) => h("ul", items.map((made) => h("li", h("span", { dir: "auto" }, made.summary),
        writable && h("button.quiet", { "aria-label": `Undo: ${made.summary}`, onclick: () => takeBack(made) }, "Undo")))),
    });
    fill(list, pages ? [pages, h("a.button", { href: "api/corrections/gold", download: "" }, "Download as gold")]
      : h("p.note", "Your corrections are listed here, and each can be undone."));
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && card.contains(event.target) && !event.defaultPrevented) return card.focus();
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select"));
    // A key that is held down must not decide the next question too.
    if (!isPlain || !Object.hasOwn(keys, event.key) || (event.repeat && !"jk".includes(event.key))) return;
    event.preventDefault();
    keys[event.key]();
  }, { signal });

  await refresh();
  const heading = h("h1", "What needs a look?", collection && h("small", " in ", h("bdi", collection)));
  return { title: "Review", content: h("div.sheet.wide", heading, h("div.review", card, list)) };
}
