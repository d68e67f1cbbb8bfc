// Draws a scene on a canvas. All lengths are device pixels, so edges are sharp on any screen.

import { clamp, freshContext } from "./dom.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Layer} Layer */

const SMALLEST_TILE = 3; // In CSS pixels. A maze that needs less scrolls to follow the player.
const LARGEST_TILE = 64;
const MARGIN = 22;

export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {Scene} scene */
  constructor(canvas, scene) {
    this.canvas = Object.assign(canvas, { painter: this }); // Tests ask it where the tiles are.
    this.scene = scene;
    this.colors = scene.data.palette.colors;
    this.ctx = freshContext(canvas);
    this.size = 1; // Of a tile.
    this.corner = [0, 0]; // Where the first tile in view is drawn: x, y.
    this.first = [0, 0]; // The first row and column in view.
    this.count = [0, 0]; // How many rows and columns are in view.
  }

  /** The height in CSS pixels that the maze needs, given the room that there is. */
  heightWithin(/** @type {number} */ width, /** @type {number} */ height) {
    const { rows, cols } = this.scene;
    const tile = clamp((width - 2 * MARGIN) / cols, SMALLEST_TILE, LARGEST_TILE);
    return Math.min(height, Math.ceil(rows * tile) + 1.5 * MARGIN);
  }

  draw() {
    if (!this.canvas.clientWidth) return;
    this.ctx = freshContext(this.canvas);
    this.ctx.textAlign = "center";
    this.ctx.textBaseline = "middle";
    this.frame();
    const { layers } = this.scene;
    const heat = layers.find(({ kind }) => kind === "heat");
    this.ground();
    if (heat) this.fill(heat, (value) => this.heatColor(heat, value));
    this.rulers();
    for (const layer of layers) {
      if (layer.kind === "plan" || layer.kind === "route") this.lines(layer);
    }
    const player = this.scene.player();
    if (player)
      this.disc(player, Math.max(5 * devicePixelRatio, this.size * 0.42), "player", "paper");
    if (heat) this.numbers(heat, player);
    this.ends(heat, player);
  }

  /** Choose the tile size, and which tiles are in view. */
  frame() {
    const { width, height } = this.canvas;
    const margin = MARGIN * devicePixelRatio;
    const shape = [this.scene.rows, this.scene.cols];
    const room = [height - 1.5 * margin, width - 1.5 * margin];
    const fit = Math.min(room[0] / shape[0], room[1] / shape[1]) / devicePixelRatio;
    this.size = Math.floor(clamp(fit, SMALLEST_TILE, LARGEST_TILE) * devicePixelRatio);
    const focus = this.scene.player() ?? this.first.map((first, i) => first + this.count[i] / 2);
    this.count = shape.map((tiles, i) => Math.min(tiles, Math.floor(room[i] / this.size)));
    this.first = shape.map((tiles, i) =>
      clamp(Math.round(focus[i] - this.count[i] / 2), 0, tiles - this.count[i]),
    );
    this.corner = [
      Math.round(margin + (room[1] - this.count[1] * this.size) / 2),
      Math.round(margin),
    ];
  }

  /** The middle of a tile: x, y. @param {number[]} pos @returns {[number, number]} */
  middle([row, col]) {
    const { corner, first, size } = this;
    return [corner[0] + (col - first[1] + 0.5) * size, corner[1] + (row - first[0] + 0.5) * size];
  }

  /** @param {number[]} pos @param {number} slack */
  inView(pos, slack = 0) {
    const row = pos[0] - this.first[0];
    const col = pos[1] - this.first[1];
    return (
      row >= -slack && col >= -slack && row < this.count[0] + slack && col < this.count[1] + slack
    );
  }

  /** @param {number[]} pos */
  square(pos) {
    const [x, y] = this.middle(pos);
    this.ctx.fillRect(x - this.size / 2, y - this.size / 2, this.size, this.size);
  }

  ground() {
    const { ctx, corner, first, count, size } = this;
    ctx.fillStyle = this.colors.floor;
    ctx.fillRect(corner[0], corner[1], count[1] * size, count[0] * size);
    ctx.fillStyle = this.colors.wall;
    for (let row = first[0]; row < first[0] + count[0]; row++) {
      for (let col = first[1]; col < first[1] + count[1]; col++) {
        if (this.scene.isWall(row, col)) this.square([row, col]);
      }
    }
  }

  /** @param {Layer} layer @param {(value: number) => string} color */
  fill(layer, color) {
    for (const [mark, value] of layer.marks) {
      const pos = this.scene.to(mark);
      if (!this.inView(pos)) continue;
      this.ctx.fillStyle = color(value);
      this.square(pos);
    }
  }

  /** @param {Layer} layer @param {number} value */
  share(layer, value) {
    const [low, high] = layer.data.span;
    return (value - low) / (high - low || 1);
  }

  /** @param {Layer} layer @param {number} value */
  heatColor(layer, value) {
    const ramp = this.scene.data.palette.heat;
    return ramp[Math.min(ramp.length - 1, Math.floor(this.share(layer, value) * ramp.length))];
  }

  /** Grid lines, and the row and column numbers. */
  rulers() {
    const { ctx, corner, first, count, size } = this;
    const pixels = size / devicePixelRatio;
    const [width, height] = [count[1] * size, count[0] * size];
    ctx.fillStyle = this.colors.grid;
    if (pixels >= 12) {
      for (let i = 1; i < count[0]; i++) ctx.fillRect(corner[0], corner[1] + i * size, width, 1);
      for (let i = 1; i < count[1]; i++) ctx.fillRect(corner[0] + i * size, corner[1], 1, height);
    }
    ctx.fillStyle = ctx.strokeStyle = getComputedStyle(this.canvas).color;
    ctx.lineWidth = 1;
    ctx.strokeRect(corner[0] - 0.5, corner[1] - 0.5, width + 1, height + 1);
    this.font(clamp(pixels * 0.55, 10, 13) * devicePixelRatio);
    const every = [1, 2, 5, 10, 20].find((gap) => gap * pixels >= (pixels < 5 ? 34 : 17)) ?? 20;
    const gap = 11 * devicePixelRatio;
    for (let row = first[0]; row < first[0] + count[0]; row++) {
      if (row % every === 0)
        ctx.fillText(`${row}`, corner[0] - gap, this.middle([row, 0])[1], 2 * gap);
    }
    for (let col = first[1]; col < first[1] + count[1]; col++) {
      if (col % every === 0)
        ctx.fillText(`${col}`, this.middle([0, col])[0], corner[1] - gap * 0.8);
    }
  }

  /** @param {Layer} layer */
  lines(layer) {
    const { ctx, scene } = this;
    const width = Math.max(1.5 * devicePixelRatio, this.size * 0.18);
    ctx.save();
    ctx.beginPath();
    for (const mark of layer.marks.keys()) {
      const to = scene.to(mark);
      if (!this.inView(to, 1)) continue;
      ctx.moveTo(...this.middle(scene.from(mark)));
      ctx.lineTo(...this.middle(to));
    }
    ctx.lineCap = "round";
    if (layer.kind === "plan") {
      ctx.setLineDash([0, this.size / (this.size > 16 ? 3 : 1)]);
      this.stroke("route", width * 0.7);
    } else {
      this.stroke("paper", width * 1.5);
      this.stroke("route", width);
    }
    ctx.restore();
  }

  /** @param {string} color @param {number} width */
  stroke(color, width) {
    this.ctx.strokeStyle = this.colors[color];
    this.ctx.lineWidth = width;
    this.ctx.stroke();
  }

  /** @param {number[]} pos @param {number} radius @param {string} inside @param {string} edge */
  disc(pos, radius, inside, edge) {
    this.ctx.beginPath();
    this.ctx.arc(...this.middle(pos), radius, 0, 2 * Math.PI);
    this.ctx.fillStyle = this.colors[inside] ?? inside;
    this.ctx.fill();
    this.stroke(edge, 1.5 * devicePixelRatio);
  }

  /** @param {number} height */
  font(height, weight = "normal") {
    this.ctx.font = `${weight} ${height}px system-ui, sans-serif`;
  }

  /** @param {Layer} layer @param {number[] | null} player */
  numbers(layer, player) {
    const { ctx } = this;
    const text = (/** @type {number} */ value) => `${Number(value.toFixed(2))}`;
    const digits = Math.max(2, ...layer.data.span.map((value) => text(value).length));
    const height = Math.min(22 * devicePixelRatio, this.size / digits);
    if (height < 8 * devicePixelRatio) return;
    this.font(height);
    const { scene } = this;
    /** @type {Map<string, string>} The kind of line that runs through each tile. */
    const lines = new Map();
    for (const { kind, marks } of scene.layers) {
      if (kind !== "route" && kind !== "plan") continue;
      for (const mark of marks.keys())
        lines.set(`${scene.from(mark)}`, kind).set(`${scene.to(mark)}`, kind);
    }
    for (const [mark, value] of layer.marks) {
      const pos = scene.to(mark);
      if (!this.inView(pos)) continue;
      let dark = this.share(layer, value) < scene.data.palette.darkHeat;
      if (`${pos}` === `${player}`) {
        dark = true;
      } else if (lines.has(`${pos}`)) {
        // A bead on the line, which would otherwise cross out the number.
        const walked = lines.get(`${pos}`) === "route";
        this.disc(pos, this.size * 0.38, walked ? "paper" : this.heatColor(layer, value), "route");
        dark &&= !walked;
      }
      ctx.fillStyle = this.colors[dark ? "paper" : "ink"];
      ctx.fillText(text(value), ...this.middle(pos));
    }
  }

  /**
   * Badge the start and the goals, in a corner if the middle of the tile is taken.
   * @param {Layer | undefined} heat @param {number[] | null} player
   */
  ends(heat, player) {
    const { start, goals } = this.scene.data;
    for (const pos of start ? [...goals, start] : goals) {
      if (!this.inView(pos)) continue;
      const aside = heat || `${pos}` === `${player}`;
      const radius = Math.max(6 * devicePixelRatio, this.size * (aside ? 0.22 : 0.34));
      const place = aside ? pos.map((n) => n - Math.max(0.42, radius / this.size)) : pos;
      const [back, front] = pos === start ? ["paper", "ink"] : ["ink", "paper"];
      this.disc(place, radius, back, front);
      this.font(radius * 1.4, "bold");
      this.ctx.fillStyle = this.colors[front];
      const [x, y] = this.middle(place);
      this.ctx.fillText(pos === start ? "S" : "G", x, y + radius * 0.08);
    }
  }
}
