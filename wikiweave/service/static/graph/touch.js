// One finger scrolls the page, and its tap arrives as a click. Two fingers move and zoom the graph.

/** Cytoscape gets no touches: it takes every swipe, and two close fingers for a right click. */
export function handleTouches(stage, zoomable) {
  let last;
  const handle = (event) => {
    event.stopPropagation();
    const now = zoomable && stage.cy && event.touches.length === 2 ? grip(event.touches, stage.canvas) : null;
    if (now && event.cancelable) event.preventDefault();
    if (now && last) {
      stage.cy.panBy({ x: now.x - last.x, y: now.y - last.y });
      stage.cy.zoom({ level: (stage.cy.zoom() * now.span) / last.span, renderedPosition: now });
    }
    last = now;
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    stage.element.addEventListener(type, handle, { capture: true, passive: false });
  }
}

/** The point between two fingers, and their distance. */
function grip([a, b], canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  return {
    x: (a.clientX + b.clientX) / 2 - left,
    y: (a.clientY + b.clientY) / 2 - top,
    span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
  };
}
