// The graph around a concept or group, with its filters. A click on a node adds its neighbours.

import { get, latest } from "../api.js";
import { fill, h } from "../dom.js";
import { cypher, empty, failure, kindLine, loading } from "../parts.js";
import { href, hrefOf, isGroup, remember } from "../route.js";
import { arrange, placement } from "./arrange.js";
import { mergedEdges, nodeData, propertyName } from "./look.js";
import { Stage } from "./stage.js";

const CONCEPTS = { person: "People", organisation: "Organisations", place: "Places", other: "Other" };
const GROUPS = { category: "Categories", portal: "Portals", list: "Lists", document: "Documents" };
const DIRECTIONS = { both: "All links", in: "Incoming", out: "Outgoing" };
const EXPANSION = 8;
const [FEW, MANY] = [12, 24];

export function neighbourhood(centre, parameters, signal) {
  const offered = { ...CONCEPTS, ...(isGroup(centre) ? { category: GROUPS.category } : GROUPS) };
  const usual = Object.keys(isGroup(centre) ? offered : CONCEPTS);
  const kinds = new Set(parameters.has("kind") ? parameters.getAll("kind") : usual);
  const opened = new Set(parameters.getAll("open"));
  let direction = parameters.get("direction") ?? "both";
  let property = parameters.get("property") ?? "";
  let answers = new Map();
  let shown = new Map();
  // A phone starts with fewer nodes. Once one is opened, the address says how many there were.
  const asked = Number(parameters.get("size")) || (innerWidth < 600 && !opened.size ? FEW : MANY);
  const size = asked === FEW ? FEW : MANY;

  const nextSignal = latest(signal);
  const stage = new Stage({
    label: `The neighbourhood of ${centre.title}`, signal, zoomable: true, onpick: describe, onopen: open,
  });
  const notice = h("div.notice", loading("Finding the most related concepts…"));
  const card = h("div.node-card");
  const query = h("div");
  const fit = h("button.fit", { onclick: () => stage.fit(), title: "Show the whole graph" }, "Fit");
  stage.element.append(notice, fit);

  function ask(node, limit, askSignal) {
    const values = { kind: [...kinds], limit };
    return isGroup(node)
      ? get("members", { group: node.id, ...values }, askSignal)
      : get("neighbours", { name: node.id, direction, property, ...values }, askSignal);
  }

  /** The answers for the centre and for those opened nodes that it leads to. */
  async function gather(askSignal) {
    const known = new Map([[centre.id, centre]]);
    const reached = new Map();
    const next = () => [centre.id, ...opened].find((id) => known.has(id) && !reached.has(id));
    for (let id = next(); id; id = next()) {
      if (!answers.has(id)) answers.set(id, await ask(known.get(id), id === centre.id ? size : EXPANSION, askSignal));
      reached.set(id, answers.get(id));
      for (const node of answers.get(id).neighbours) known.set(node.id, node);
    }
    return reached;
  }

  async function update({ folding = false } = {}) {
    const askSignal = nextSignal();
    const cy = await stage.ready;
    stage.element.ariaBusy = true;
    try {
      shown = await gather(askSignal);
      if (folding) forgetHidden();
      fill(query, cypher(shown.get(centre.id).cypher));
      draw(cy.resize());
      const alone = !shown.get(centre.id).neighbours.length;
      fill(notice, alone && empty("No neighbours to show", `Switch on more kinds${direction === "both" && !property ? "" : ", or all links"}.`));
      describe(cy.nodes(".picked")[0]);
    } catch (error) {
      if (error.name === "AbortError") return;
      fill(notice, failure(error, () => update()));
    }
    stage.element.ariaBusy = false;
  }

  function draw(cy) {
    const wanted = new Set([centre.id]);
    if (!cy.nodes().length) cy.add({ data: nodeData(centre), classes: "centre", position: { x: 0, y: 0 } });
    for (const [id, { neighbours }] of shown) {
      const fresh = neighbours.filter((node) => !wanted.has(node.id));
      const best = Math.max(0.01, ...neighbours.map((node) => node.relatedness ?? 0));
      for (const node of fresh) {
        const data = nodeData(node, node.relatedness == null ? 18 : 11 + 16 * (node.relatedness / best) ** 2);
        if (cy.hasElementWithId(node.id)) cy.$id(node.id).data(data);
        else cy.add({ data, position: { ...cy.$id(id).position() } });
      }
      neighbours.forEach((node) => wanted.add(node.id));
    }
    cy.nodes().filter((node) => !wanted.has(node.id())).remove();
    [...wanted].forEach((id, rank) => cy.$id(id).data({ rank }).toggleClass("open", shown.has(id)));
    cy.edges().remove();
    cy.add(mergedEdges([...shown.values()].flatMap((answer) => answer.edges)).map((data) => ({
      data, classes: shown.has(data.source) || shown.has(data.target) ? "spoke" : "side",
    })));
    arrange(stage, placement([...shown.values()]));
  }

  function open(node) {
    if (node.id() === centre.id || node.data("kind") === "document") return;
    const folding = opened.delete(node.id());
    if (!folding) opened.add(node.id());
    remember({ open: [...opened], size: size === MANY ? null : size });
    update({ folding });
  }

  /** What was opened from a folded node folds with it. */
  function forgetHidden() {
    for (const id of opened) if (!shown.has(id)) opened.delete(id);
    remember({ open: [...opened] });
  }

  function describe(picked) {
    if (!picked || picked.id() === centre.id) {
      return fill(card, h("p.note", "Click a node to add its neighbours, and again to fold them."));
    }
    const node = picked.data();
    const isConcept = node.kind in CONCEPTS;
    return fill(card,
      h("div", h("strong", h("bdi", node.title)), kindLine(node),
        h("span.gist", { dir: "auto" }, factsWith(node) || answers.get(node.id)?.centre.abstract)),
      node.kind !== "document" && h("a.button", { href: hrefOf(node) }, "Open"),
      isConcept && !isGroup(centre) &&
        h("a.button", { href: href("compare", { first: centre.id, second: node.id }) }, "Compare"));
  }

  /** Its facts with the centre in words, since one line may carry those of both ways. */
  function factsWith(node) {
    const titles = new Map([[centre.id, centre.title], [node.id, node.title]]);
    return shown.get(centre.id).edges
      .filter(({ source, target, properties }) => properties.length && titles.has(source) && titles.has(target))
      .map(({ source, target, properties }) =>
        `${titles.get(source)} → ${properties.map(propertyName).join(", ")} → ${titles.get(target)}`)
      .join("; ");
  }

  function filter() {
    answers = new Map();
    remember({ kind: [...kinds], direction, property });
    update();
  }

  function toggle(kind, event) {
    if (kinds.size === 1 && kinds.has(kind)) return event.preventDefault();
    if (!kinds.delete(kind)) kinds.add(kind);
    return filter();
  }

  const properties = [...new Set([...(centre.properties ?? []), property])].filter((name) => name && name !== "*");
  const choices = [["", "Links and facts"], ["*", "Facts only"], ...properties.sort().map((name) => [name, propertyName(name)])];
  const toolbar = h("div.toolbar",
    h("div.toggles", { role: "group", "aria-label": "Kinds" }, Object.entries(offered).map(([kind, name]) =>
      h("label.toggle", { "data-kind": kind },
        h("input", { type: "checkbox", checked: kinds.has(kind) ? "" : null, onclick: (event) => toggle(kind, event) }),
        name))),
    !isGroup(centre) && (properties.length > 0 || property) && h("select.properties", {
      "aria-label": "Property",
      onchange: ({ target }) => filter((property = target.value)),
    }, choices.map(([value, name]) => h("option", { value, selected: value === property ? "" : null }, name))),
    !isGroup(centre) && h("select", {
      "aria-label": "Direction",
      onchange: ({ target }) => filter((direction = target.value)),
    }, Object.entries(DIRECTIONS).map(([value, name]) =>
      h("option", { value, selected: value === direction ? "" : null }, name))));

  update();
  const save = h("button.quiet", { onclick: () => stage.save(centre.title) }, "Save picture");
  return h("div.panel.neighbourhood", toolbar, stage.element, card, h("div.foot", query, save));
}
