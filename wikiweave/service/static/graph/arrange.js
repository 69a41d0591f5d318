// Where a neighbourhood's nodes go: related ones together, filling the stage, no label on another.

import cytoscape from "../vendor/cytoscape/cytoscape.min.js";
import { mergedEdges } from "./look.js";
import { MARGIN } from "./stage.js";

const AREA_PER_NODE = 11_000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const GAP = 8;

const placements = new WeakMap();

/**
 * Positions by id, for the answers of the opened nodes in their order. Each step starts from the
 * one before and from nothing else, so an address gives one picture however it was reached.
 */
export function placement(steps) {
  let before = new Map([[steps[0].centre.id, { x: 0, y: 0 }]]);
  for (const [i, step] of steps.entries()) {
    const known = placements.get(step);
    if (!known || (i && known.before !== before)) {
      placements.set(step, { before, after: settle(steps.slice(0, i + 1), before) });
    }
    before = placements.get(step).after;
  }
  return before;
}

function settle(steps, before) {
  const { centre, neighbours } = steps.at(-1);
  const fresh = neighbours.filter(({ id }) => !before.has(id));
  const starts = [...before, ...fresh.map(({ id }, i) => [id, spiral(before.get(centre.id), i)])];
  const opened = new Set(steps.map((step) => step.centre.id));
  const cy = cytoscape({ headless: true, styleEnabled: true, layout: { name: "preset" } });
  cy.add(starts.map(([id, position]) => ({ data: { id }, position: { ...position } })));
  cy.add(mergedEdges(steps.flatMap((step) => step.edges)).map((data) => ({ data })));
  cy.layout({
    name: "cose", animate: false, fit: false, randomize: false, numIter: 600, gravity: 0.6,
    boundingBox: { x1: 0, y1: 0, w: 800, h: 600 }, nodeRepulsion: () => 400_000, idealEdgeLength: () => 90,
    edgeElasticity: (edge) => (opened.has(edge.data("source")) || opened.has(edge.data("target")) ? 120 : 600),
  }).run();
  const after = new Map(cy.nodes().map((node) => [node.id(), { ...node.position() }]));
  cy.destroy();
  return after;
}

/** New nodes start around the one that they came from, so no layout is random. */
function spiral(around, i) {
  const radius = 30 * Math.sqrt(i + 1);
  const angle = i * GOLDEN_ANGLE;
  return { x: around.x + radius * Math.cos(angle), y: around.y + radius * Math.sin(angle) };
}

/** Move the nodes to a placement, spread over the stage. */
export function arrange(stage, places) {
  const { cy } = stage;
  const nodes = cy.nodes().stop(true).sort((a, b) => a.data("rank") - b.data("rank"));
  const before = nodes.map((node) => ({ ...node.position() }));
  const [width, height] = [cy.width() - 2 * MARGIN - 70, cy.height() - 2 * MARGIN - 60];
  const wanted = Math.sqrt((nodes.length * AREA_PER_NODE) / (width * height));
  const scale = Math.max(wanted, Math.min(1, 1.8 * wanted));
  nodes.positions((node) => places.get(node.id()));
  stretch(nodes, width * scale, height * scale);
  separate(nodes);

  const viewport = stage.viewportFor(cy.elements().boundingBox());
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return cy.viewport(viewport);
  const after = new Map(nodes.map((node) => [node, { ...node.position() }]));
  nodes.positions((_, i) => before[i]).layout({
    name: "preset", positions: (node) => after.get(node), fit: false, ...viewport,
    animate: true, animationDuration: 450, animationEasing: "ease-out-cubic",
  }).run();
}

function stretch(nodes, width, height) {
  const box = nodes.boundingBox({ includeLabels: false });
  nodes.positions((node) => ({
    x: ((node.position("x") - box.x1) / box.w - 0.5) * width,
    y: ((node.position("y") - box.y1) / box.h - 0.5) * height,
  }));
}

/** Push apart the nodes whose labels overlap, along the axis where that is the shorter way. */
function separate(nodes) {
  const boxes = nodes.map((node) => {
    const { x1, y1, w, h } = node.boundingBox();
    return { x: x1 + w / 2, y: y1 + h / 2, w: w + GAP, h: h + GAP };
  });
  const starts = boxes.map(({ x, y }) => ({ x, y }));
  for (let round = 0, moved = true; moved && round < 100; round++) {
    moved = false;
    for (const [i, a] of boxes.entries()) {
      for (const b of boxes.slice(i + 1)) {
        const overlap = { x: (a.w + b.w) / 2 - Math.abs(a.x - b.x), y: (a.h + b.h) / 2 - Math.abs(a.y - b.y) };
        const axis = overlap.x < overlap.y ? "x" : "y";
        if (overlap[axis] < 0.5) continue;
        const push = (a[axis] < b[axis] ? -0.5 : 0.5) * overlap[axis];
        a[axis] += push;
        b[axis] -= push;
        moved = true;
      }
    }
  }
  nodes.forEach((node, i) => node.shift({ x: boxes[i].x - starts[i].x, y: boxes[i].y - starts[i].y }));
}
