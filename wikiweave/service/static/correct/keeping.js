// Saving and downloading what the link view shows.

import { post, postForFile } from "../api.js";
import { h } from "../dom.js";
import { href } from "../route.js";
import { attempt, tell } from "./changes.js";

const FORMATS = { jsonl: "JSON", csv: "CSV", xlsx: "Excel" };

let collection = "pasted";

/** The `editor` that `controls` takes, and the `buttons`. */
export function keeping(linked, { writable, concepts, reload }) {
  const save = () => post("save", { text: linked.text, collection: collection.trim() || "pasted", concepts });
  const onsave = () => attempt(async () => {
    const { key, collection: name } = await save();
    tell(h("span", "Saved in ", h("bdi", name), "."), h("a", { href: href("document", { key }) }, "Open it"));
  });
  const buttons = h("div.toolbar.keeping",
    h("div.choices", h("span.note", "Download"), Object.entries(FORMATS).map(([format, label]) =>
      h("button.quiet", { onclick: () => attempt(() => download(linked, format)) }, label))),
    writable && [
      h("label.note", "Collection ",
        h("input", { value: collection, size: 10, maxlength: 300, oninput: ({ target }) => (collection = target.value) })),
      h("button", { onclick: onsave }, "Save"),
    ]);
  const key = async () => (await save()).key;
  return { buttons, editor: { document: linked, writable, key, reload, note: "Correcting saves the text." } };
}

async function download({ cliques, mentions, ...linked }, format) {
  const plain = mentions.map(({ candidates, explanation, ...mention }) => mention);
  const address = URL.createObjectURL(await postForFile("convert", { ...linked, mentions: plain }, { format }));
  h("a", { href: address, download: `linked.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
