// A linked document's titles come in its own language, and the reader may have chosen another.

import { get } from "../api.js";
import { language } from "../route.js";

const BATCH = 50; // ids, which must fit into an address

export async function inChosenLanguage(linked, signal) {
  if (!language() || language() === linked.language) return linked;
  const titled = [
    ...linked.mentions.flatMap((mention) => [mention, ...mention.candidates, ...mention.explanation.support]),
    ...linked.cliques.flatMap((clique) => clique.nodes),
  ].filter((each) => each.concept);
  const ids = [...new Set(titled.map((each) => each.concept))];
  const summaries = {};
  for (let first = 0; first < ids.length; first += BATCH) {
    Object.assign(summaries, await get("summaries", { id: ids.slice(first, first + BATCH) }, signal));
  }
  const titleOf = (each) => summaries[each.concept]?.title ?? each.title;
  for (const { explanation, candidates } of linked.mentions) {
    const rival = candidates.find((candidate) => candidate.title === explanation.rival);
    if (rival) explanation.rival = titleOf(rival);
  }
  for (const each of titled) each.title = titleOf(each);
  return linked;
}
