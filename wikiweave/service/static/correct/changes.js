// Making and undoing corrections, and the notice that tells of the last one.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";

const notice = h("div.toast", { role: "status", hidden: "" });
document.body.append(notice);
addEventListener("hashchange", () => (notice.hidden = true));

export const isWritable = async (signal) => (await get("corrections", { limit: 0 }, signal)).writable;

export const readOnly = () =>
  h("p.note", "This service is read-only. To correct, start it with ", h("code", "wikiweave serve --edit"), ".");

export function tell(...content) {
  fill(notice, content, h("button.quiet", { "aria-label": "Close", onclick: () => (notice.hidden = true) }, "×"));
  notice.hidden = false;
}

let busy = false;

/** One change at a time, so that a double click makes one. A failure is told, and not thrown. */
export async function attempt(work) {
  if (busy) return;
  busy = true;
  document.body.ariaBusy = true;
  try {
    await work();
  } catch (error) {
    if (error.name !== "AbortError") tell(h("span.failed", { role: "alert" }, error.message));
  } finally {
    busy = false;
    document.body.ariaBusy = null;
  }
}

/** `undone` runs if the reader takes it back from the notice. */
export async function correct(change, undone) {
  const made = await post("corrections", change);
  const onclick = () => attempt(() => undo(made).then(undone));
  tell(h("span", { dir: "auto" }, made.summary), h("button", { onclick }, "Undo"));
  return made;
}

export async function undo({ number, summary }) {
  await post("corrections/undo", { numbers: [number] });
  tell(h("span", { dir: "auto" }, `Undone: ${summary}`));
}
