// Paths between two concepts: a column for each step.

import { hrefOf } from "../route.js";
import { mergedEdges, nodeData } from "./look.js";
import { Stage } from "./stage.js";

export function pathGraph({ paths, edges }, signal) {
  const stage = new Stage({
    label: "The shortest paths", signal, onopen: (node) => (location.hash = hrefOf(node.data())),
  });
  const steps = paths[0].map((_, step) =>
    [...new Map(paths.map((path) => [path[step].id, path[step]])).values()]);
  const most = Math.max(...steps.map((nodes) => nodes.length));
  stage.element.style.setProperty("--rows", Math.max(most, 2));
  stage.show((width) => {
    const stride = Math.max(130, Math.min(300, (width - 190) / Math.max(steps.length - 1, 1)));
    const nodes = steps.flatMap((step, x) => step.map((node, y) => {
      const isEnd = x === 0 || x === steps.length - 1;
      return {
        data: nodeData(node), classes: isEnd ? "centre" : "",
        position: { x: x * stride, y: (y - (step.length - 1) / 2) * 64 },
      };
    }));
    return [...nodes, ...mergedEdges(edges).map((data) => ({ data: { ...data, width: 1.8 }, classes: "spoke" }))];
  });
  return stage.element;
}
