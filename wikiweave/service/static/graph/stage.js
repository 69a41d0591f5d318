// A Cytoscape graph that follows the theme and its size, and works by mouse and by keyboard.

import { h } from "../dom.js";
import cytoscape from "../vendor/cytoscape/cytoscape.min.js";
import { colour, stylesheet } from "./look.js";
import { handleTouches } from "./touch.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
export const MARGIN = 24;

const rank = (node) => node.data("rank") ?? 0;

export class Stage {
  /** `onpick` gets a node when the arrow keys reach it, `onopen` when it is clicked or entered. */
  constructor({ label, signal, onpick, onopen, zoomable = false }) {
    this.onpick = onpick;
    this.onopen = onopen;
    this.spoken = h("span.unseen", { "aria-live": "polite" });
    this.canvas = h("div.canvas", {
      tabindex: 0, role: "application", onkeydown: (event) => this.press(event),
      "aria-label": `${label}. The arrow keys move between nodes, and Enter opens one.`,
    });
    this.element = h("div.stage", this.canvas, this.spoken);
    handleTouches(this, zoomable);
    // Cytoscape needs the size of its container, which has none before it is on the page.
    this.ready = new Promise((resolve) => {
      const observer = new ResizeObserver(() => {
        if (!this.canvas.clientWidth) return;
        if (this.cy) this.fit();
        else resolve(this.start(signal, zoomable));
      });
      observer.observe(this.canvas);
      signal.addEventListener("abort", () => observer.disconnect());
    });
  }

  start(signal, zoomable) {
    const cy = (this.cy = cytoscape({
      container: this.canvas, style: stylesheet(), layout: { name: "preset" }, pixelRatio: 2,
      minZoom: 0.15, maxZoom: 3, boxSelectionEnabled: false, autounselectify: true,
      userZoomingEnabled: zoomable, userPanningEnabled: zoomable,
    }));
    cy.on("mouseover", "node", ({ target }) => this.highlight(target));
    cy.on("mouseout", "node", () => this.highlight(null));
    cy.on("tap", ({ target }) => {
      this.highlight(null);
      this.pick(target === cy ? null : target);
      if (target !== cy) this.onopen(target);
    });
    matchMedia("(prefers-color-scheme: dark)")
      .addEventListener("change", () => cy.style(stylesheet()), { signal });
    signal.addEventListener("abort", () => cy.destroy());
    return cy;
  }

  /** Shows the whole box, but never larger than life. */
  viewportFor(box) {
    const [width, height] = [this.cy.width(), this.cy.height()];
    const zoom = Math.min(1.1, (width - MARGIN) / box.w, (height - 2 * MARGIN) / box.h);
    return { zoom, pan: { x: (width - zoom * (box.x1 + box.x2)) / 2, y: (height - zoom * (box.y1 + box.y2)) / 2 } };
  }

  fit() {
    this.cy?.resize().viewport(this.viewportFor(this.cy.elements().boundingBox()));
  }

  /** Draw elements that come with their positions. */
  async show(elements) {
    const cy = await this.ready;
    cy.add(elements(cy.width(), cy.height()));
    this.fit();
  }

  highlight(node) {
    this.canvas.classList.toggle("pointing", Boolean(node));
    this.cy.batch(() => {
      this.cy.elements().removeClass("near far");
      if (!node) return;
      this.cy.elements().not(node.closedNeighborhood()).not(".heading").addClass("far");
      node.connectedEdges().addClass("near");
    });
  }

  pick(node) {
    this.cy.nodes().removeClass("picked");
    node?.addClass("picked");
    this.spoken.textContent = node?.data("title") ?? "";
    this.onpick?.(node);
  }

  press(event) {
    const nodes = this.cy.nodes().not(".heading").toArray().sort((a, b) => rank(a) - rank(b));
    const at = nodes.findIndex((node) => node.hasClass("picked"));
    if (event.key in STEPS && nodes.length) {
      const node = nodes.at(at < 0 ? 0 : (at + STEPS[event.key]) % nodes.length);
      this.pick(node);
      this.highlight(node);
    } else if (event.key === "Enter" && at >= 0) {
      this.highlight(null);
      this.onopen(nodes[at]);
    } else if (event.key === "Escape") {
      this.pick(null);
      this.highlight(null);
    } else return;
    event.preventDefault();
  }

  save(name) {
    this.highlight(null);
    const href = URL.createObjectURL(this.cy.png({ output: "blob", bg: colour("card"), scale: 2 }));
    h("a", { href, download: `${name}.png` }).click();
    URL.revokeObjectURL(href);
  }
}
