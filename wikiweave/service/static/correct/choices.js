// What a mention could mean instead: the linker's candidates, and any concept or saved cluster.

import { get, post } from "../api.js";
import { counted } from "../dom.js";
import { searchBox } from "../search-box.js";

export const MOST_CANDIDATES = 5;

/** Saved mentions keep no candidates, so the linker is asked again about the words around one. */
export async function candidatesOf({ before, name, after, language }, signal) {
  const start = [...before].length;
  const mentions = [{ start, end: start + [...name].length }];
  const document = { text: before + name + after, mentions, ...(language && { language }) };
  const linked = await post("link", document, { include: "candidates", cluster: false }, signal);
  return linked.mentions[0].candidates.slice(0, MOST_CANDIDATES);
}

export const targetBox = (onpick) => searchBox({
  label: "Search a concept or cluster",
  async find(q, signal) {
    const [{ hits }, clusters] = await Promise.all([
      get("search", { q, limit: 6 }, signal), get("corrections/clusters", { q }, signal),
    ]);
    return [...hits, ...clusters.map(({ id, name, type, mentions }) =>
      ({ id, name, title: name, kind: type ?? "other", abstract: id, size: `cluster · ${counted(mentions, "mention")}` }))];
  },
  onpick: (hit) => onpick(hit.id),
  onsubmit: onpick, // a title or an id, typed out
});
