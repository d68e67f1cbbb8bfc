// The view for ml.race.

import { Controls, readData } from "./controls.js";
import { element, showingErrors } from "./dom.js";
import { Painter } from "./painter.js";
import { Scene } from "./scene.js";

/** @param {{name: string, outcome: string, scene: SceneData}} data */
function makeLane({ name, outcome, scene }) {
  const canvas = element("canvas", "canvas");
  const painter = new Painter(canvas, new Scene(scene));
  const score = element("div", "score");
  const box = element("div", "lane", element("b", "", name), canvas, score);
  return { name, outcome, painter, score, box, finish: scene.length - 1 };
}

/** @param {Model} model @param {HTMLElement} el */
function renderRace(model, el) {
  const data = readData(model);
  /** @type {ReturnType<typeof makeLane>[]} */
  const lanes = data.lanes.map(makeLane);
  const down = Math.ceil(lanes.length / 4);
  const track = element("div", "track", ...lanes.map(({ box }) => box));
  track.style.setProperty("--across", `${Math.ceil(lanes.length / down)}`);
  const stage = element("div", "stage", track, element("p", "keys"));
  stage.ariaLabel = "A race between solvers. Step with the arrow keys or Enter. Escape leaves.";
  const caption = element("p", "caption");
  caption.role = "status";
  el.append(stage, caption);

  /** @param {number} step */
  function draw(step) {
    for (const { painter } of lanes) {
      const { canvas } = painter;
      canvas.style.height = `${painter.heightWithin(canvas.clientWidth, down > 1 ? 180 : 380)}px`;
      painter.scene.seek(step);
      painter.draw();
    }
    for (const { score, finish, outcome } of lanes) {
      const explored = `${Math.min(step, finish - 1).toLocaleString("en")} explored`;
      score.textContent = step < finish ? explored : `${explored}: ${outcome}`;
      score.classList.toggle("mazelab-finished", step >= finish);
    }
    const finished = lanes
      .filter(({ finish }) => finish <= step)
      .sort((a, b) => a.finish - b.finish);
    caption.textContent = finished.length
      ? `Finished, in order: ${finished.map(({ name }) => name).join(", ")}.`
      : "At each step, every solver explores one more tile.";
  }

  const length = 1 + Math.max(...lanes.map(({ finish }) => finish));
  const controls = new Controls(
    model,
    el,
    { stage, length, draw, next: (step, by) => step + by },
    data.speeds,
  );
  return () => controls.close();
}

export default {
  render: (/** @type {{model: Model, el: HTMLElement}} */ { model, el }) =>
    showingErrors(el, renderRace)(model, el),
};
