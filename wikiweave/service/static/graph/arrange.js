// Where a neighbourhood's nodes go: related ones together, filling the stage, no label on another.

import { MARGIN } from "./stage.js";

const AREA_PER_NODE = 11_000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const GAP = 8;

/** New nodes start in a spiral around the one that they came from, so no layout is random. */
export function seed(nodes, around) {
  nodes.forEach((node, i) => {
    const radius = 30 * Math.sqrt(i + 1);
    const angle = i * GOLDEN_ANGLE;
    node.position({ x: around.x + radius * Math.cos(angle), y: around.y + radius * Math.sin(angle) });
  });
}

export function arrange(stage) {
  const { cy } = stage;
  const nodes = cy.nodes();
  const before = nodes.map((node) => ({ ...node.position() }));
  const [width, height] = [cy.width() - 2 * MARGIN - 70, cy.height() - 2 * MARGIN - 60];
  const wanted = Math.sqrt((nodes.length * AREA_PER_NODE) / (width * height));
  const scale = Math.max(wanted, Math.min(1, 1.8 * wanted));
  cy.layout({
    name: "cose", animate: false, fit: false, randomize: false, numIter: 600, gravity: 0.6,
    nodeRepulsion: () => 400_000, idealEdgeLength: () => 90,
    edgeElasticity: (edge) => (edge.hasClass("side") ? 600 : 120),
  }).run();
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
