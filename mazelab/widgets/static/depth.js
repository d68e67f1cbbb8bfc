// The depth of the call stack over the whole run. Click it, or drag along it, to jump.

import { element, freshContext } from "./dom.js";

/** @param {import("./story.js").Story} story @param {(step: number) => void} jump */
export function depthChart(story, jump) {
  const canvas = element("canvas", "depth");
  const deepest = story.data.calls.reduce((most, { depth }) => Math.max(most, depth), 1);
  const title = `Depth, up to ${deepest.toLocaleString("en")}`;
  canvas.role = "img";
  canvas.ariaLabel = `${title}, over the run`;
  canvas.onpointerdown = canvas.onpointermove = (event) => {
    if (event.buttons === 1) jump(Math.floor((event.offsetX / canvas.clientWidth) * story.length));
  };
  /** @type {number[]} The greatest depth in each column of pixels. */
  let columns = [];

  /** @param {number} step */
  function draw(step) {
    const ctx = freshContext(canvas);
    const { width, height } = canvas;
    if (columns.length !== width) {
      columns = Array.from({ length: width }, (_, x) => {
        const first = Math.floor((x * story.length) / width);
        let depth = story.call(first).depth;
        for (let i = first; i < Math.floor(((x + 1) * story.length) / width); i++) {
          depth = Math.max(depth, story.call(i).depth);
        }
        return depth;
      });
    }
    const here = ((step + 0.5) / story.length) * width;
    const style = getComputedStyle(canvas);
    ctx.fillStyle = style.accentColor;
    columns.forEach((depth, x) => {
      const bar = (depth / Math.max(deepest, 3)) * height;
      ctx.globalAlpha = x <= here ? 0.9 : 0.3;
      ctx.fillRect(x, height - bar, 1, bar);
    });
    ctx.globalAlpha = 1;
    ctx.fillStyle = style.color;
    ctx.fillRect(here - devicePixelRatio, 0, 2 * devicePixelRatio, height);
  }
  return { box: element("div", "timeline", element("div", "heading", title), canvas), draw };
}
