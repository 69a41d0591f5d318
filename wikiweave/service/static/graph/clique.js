// The n-partite graph: a column of candidates for each name, with the answers on top.

import { href } from "../route.js";
import { nodeData } from "./look.js";
import { Stage } from "./stage.js";

const COLUMN = 128;
const ROW = 74;

/** The cliques of a document as one graph: its candidates by mention, and its edges. */
export function joined({ cliques, mentions }) {
  const idOf = (node) => `${node.mention} ${node.concept}`;
  const nodes = new Map(cliques.flatMap((clique) => clique.nodes).map((node) =>
    [idOf(node), { ...node, id: idOf(node), chosen: node.concept === mentions[node.mention].concept }]));
  const edges = new Map(cliques.flatMap((clique) => clique.edges.map(([a, b, weight]) => {
    const ends = [clique.nodes[a], clique.nodes[b]].sort((x, y) => x.mention - y.mention);
    const [source, target] = ends.map((node) => nodes.get(idOf(node)));
    return [`${source.id}|${target.id}`, { source, target, weight }];
  })));
  return { columns: Map.groupBy(nodes.values(), (node) => node.mention), edges: [...edges.values()] };
}

/** The columns that fit around the mention with that index. */
export function cliqueGraph({ columns, edges }, mentions, index, signal) {
  const stage = new Stage({
    label: "The candidates of each mention", signal,
    onopen: (node) => (location.hash = href("concept", { id: node.data("concept") })),
  });
  const { nearest, own } = around(columns, mentions, index);
  const rows = Math.max(...nearest.slice(0, 12).map(({ column }) => columns.get(column).length));
  stage.element.style.setProperty("--rows", 1 + rows);
  stage.show((width) => {
    const shown = nearest.slice(0, Math.max(3, Math.floor(width / 110))).sort((a, b) => a.at - b.at);
    const stride = Math.max(COLUMN, Math.min(210, (width - 40) / shown.length));
    const nodes = shown.flatMap(({ column, at }, x) =>
      candidates(mentions[at], columns.get(column), x * stride, column === own));
    const places = new Map(nodes.map((node) => [node.data.id, node.position]));
    const drawn = edges.filter(({ source, target }) => places.has(source.id) && places.has(target.id));
    const heaviest = Math.max(0.01, ...drawn.map(({ weight }) => weight));
    return [...nodes, ...drawn.map(({ source, target, weight }) => {
      const span = places.get(target.id).x - places.get(source.id).x;
      const bend = Math.abs(span) > 1.5 * stride ? -0.17 * span : 0; // clear of the columns between
      return {
        data: { source: source.id, target: target.id, bend, width: 0.6 + (2 * Math.max(weight, 0)) / heaviest },
        classes: ["arc", source.chosen && target.chosen ? "chosen" : "side"],
      };
    })];
  });
  return stage.element;
}

/** A name has one column, however often it occurs. It stands `at` its mention nearest to `index`. */
function around(columns, mentions, index) {
  const byConcept = Map.groupBy(columns.keys(), (column) => mentions[column].concept);
  const columnOf = (at) => {
    const namesakes = byConcept.get(mentions[at].concept) ?? [];
    return columns.has(at) ? at : (namesakes.find((column) => mentions[column].text === mentions[at].text) ?? namesakes[0]);
  };
  const nearest = new Map();
  for (const at of [...mentions.keys()].sort((a, b) => Math.abs(a - index) - Math.abs(b - index))) {
    const column = columnOf(at);
    if (column != null && !nearest.has(column)) nearest.set(column, { column, at });
  }
  return { nearest: [...nearest.values()], own: columnOf(index) };
}

function candidates(mention, nodes, x, isOwn) {
  const heading = nodeData({ id: `mention ${mention.start}`, title: `“${mention.text}”` }, 1);
  return [
    { data: heading, classes: isOwn ? "heading own" : "heading", position: { x, y: -ROW - 16 } },
    ...nodes.toSorted((a, b) => b.chosen - a.chosen || b.weight - a.weight).map((node, y) => ({
      data: nodeData(node, node.chosen ? 22 : 14),
      classes: node.chosen ? "chosen" : "rival",
      position: { x, y: y * ROW },
    })),
  ];
}
