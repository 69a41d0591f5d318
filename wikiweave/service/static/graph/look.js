// How graphs look. A canvas cannot use the style sheet, so its colours are read from it.

const HUES = {
  person: "person", organisation: "organisation", place: "place",
  category: "group", portal: "group", list: "group", document: "muted",
};
const SHAPES = {
  category: "round-diamond", portal: "round-hexagon", list: "round-tag", document: "round-rectangle",
};

export const colour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export function stylesheet() {
  const [card, ink, muted, thread, accent] = ["card", "ink", "muted", "thread", "accent"].map(colour);
  const hues = Object.fromEntries([...Object.values(HUES), "other"].map((name) => [name, colour(name)]));
  const hue = (node) => hues[HUES[node.data("kind")] ?? "other"];
  const rules = {
    core: { "active-bg-opacity": 0 },
    node: {
      label: "data(label)", width: "data(size)", height: "data(size)",
      shape: (node) => SHAPES[node.data("kind")] ?? "ellipse",
      "background-color": hue, "border-color": card, "border-width": 2,
      color: ink, "font-family": getComputedStyle(document.body).fontFamily, "font-size": 12.5,
      "text-valign": "bottom", "text-margin-y": 4, "text-wrap": "wrap", "text-max-width": 120,
      "text-outline-color": card, "text-outline-width": 2.5, "text-events": "yes",
      "line-height": 1.15, "overlay-opacity": 0,
      "underlay-color": hue, "underlay-shape": "ellipse", "underlay-opacity": 0,
    },
    "node.open, node.centre": { "underlay-opacity": 0.16, "underlay-padding": 5, "text-margin-y": 8, "font-weight": 600 },
    "node.open": { width: 26, height: 26 },
    "node.centre": { width: 38, height: 38, "underlay-padding": 9, "font-size": 16, "text-margin-y": 11, "text-max-width": 170 },
    "node.unknown": { "background-color": card, "border-color": hue, "border-style": "dashed" },
    "node.picked": { "border-color": ink },
    edge: {
      width: "data(width)", "curve-style": "straight", "line-color": thread, events: "no",
      "source-arrow-color": thread, "target-arrow-color": thread, "arrow-scale": 0.85,
      "source-distance-from-node": 3, "target-distance-from-node": 3,
    },
    "edge.spoke": {
      opacity: 0.5, "line-fill": "linear-gradient",
      "line-gradient-stop-colors": (edge) => `${hue(edge.source())} ${hue(edge.target())}`,
      "source-arrow-color": (edge) => hue(edge.source()), "target-arrow-color": (edge) => hue(edge.target()),
    },
    "edge[?forward]": { "target-arrow-shape": "vee" },
    "edge[?backward]": { "source-arrow-shape": "vee" },
    "edge.side": { opacity: 0.28, "target-arrow-shape": "none", "source-arrow-shape": "none" },
    "edge.spoke[facts], edge.near[facts]": {
      label: "data(facts)", color: muted, "font-family": getComputedStyle(document.body).fontFamily,
      "font-size": 10.5, "text-rotation": "autorotate", "text-max-width": 130, "text-wrap": "ellipsis",
      "text-outline-color": card, "text-outline-width": 2.5, opacity: 0.95,
    },
    "edge.near": { opacity: 1 },
    // The graph of candidates.
    "node.heading": { "background-opacity": 0, "border-width": 0, color: muted, "font-style": "italic", "font-size": 14, events: "no" },
    "node.heading.own": { color: ink, "font-weight": 700 },
    "node.rival": { "background-color": thread, color: muted },
    "node.chosen": { "background-color": accent, "underlay-color": accent, "underlay-opacity": 0.18, "underlay-padding": 5, "font-weight": 600, "text-margin-y": 7 },
    "edge.arc": { "curve-style": "unbundled-bezier", "control-point-distances": "data(bend)", "control-point-weights": 0.5 },
    "edge.chosen": { "line-color": accent, opacity: 0.6, "z-index": 2 },
    "node.far": { opacity: 0.25 },
    "edge.far": { opacity: 0.08 },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}

/** A node's data. The label is cut, and an unspaced script gets places to break. */
export function nodeData(node, size = 18) {
  const letters = [...node.title];
  const label = letters.length > 44 ? `${letters.slice(0, 42).join("")}…` : node.title;
  return { ...node, size, label: label.replace(/\p{Script=Han}{8}/gu, "$&\u200b") };
}

export const propertyName = (property) => property.replaceAll("_", " ");

/** One line for the links between two nodes, with an arrow for each way; of its facts, if it has any. */
export function mergedEdges(edges) {
  const merged = new Map();
  for (const edge of edges) {
    const [source, target] = [edge.source, edge.target].sort();
    const id = JSON.stringify([source, target]);
    if (!merged.has(id)) merged.set(id, { id, source, target, links: [] });
    merged.get(id).links.push(edge);
  }
  return [...merged.values()].map(({ links, ...line }) => {
    const facts = links.filter((edge) => edge.properties?.length);
    for (const { source } of facts.length ? facts : links) line[source === line.source ? "forward" : "backward"] = true;
    if (!facts.length) return { ...line, width: 1.2 };
    const names = new Set(facts.flatMap((edge) => edge.properties.map(propertyName)));
    return { ...line, width: 1.8, facts: [...names].join(", ") };
  });
}
