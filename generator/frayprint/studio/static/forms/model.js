// What the server has said of the model's fields, and how typed values answer to it.

import { store } from "../store.js";

/** The field of a record, or of the print options if `record` is "options". */
export function specOf(record, key) {
  const specs = record === "options" ? store.model.options : store.model.records[record];
  return specs.find((spec) => spec.key === key);
}

/** The id of the control for a path. */
export function idOf(path) {
  return `field-${path.join("-").replace(/\s/g, "_")}`;
}

function fold(typed) {
  const bare = String(typed).normalize("NFKC").trim().replace(/\.+$/, "").toLowerCase();
  return bare.replace(/[\s_-]+/g, "_");
}

/** The choice that a typed value means, in any language or spelling. */
export function choiceOf(choices, typed) {
  return choices.find((choice) => choice.spellings.includes(fold(typed ?? "")));
}

/** The model's own word for what is typed under a key, such as "front" for "Främre". */
export function meaningOf(record, key, typed) {
  return choiceOf(specOf(record, key).choices, typed)?.value;
}

/** "yes" or "no", or undefined if it is neither. A remark in brackets may follow. */
export function answerOf(typed) {
  return meaningOf("Hero", "absent", String(typed ?? "").split("(")[0]);
}

export function isYes(typed) {
  return answerOf(typed) === "yes";
}

export function isSet(value) {
  if (value === undefined || value === null) return false;
  return typeof value === "object" ? Object.keys(value).length > 0 : value !== "";
}

export function isPairs(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a system of this night has a use for the field. */
export function applies(spec) {
  return store.file?.kind === "handout" || spec.games.some((game) => store.uses(game));
}

export function asList(value) {
  if (!isSet(value)) return [];
  return Array.isArray(value) ? value : [value];
}

/** Any value on one line, so that even one of the wrong shape can be seen and mended. */
export function asText(value, joiner = ", ") {
  if (Array.isArray(value)) return value.map((item) => asText(item)).join(joiner);
  if (!isPairs(value)) return String(value ?? "");
  return Object.entries(value)
    .map(([label, item]) => `${label} ${asText(item)}`.trim())
    .join(joiner);
}

export function isSameName(one, other) {
  return asText(one).trim().toLowerCase() === asText(other).trim().toLowerCase();
}
