// The view for ml.walk.

import { describeSlide, makePainter } from "./board.js";
import { Controls, readData } from "./controls.js";
import { element, posText, showingErrors, wayName } from "./dom.js";
import { Legend } from "./legend.js";
import { Scene } from "./scene.js";

/** @param {number[][]} route @param {number} move @param {number[][]} goals */
function describeMove(route, move, goals) {
  const here = route[move];
  const total = route.length - 1;
  if (move === 0) return `The player is on ${posText(here)}. Moves to go: ${total}.`;
  const way = wayName(route[move - 1], here);
  const text = `Move ${move} of ${total}: ${way} to ${posText(here)}.`;
  if (goals.some((goal) => `${goal}` === `${here}`)) return `${text} This is the goal.`;
  return move === total ? `${text} The route ends here, and this is not the goal.` : text;
}

/** @param {Scene} scene @param {number} move @param {number[]} solvedAt */
function describeBoard(scene, move, solvedAt) {
  const total = scene.data.length - 1;
  const slide = describeSlide(scene, scene.layers[scene.layers.length - 1], move);
  const text = move ? `Move ${move} of ${total}: ${slide}.` : `Moves to go: ${total}.`;
  if (solvedAt.includes(move)) return `${text} The board is solved.`;
  return move === total ? `${text} The path ends here, and the board is not solved.` : text;
}

/** @param {Model} model @param {HTMLElement} el */
function renderWalk(model, el) {
  const data = readData(model);
  const scene = new Scene(data.scene);
  const canvas = element("canvas", "canvas");
  const painter = makePainter(canvas, scene);
  const caption = element("p", "caption");
  caption.role = "status";
  const stage = element("div", "stage", canvas, element("p", "keys"));
  stage.ariaLabel = "The moves, one at a time. Step with the arrow keys or Enter. Escape leaves.";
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
      : data.remark || describeBoard(scene, move, data.solvedAt);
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
