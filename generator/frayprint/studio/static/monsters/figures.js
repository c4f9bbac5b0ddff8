// The head of a stat block: its kind, defence, scores and the lines below them.

import { h } from "../dom.js";
import { field } from "../forms/fields.js";
import { asText, idOf, isPairs, isSet, specOf } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { store } from "../store.js";
import { t } from "../words.js";

/** A line that most monsters lack shows once it is set here or in the base, and until another monster is shown. */
let seen = { of: null, keys: new Set() };

export function figureKeys(layout, path, base) {
  const monster = `${store.file.name} ${path}`;
  if (seen.of !== monster) seen = { of: monster, keys: new Set() };
  const isUsed = (key) => base[key] || (isSet(store.get([...path, key])) && !isInFold(key, path));
  for (const key of layout.rareLines.filter(isUsed)) seen.keys.add(key);
  const lines = [...layout.lines, ...layout.rareLines.filter((key) => seen.keys.has(key))];
  return { ...layout, lines, all: [...layout.kind, ...layout.defence, ...layout.scores, ...lines] };
}

/** A field does not move out of the fold of further fields while that is being filled in. */
function isInFold(key, path) {
  return Boolean(document.getElementById(idOf([...path, key])));
}

export function figures(keys, path, base) {
  const withLabel = (key) => (isPairs(store.get([...path, key])) ? field("Monster", key, path) : figure(key, path, base));
  const block = (name, own) =>
    own.length > 0 && [
      h("div", { key: name, class: `stat-${name}` }, own.map(withLabel)),
      problemList(own.filter((key) => !isPairs(store.get([...path, key]))).flatMap((key) => store.problemsUnder([...path, key]))),
    ];
  return ["kind", "defence", "scores", "lines"].map((name) => block(name, keys[name]));
}

function figure(key, path, base) {
  const spec = specOf("Monster", key);
  const at = [...path, key];
  const label = shortLabel(key) ?? spec.label;
  return h("label", { key, class: "stat-figure", title: `${spec.label}. ${spec.help}` },
    h("span", {}, label),
    h("input", {
      id: idOf(at),
      type: "text",
      autocomplete: "off",
      spellcheck: false,
      "aria-label": spec.label,
      "aria-invalid": store.problemsUnder(at).some((problem) => !problem.is_note),
      value: asText(store.get(at)),
      placeholder: base[key] ?? "",
      oninput: (event) => store.set(at, event.target.value.trim()),
    }));
}

function shortLabel(key) {
  const word = `monster.short.${key}`;
  return t(word) === word ? null : t(word);
}
