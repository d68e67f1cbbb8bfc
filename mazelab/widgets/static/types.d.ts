// The shapes of what Python sends (see wire.py), for the type check.

interface Model {
  // biome-ignore lint/suspicious/noExplicitAny: each trait has a type of its own.
  get(name: string): any;
  set(name: string, value: unknown): void;
  save_changes(): void;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
}

interface Palette {
  colors: Record<string, string>;
  heat: string[];
  darkHeat: number;
}

interface LayerData {
  name: string;
  kind: string;
  span: number[];
  steps: number[];
  marks: number[];
  values: (number | null)[];
}

interface SceneData {
  rows: number;
  cols: number;
  walls: string;
  start: number[] | null;
  goals: number[][];
  length: number;
  layers: LayerData[];
  palette: Palette;
}

/** What a widget gives to the controls. */
interface View {
  stage: HTMLElement;
  length: number;
  draw(index: number): void;
  next(index: number, direction: number): number;
}
