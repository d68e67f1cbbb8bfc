// Draws the maze game while it is being played.

import { clamp, freshContext } from "./dom.js";

const FOG = "#8b93a1";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{tiles: string[], cols: number, colors: Record<string, string>,
 *   looks: Record<string, {glyph: string, color: string, free: boolean}>}} data
 */
export function drawArena(canvas, { tiles, cols, colors, looks }) {
  const ctx = freshContext(canvas);
  const rows = tiles.length / cols;
  const fit = Math.min(canvas.height / rows, canvas.width / cols);
  const size = Math.floor(clamp(fit, 1, 64 * devicePixelRatio));
  const left = Math.round((canvas.width - cols * size) / 2);
  const top = Math.round((canvas.height - rows * size) / 2);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  /** @type {Record<string, string>} */
  const paints = { wall: looks.wall.color, crash: colors.route, fog: FOG };

  tiles.forEach((kind, i) => {
    const [x, y] = [left + (i % cols) * size, top + Math.floor(i / cols) * size];
    const disc = (/** @type {string} */ color, /** @type {number} */ radius) => {
      ctx.beginPath();
      ctx.arc(x + size / 2, y + size / 2, radius * size, 0, 2 * Math.PI);
      ctx.fillStyle = color;
      ctx.fill();
    };
    const write = (/** @type {string} */ glyph, /** @type {number} */ height) => {
      ctx.font = `bold ${height * size}px system-ui, sans-serif`;
      ctx.fillStyle = colors.paper;
      ctx.fillText(glyph.normalize("NFKC"), x + size / 2, y + size * 0.54);
    };
    ctx.fillStyle = paints[kind] ?? colors.floor;
    ctx.fillRect(x, y, size, size);
    if (kind === "wall") {
      ctx.strokeStyle = "#00000030";
      ctx.strokeRect(x + 0.5, y + 0.5, size - 1, size - 1);
      if (!looks.wall.free) write(looks.wall.glyph, 0.7);
    }
    if (kind === "crash") write("×", 0.9);
    if (kind === "trail") disc(colors.visited, 0.17);
    if (kind === "goal" || kind === "player") {
      disc(kind === "goal" ? colors.ink : looks.player.color, 0.47);
      write(kind === "goal" ? "G" : looks.player.glyph, 0.62);
    }
  });
}
