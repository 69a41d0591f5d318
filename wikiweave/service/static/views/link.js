import * as api from "../api.js";
import { isWritable } from "../correct/changes.js";
import { keeping } from "../correct/keeping.js";
import { fill, h, languageName } from "../dom.js";
import { empty, load } from "../parts.js";
import { changed, remember } from "../route.js";
import { keep, kept, lastKept } from "../visit.js";
import { reading } from "./reading.js";
import { inChosenLanguage } from "./titles.js";

const LONGEST_IN_ADDRESS = 10_000;
const EXAMPLES = {
  en: "Jens Okafor left Microsoft and Seattle last spring. From Washington he took the ferry to Victoria, where he now writes about Vancouver Island.",
  de: "Jens Okafor verließ Köln im Frühjahr. In London schreibt er ein Buch über Victoria und das Britische Weltreich.",
  zh: "王小梅从北京飞到西雅图，再从华盛顿坐船去维多利亚。",
};

const isExample = (text) => Object.values(EXAMPLES).includes(text);

/** The visit keeps the `draft` in the field, and the text that was `linked`, which may be too long for the address. */
export async function link(parameters, signal) {
  const [{ languages }, writable] = await Promise.all([api.get("health", {}, signal), isWritable(signal)]);
  const given = parameters.get("text");
  const { draft = given ?? lastKept("own") ?? "", linked = given } = kept();
  const nextSignal = api.latest(signal);
  const result = h("div.result", empty("Paste a text, or try an example",
    "Its names are linked to concepts. Those that Wikipedia does not know are set apart."));
  const field = h("textarea", {
    "aria-label": "Text to link", placeholder: "Paste a text in any of the graph’s languages…", dir: "auto", rows: 3,
    oninput: () => keep({ draft: field.value, own: field.value }),
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(),
  }, draft);
  const nouns = h("input", { type: "checkbox", checked: parameters.get("concepts") });
  const state = { least: Number(parameters.get("confidence")) || 0, at: parameters.get("mention") };

  const run = (text, concepts = nouns.checked) => load(result, "Linking…", () => answered(text, concepts));

  async function answered(text, concepts) {
    const runSignal = nextSignal();
    const answer = await inChosenLanguage(await api.post("link", { text }, { explain: true, concepts }, runSignal), runSignal);
    async function reload(start) {
      const { scrollTop } = result.querySelector(".prose") ?? {};
      state.start = start;
      fill(result, await answered(text, concepts));
      result.querySelector(".prose").scrollTop = scrollTop;
    }
    return reading(answer, state, keeping(answer, { writable, concepts, reload }), runSignal);
  }

  const options = () => ({ concepts: nouns.checked ? "on" : null, mention: null });

  function submit() {
    const text = field.value;
    state.at = state.start = null;
    keep({ draft: text, linked: text });
    remember({ text: text.length <= LONGEST_IN_ADDRESS ? text : null, ...options() });
    run(text);
  }

  /** As a visit of its own, so that Back returns to what was in the field. */
  function showExample(text) {
    const address = changed({ text, ...options() });
    if (address === location.hash) {
      if (field.value === text) return;
      remember({ text: null }); // or the address would not change
    }
    location.hash = address;
  }

  if (draft && !isExample(draft)) keep({ draft, own: draft });
  const own = isExample(draft) && lastKept("own");
  const restore = own && h("button.quiet", {
    onclick() {
      keep({ draft: (field.value = own) });
      restore.remove();
    },
  }, "Back to your text");

  const examples = Object.entries(EXAMPLES).filter(([code]) => languages.includes(code));
  const form = h("div.panel.editor", field, h("div.toolbar",
    h("div.toggles", examples.length > 0 && h("span.note", "Examples"), examples.map(([code, text]) =>
      h("button.quiet", { onclick: () => showExample(text) }, languageName(code))), restore),
    h("label.check", nouns, "Common nouns too"),
    h("button.primary", { onclick: submit, title: "Ctrl+Enter" }, "Link")));
  const content = h("div.sheet.wide", h("h1", "Who and what does it name?"), form, result);
  return { title: "Link text", content, settled: linked && run(linked) };
}
