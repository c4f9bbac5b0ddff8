// A choice among papers, cards or boards, each drawn to scale.

import { h } from "../dom.js";
import { store } from "../store.js";
import { choiceOf, isSet } from "./model.js";

/** An `input` for a field. */
export function sizeInput({ id, label, spec, value, set }) {
  const { sizes } = store.model;
  const chosen = choiceOf(spec.choices, isSet(value) ? value : spec.default);
  const tallest = Math.max(...spec.choices.map((choice) => sizes[choice.value][1]));
  const tile = (choice, index) => {
    const [width, height] = sizes[choice.value];
    const mayUnset = choice === chosen && !spec.default;
    return h("button", {
      id: index ? undefined : id, type: "button", class: "size-tile",
      "aria-pressed": choice === chosen, onclick: () => set(mayUnset ? "" : choice.value),
    },
      h("span", { class: "size-shape", style: { "--wide": width / tallest, "--tall": height / tallest } }),
      h("strong", {}, choice.label),
      h("span", { class: "muted" }, `${Math.round(width)} × ${Math.round(height)} mm`));
  };
  return h("div", { class: "size-tiles", role: "group", "aria-label": label }, spec.choices.map(tile));
}
