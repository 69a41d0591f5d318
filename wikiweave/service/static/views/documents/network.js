// Who appears with whom: a graph, beside the table of its pairs.

import { latest } from "../../api.js";
import { fill, h, number } from "../../dom.js";
import { arrange, placement } from "../../graph/arrange.js";
import { nodeData } from "../../graph/look.js";
import { Stage } from "../../graph/stage.js";
import { failure } from "../../parts.js";
import { entityLink } from "./scope.js";
import { listPanel, table } from "./tables.js";
import { kindMenu } from "./timeline.js";

const LINES = 3; // of each node; all of them would be a tangle
const PAGE = 12;

export async function network(scope, signal) {
  const nextSignal = latest(signal);
  const [picture, count, pairs] = [h("div"), h("small"), h("div")];
  const menu = kindMenu("company", "Entities in the graph", redraw);

  async function draw() {
    const drawSignal = nextSignal();
    const values = { kind: menu.value, limit: innerWidth < 600 ? 14 : 30 };
    const found = await scope.get("/network", values, drawSignal);
    count.textContent = `${number(found.nodes.length)} of ${number(found.total)}, and their closest ties`;
    fill(picture, found.edges.length
      ? graph(found, scope, drawSignal)
      : h("p.note.aside", "No document mentions two of these."));
    fill(pairs, await pairTable(found, scope, values, drawSignal));
    return found;
  }

  function redraw() {
    draw().catch((error) => error.name === "AbortError" || fill(picture, failure(error, redraw)));
  }

  const { edges } = await draw();
  return (edges.length > 0 || menu.value) && h("div.beside",
    h("div.panel.network", h("div.toolbar", h("h2", "Who appears with whom", count), menu), picture), pairs);
}

function graph({ nodes, edges }, scope, signal) {
  const stage = new Stage({
    label: "Who appears with whom", signal, onopen: (node) => (location.hash = scope.href({ entity: node.id() })),
  });
  const lines = closest(nodes, edges);
  const most = Math.max(...nodes.map((node) => node.documents));
  stage.element.style.setProperty("--rows", Math.min(7, 2 + nodes.length / 2));
  stage.ready.then((cy) => {
    cy.add([
      ...nodes.map((node, rank) => ({
        data: { ...nodeData(node, 12 + 24 * Math.sqrt(node.documents / most)), rank },
        classes: [node.known ? "" : "unknown", scope.values.entity.includes(node.id) ? "open" : ""].join(" "),
      })),
      ...lines.map((edge) => ({
        data: { ...edge, width: 0.8 + 3.5 * Math.sqrt(edge.documents / edges[0].documents) }, classes: "spoke",
      })),
    ]);
    arrange(stage, placement([{ centre: nodes[0], neighbours: nodes.slice(1), edges: lines }]));
  });
  return stage.element;
}

/** Closeness is the cosine of two nodes' documents, or the most mentioned would be everyone's closest. */
function closest(nodes, edges) {
  const documents = new Map(nodes.map((node) => [node.id, node.documents]));
  const cosine = (edge) => edge.documents / Math.sqrt(documents.get(edge.source) * documents.get(edge.target));
  const ranked = edges.toSorted((a, b) => cosine(b) - cosine(a));
  return [...new Set(nodes.flatMap(({ id }) =>
    ranked.filter((edge) => edge.source === id || edge.target === id).slice(0, LINES)))];
}

function pairTable({ nodes, edges }, scope, values, signal) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const row = ({ source, target, documents }) => h("tr",
    h("td", h("div.two", [source, target].map((id) => entityLink(byId.get(id), scope.href({ entity: id }))))),
    h("td", h("a", {
      href: scope.href({ entity: [...new Set([source, target, ...scope.values.entity])] }), title: "The documents that they share",
    }, number(documents))));
  return listPanel({
    scope, signal, values, path: "/network", name: "pairs", heading: "Their pairs", size: PAGE,
    fetch: (offset) => ({ items: edges.slice(offset, offset + PAGE), total: edges.length }),
    show: (items) => table(["Pair", "Docs"], items.map(row)),
  });
}
