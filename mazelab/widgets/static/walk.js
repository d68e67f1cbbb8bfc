// The view for ml.walk.

import { Controls, readData } from "./controls.js";
import { element, posText, showingErrors } from "./dom.js";
import { Legend } from "./legend.js";
import { Painter } from "./painter.js";
import { Scene } from "./scene.js";

/** @type {Record<string, string>} */
const WAYS = { "-1,0": "up", "0,1": "right", "1,0": "down", "0,-1": "left" };

/** @param {number[][]} route @param {number} move @param {number[][]} goals */
function describeMove(route, move, goals) {
  const here = route[move];
  const total = route.length - 1;
  if (move === 0) return `The player is on ${posText(here)}. Moves to go: ${total}.`;
  const way = WAYS[`${here.map((n, i) => n - route[move - 1][i])}`];
  const text = `Move ${move} of ${total}: ${way} to ${posText(here)}.`;
  if (goals.some((goal) => `${goal}` === `${here}`)) return `${text} This is the goal.`;
  return move === total ? `${text} The route ends here, and this is not the goal.` : text;
}

/** @param {Model} model @param {HTMLElement} el */
function renderWalk(model, el) {
  const data = readData(model);
  const scene = new Scene(data.scene);
  const canvas = element("canvas", "canvas");
  const painter = new Painter(canvas, scene);
  const caption = element("p", "caption");
  caption.role = "status";
  const stage = element("div", "stage", canvas, element("p", "keys"));
  stage.ariaLabel = "The maze. Step the player with the arrow keys or Enter. Escape leaves.";
  const heat = scene.layers.filter(({ kind }) => kind === "heat");
  stage.insertBefore(new Legend(scene, heat, () => painter.draw()).box, canvas.nextSibling);
  el.append(stage, caption);

  /** @param {number} move */
  function draw(move) {
    canvas.style.height = `${painter.heightWithin(canvas.clientWidth, 420)}px`;
    scene.seek(move);
    painter.draw();
    caption.textContent = data.route
      ? describeMove(data.route, move, scene.data.goals)
      : data.noRoute;
  }

  /** @type {View} */
  const view = { stage, length: scene.data.length, draw, next: (move, by) => move + by };
  const controls = new Controls(model, el, view, data.speeds);
  return () => controls.close();
}

export default {
  render: (/** @type {{model: Model, el: HTMLElement}} */ { model, el }) =>
    showingErrors(el, renderWalk)(model, el),
};
