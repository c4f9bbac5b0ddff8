// Fields for the print options, which belong to this sitting and not to the file.

import { store } from "../store.js";
import { framed } from "./frame.js";
import { asText, specOf } from "./model.js";

/** `prefix` tells the ids apart where a dialog shows an option that the page under it has too. */
export function optionField(key, { prefix = "option", input, placeholder, ...frame } = {}) {
  const own = specOf("options", key);
  const isFlag = own.kind === "flag";
  const typed = (value) => (isFlag ? (value ? "yes" : "no") : asText(value));
  const set = (text) => store.setOption(key, isFlag ? text === "yes" || "" : asOption(own, text));
  const spec = { ...own, default: typed(own.default) };
  const value = key in store.options ? typed(store.options[key]) : "";
  return framed({ id: `${prefix}-${key}`, label: spec.label, spec, value, set, input, placeholder }, frame);
}

/** A number may be typed with a decimal comma. */
function asOption(spec, text) {
  return typeof spec.default === "number" ? text.trim().replace(",", ".") : text;
}
