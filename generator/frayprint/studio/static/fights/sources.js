// Where a monster comes from, in a GM's words.

import { h } from "../dom.js";
import { t } from "../words.js";

export function sourceName(source) {
  return ["own", "bestiary"].includes(source) ? t(`fights.source_${source}`) : source;
}

/** The night's own edition goes without saying, unless `always`. */
export function sourceTag({ source, edition, entry }, always = false) {
  const text = edition ? (always || entry.edition) && edition : sourceName(source);
  return text ? h("span", { class: "source-tag" }, text) : null;
}
