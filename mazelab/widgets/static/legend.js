// Names each layer after its variable, and lets the reader choose which are drawn.

import { element } from "./dom.js";

/** @type {Record<string, string>} */
const ROLES = {
  walls: "walls",
  visited: "marked tiles",
  heat: "numbers",
  frontier: "tiles waiting",
  marker: "outlined tiles",
  arrows: "arrows",
  route: "route",
  thread: "calls waiting",
  player: "player",
  board: "board",
};
const ONE_AT_A_TIME = ["heat", "player", "thread", "board"];

export class Legend {
  /** @param {import("./scene.js").Scene} scene @param {import("./scene.js").Layer[]} layers @param {() => void} changed */
  constructor(scene, layers, changed) {
    this.changed = changed;
    this.layers = layers;
    this.box = element("div", "legend");
    for (const [name, color] of Object.entries(scene.data.palette.colors)) {
      this.box.style.setProperty(`--${name}`, color);
    }
    this.box.style.setProperty("--heat", scene.data.palette.heat.join());
    /** @type {Map<import("./scene.js").Layer, HTMLInputElement>} */
    this.switches = new Map();
    this.more = element("select", "more", new Option("Show…"));
    this.more.ariaLabel = "Show another variable";
    this.more.onchange = () => this.takeChoice();
    this.box.append(this.more);
    this.layers.forEach((layer, i) => {
      if (layer.shown) this.add(layer);
      else this.more.append(new Option(`${layer.data.name} (${ROLES[layer.kind]})`, `${i}`));
    });
    this.more.hidden = this.more.length === 1;
  }

  /** @param {import("./scene.js").Layer} layer */
  add(layer) {
    const tick = element("input");
    tick.type = "checkbox";
    tick.checked = true;
    tick.onchange = () => this.show(layer, tick.checked);
    const swatch = element("span", `swatch ${layer.kind}${layer.data.second ? " second" : ""}`);
    const [low, high] = layer.data.span.map((value) => layer.text(value));
    const key = layer.kind === "heat" ? [low, swatch, high] : [swatch];
    const label = element("label", "", tick, element("code", "", layer.data.name), ...key);
    label.title = ROLES[layer.kind];
    this.switches.set(layer, tick);
    this.box.insertBefore(label, this.more);
  }

  takeChoice() {
    const layer = this.layers[Number(this.more.value)];
    this.more.selectedOptions[0].remove();
    this.more.selectedIndex = 0;
    this.more.hidden = this.more.length === 1;
    this.add(layer);
    this.switches.get(layer)?.focus();
    this.show(layer, true);
  }

  /** @param {import("./scene.js").Layer} layer @param {boolean} shown */
  show(layer, shown) {
    const rivals = shown && ONE_AT_A_TIME.includes(layer.kind);
    for (const [other, tick] of this.switches) {
      if (other === layer || (rivals && other.kind === layer.kind)) {
        other.shown = tick.checked = shown && other === layer;
      }
    }
    this.changed();
  }
}
