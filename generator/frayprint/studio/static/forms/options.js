// Fields for the print options, which belong to this sitting and not to the file.

import { post } from "../server.js";
import { store } from "../store.js";
import { framed } from "./frame.js";
import { asText, specOf } from "./model.js";

/** The message for each option that is wrong, and what was asked to get them. */
let checked = { asked: null, messages: {} };

/** `prefix` tells the ids apart where a dialog shows an option that the page under it has too. */
export function optionField(key, { prefix = "option", input, placeholder, ...frame } = {}) {
  const own = specOf("options", key);
  const isFlag = own.kind === "flag";
  const typed = (value) => (isFlag ? (value ? "yes" : "no") : asText(value));
  const set = (text) => store.setOption(key, isFlag ? text === "yes" || "" : asOption(own, text));
  const spec = { ...own, default: typed(own.default) };
  const value = key in store.options ? typed(store.options[key]) : "";
  return framed({ id: `${prefix}-${key}`, label: spec.label, spec, value, set, input, placeholder }, { problems: problemsOf(key), ...frame });
}

function problemsOf(key) {
  check();
  const message = key in store.options && checked.messages[key];
  return message ? [{ message }] : [];
}

async function check() {
  const { options, language } = store;
  const asked = JSON.stringify([options, language]);
  if (checked.asked === asked || Object.keys(options).length === 0) return;
  checked = { ...checked, asked };
  // The poll reports a lost connection.
  const messages = await post("options", { options }).catch(() => ({}));
  if (checked.asked === asked) checked = { asked, messages };
  store.redraw();
}

/** A number may be typed with a decimal comma. */
function asOption(spec, text) {
  return typeof spec.default === "number" ? text.trim().replace(",", ".") : text;
}
