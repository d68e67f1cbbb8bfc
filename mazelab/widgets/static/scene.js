// A scene that can be wound to any step, by applying or undoing its changes.

export class Layer {
  /** @param {LayerData} data */
  constructor(data) {
    this.data = data;
    this.kind = data.kind;
    /** @type {Map<number, number>} The marks at the current step. */
    this.marks = new Map();
    /** @type {(number | null)[]} What each applied change replaced. */
    this.replaced = [];
  }

  /** @param {number} step */
  seek(step) {
    const { steps, marks, values } = this.data;
    const { replaced } = this;
    while (replaced.length < steps.length && steps[replaced.length] <= step) {
      const change = replaced.length;
      replaced.push(this.marks.get(marks[change]) ?? null);
      this.put(marks[change], values[change]);
    }
    while (replaced.length > 0 && steps[replaced.length - 1] > step) {
      this.put(marks[replaced.length - 1], replaced.pop() ?? null);
    }
  }

  /** @param {number} mark @param {number | null} value */
  put(mark, value) {
    if (value === null) this.marks.delete(mark);
    else this.marks.set(mark, value);
  }
}

export class Scene {
  /** @param {SceneData} data */
  constructor(data) {
    this.data = data;
    this.rows = data.rows;
    this.cols = data.cols;
    this.tiles = (data.rows + 2) * (data.cols + 2);
    this.wallBits = atob(data.walls);
    this.layers = data.layers.map((layer) => new Layer(layer));
  }

  /** @param {number} step */
  seek(step) {
    for (const layer of this.layers) layer.seek(step);
  }

  /** @param {number} row @param {number} col */
  isWall(row, col) {
    const bit = row * this.cols + col;
    return Boolean(this.wallBits.charCodeAt(bit >> 3) & (128 >> (bit & 7)));
  }

  /** The tile that a mark is on, or that it leads to. @param {number} mark */
  to(mark) {
    const tile = mark % this.tiles;
    return [Math.floor(tile / (this.cols + 2)) - 1, (tile % (this.cols + 2)) - 1];
  }

  /** The tile that a mark leads from. @param {number} mark */
  from(mark) {
    return this.to(Math.floor(mark / this.tiles));
  }

  /** Where the player stands, if anywhere. */
  player() {
    const layer = this.layers.find(({ kind }) => kind === "player");
    const [mark] = layer?.marks.keys() ?? [];
    return mark === undefined ? null : this.to(mark);
  }
}
