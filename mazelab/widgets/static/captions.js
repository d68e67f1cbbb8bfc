// Saying in words what happens at a step.

import { describeSlide } from "./board.js";
import { posText } from "./dom.js";

/** @param {import("./story.js").Story} story @param {import("./scene.js").Scene | null} scene @param {number} step */
export function describeStep(story, scene, step) {
  const { events, lines, exceptions, ending } = story.data;
  const call = story.call(step);
  const caller = story.caller(call);
  const changes = describeChanges(story, scene, step);
  const stopped = call.outcome === "stopped" && step === story.length - 1;
  if (stopped && ending) return `${changes}The run was stopped here, on line ${lines[step]}.`;
  if (events[step] === "l") return `${changes}Line ${lines[step]} runs next.`;
  if (events[step] === "e") return `${exceptions[step]} on line ${lines[step]}, in ${call.label}.`;
  if (events[step] === "c") {
    if (!caller) return `${call.label} begins.`;
    return `${caller.label} ${call.resumed ? "resumes" : "calls"} ${call.label}.`;
  }
  const what = `${changes}${call.label} ${describeOutcome(call)}`;
  return caller ? `${what}: back in ${caller.label}, line ${story.calledFrom(call)}.` : `${what}.`;
}

/** @param {CallData} call */
export function describeOutcome({ outcome, value }) {
  return outcome === "raise" ? "ends with the exception" : `${outcome}s ${value}`;
}

/** @param {import("./story.js").Story} story @param {import("./scene.js").Scene | null} scene @param {number} step */
function describeChanges(story, scene, step) {
  const { events, printed } = story.data;
  if (events[step - 1] === "r" && events[step] === "r") return "";
  const sentences = (scene?.layers ?? [])
    .filter(
      ({ shown, kind, data }) =>
        shown && !["player", "thread"].includes(kind) && data.name !== "the result",
    )
    .map((layer) => scene && describeLayer(scene, layer, step))
    .filter(Boolean);
  const variable = story.variables(step).find(({ changed, text }) => changed && text.length < 50);
  if (!sentences.length && variable) sentences.push(`${variable.name} is now ${variable.text}`);
  if (!sentences.length && printed[0].includes(step)) sentences.push("It printed something");
  return sentences
    .slice(0, 2)
    .map((sentence) => `${sentence}. `)
    .join("");
}

/** @param {import("./scene.js").Scene} scene @param {import("./scene.js").Layer} layer @param {number} step */
function describeLayer(scene, layer, step) {
  const { name } = layer.data;
  const changes = layer.changesAt(step);
  const added = changes.filter(({ value }) => value !== null);
  if (!changes.length) return "";
  if (layer.kind === "board") {
    return describeSlide(scene, layer, step);
  }
  if (changes.length > 2 || added.length > 1) return added.length ? `${name} changes` : "";
  const { mark, value } = added[0] ?? changes[0];
  const tile = posText(scene.to(mark));
  if (layer.kind === "walls") return `${tile} ${value ? "becomes a wall" : "is dug out"}`;
  if (value === null) return `${tile} leaves ${name}`;
  if (layer.kind === "arrows") return `${name} points from ${tile} to ${posText(scene.from(mark))}`;
  if (layer.kind === "heat" || layer.data.symbols.length)
    return `${name} gets ${layer.text(value)} at ${tile}`;
  return `${tile} joins ${name}`;
}
