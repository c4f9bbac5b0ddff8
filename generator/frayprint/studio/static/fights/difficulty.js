// How hard a fight is, as the review has it.

import { h } from "../dom.js";
import { t } from "../words.js";
import { section } from "./lists.js";

const BANDS = ["low", "moderate", "high", "over high"];

export function difficultyMeter(difficulty, hasMonsters) {
  const reached = BANDS.indexOf(difficulty?.band);
  const meter = {
    class: "meter", role: "meter", "data-band": difficulty?.band, "aria-label": t("fights.difficulty"),
    "aria-valuemin": 0, "aria-valuemax": BANDS.length, "aria-valuenow": reached + 1, "aria-valuetext": difficulty?.label,
  };
  const stretch = (band, index) => {
    const filled = Math.max(0, Math.min(1, (difficulty?.share ?? 0) * BANDS.length - index));
    return h("span", { style: { "--filled": `${filled * 100}%` } });
  };
  const words = difficulty
    ? [h("strong", {}, `${difficulty.label}.`), " ", difficulty.text]
    : t(hasMonsters ? "fights.no_difficulty" : "fights.no_monsters_yet");
  return section(t("fights.difficulty"),
    h("div", meter, BANDS.map(stretch)),
    h("p", { class: "meter-words", "aria-live": "polite" }, words));
}
