// The n-partite graph: a column of candidates for each mention, and the clique that was chosen.

import { href } from "../route.js";
import { nodeData } from "./look.js";
import { Stage } from "./stage.js";

const COLUMN = 128;
const ROW = 74;

/** Of a wide graph, the columns nearest to the mention's own. */
export function cliqueGraph(clique, mentions, own, signal) {
  const stage = new Stage({
    label: "The candidates of each mention", signal,
    onopen: (node) => (location.hash = href("concept", { id: node.data("concept") })),
  });
  const all = Map.groupBy(clique.nodes.map((node, index) => ({ ...node, id: `${index}` })), (node) => node.mention);
  stage.element.style.setProperty("--rows", 1 + Math.max(...[...all.values()].map((nodes) => nodes.length)));
  stage.show((width) => {
    const shown = [...all.keys()]
      .sort((a, b) => Math.abs(a - own) - Math.abs(b - own))
      .slice(0, Math.max(3, Math.floor(width / 110)))
      .sort((a, b) => a - b);
    const stride = Math.max(COLUMN, Math.min(210, (width - 40) / shown.length));
    const nodes = shown.flatMap((mention, x) => column(mentions[mention], all.get(mention), x * stride));
    const places = new Map(nodes.map((node) => [node.data.id, node.position]));
    const heaviest = Math.max(0.01, ...clique.edges.map(([, , weight]) => weight));
    const edges = clique.edges.filter(([a, b]) => places.has(`${a}`) && places.has(`${b}`));
    return [...nodes, ...edges.map(([a, b, weight]) => {
      const chosen = clique.nodes[a].chosen && clique.nodes[b].chosen;
      const span = places.get(`${b}`).x - places.get(`${a}`).x;
      const bend = Math.abs(span) > 1.5 * stride ? -0.17 * span : 0; // clear of the columns between
      return {
        data: { source: `${a}`, target: `${b}`, bend, width: 0.6 + (2 * Math.max(weight, 0)) / heaviest },
        classes: ["arc", chosen ? "chosen" : "side"],
      };
    })];
  });
  return stage.element;
}

function column(mention, candidates, x) {
  const heading = nodeData({ id: `mention ${mention.start}`, title: `“${mention.text}”` }, 1);
  return [
    { data: heading, classes: "heading", position: { x, y: -ROW - 16 } },
    ...candidates.toSorted((a, b) => b.chosen - a.chosen || b.weight - a.weight).map((node, y) => ({
      data: nodeData(node, node.chosen ? 22 : 14),
      classes: node.chosen ? "chosen" : "rival",
      position: { x, y: y * ROW },
    })),
  ];
}
