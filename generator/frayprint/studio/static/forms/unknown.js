// Keys that the file has and the model has not.

import { h } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { removeButton } from "./controls.js";
import { asText, isPairs, specOf } from "./model.js";
import { problemList } from "./problems.js";

export function unknownKeysOf(record, path, shownKeys = []) {
  const values = store.get(path);
  const isUnknown = (key) => !specOf(record, key) && !shownKeys.includes(key);
  return isPairs(values) ? Object.keys(values).filter(isUnknown) : [];
}

/** Each can be given to one of the record's free fields, or be removed. */
export function unknownKeys(record, path, shownKeys = []) {
  const keys = unknownKeysOf(record, path, shownKeys);
  if (!keys.length) return null;
  const free = store.model.records[record].filter((spec) => !(spec.key in store.get(path)));
  return h("section", { class: "field-group unknown-keys" },
    h("h3", {}, t("forms.unknown")),
    ...keys.map((key) => unknownKey([...path, key], free)));
}

function unknownKey(path, free) {
  const name = path.at(-1);
  const value = store.get(path);
  const rename = (event) => store.edit([{ op: "rename", path, to: event.target.value }]);
  const oninput = (event) => event.target.value.trim() && store.set(path, event.target.value);
  return h("div", { class: "field", key: name },
    h("div", { class: "list-row" },
      h("strong", {}, name),
      h("input", {
        type: "text", class: "control", "aria-label": name, value: asText(value),
        disabled: typeof value === "object", oninput,
      }),
      h("select", { class: "control is-unset", "aria-label": t("forms.use_named", { name }), onchange: rename },
        h("option", { value: "" }, t("forms.use_as")),
        ...free.map((spec) => h("option", { value: spec.key }, spec.label))),
      removeButton(name, () => store.edit([{ op: "delete", path }]))),
    problemList(store.problemsUnder(path)));
}
