// What the open file can print.

import { store } from "../store.js";
import { t } from "../words.js";
import { views } from "../views/index.js";

/** What the current view asks to have beside it. */
export function viewsOwnShow() {
  return views[store.route.view]?.shows?.(store.route) ?? { part: "night" };
}

/** The parts of the whole night, in the order in which they print. */
export function nightParts() {
  const { fights, heroes } = store.review;
  const hasFights = fights.length > 0;
  const offered = {
    fights: store.uses("confl") || hasFights,
    boards: store.uses("board"),
    tokens: store.uses("board"),
    wandering: store.data?.wandering?.length > 0,
    actions: true,
    heroes: heroes.length > 0,
    monsters: hasFights,
    spells: store.uses("confl") && hasFights,
  };
  return Object.keys(offered).filter((part) => offered[part]);
}

/** A shorter label, where the tabs would not fit on one line. */
export function tabLabel(show) {
  return show.part === "wandering" ? t("shell.tab_wandering") : showLabel(show);
}

export function showLabel({ part }) {
  return t(`shell.part_${part}`);
}
