// One fight: where it is, who is in it, and how hard it is.

import { h, useStyles } from "../dom.js";
import { difficultyMeter } from "../fights/difficulty.js";
import { isWanted, monsterLines, nameOf } from "../fights/lines.js";
import { heading, section } from "../fights/lists.js";
import { hereTonight, inThisFight, surprise } from "../fights/people.js";
import { field, moreFields } from "../forms/fields.js";
import { asList } from "../forms/model.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("fights");

const GROUND = ["setting", "home_ground"];
const TICKS = ["monster_light", "chase"];
const SHOWN = ["name", "monsters", "heroes", "surprised", "notes", ...GROUND, ...TICKS];

export function shows({ index }) {
  return { part: "fight", index };
}

export function view(route) {
  const path = ["encounters", route.index];
  const fight = store.get(path);
  if (!fight) return h("p", { class: "empty" }, t("fights.fight_gone"));
  const facts = store.review.fights.find((each) => each.index === route.index);
  const lines = asList(fight.monsters);
  const names = lines.map((line, index) => nameOf(line, facts?.entries[index]));
  const fields = (keys, layout, remarks = []) => {
    const wanted = keys.filter((key) => isWanted("Encounter", key, fight));
    return wanted.length > 0 && h("div", { class: layout },
      wanted.map((key) => field("Encounter", key, path)),
      remarks.map((remark) => h("p", { class: "muted" }, remark)));
  };
  return h("div", { class: "fight stack", key: "fight" },
    heading(route, path),
    fields(GROUND, "fight-ground", facts?.setting),
    section(t("fights.monsters"), !lines.length && fetchedMonsters(facts), monsterLines([...path, "monsters"], facts?.entries)),
    store.uses("confl") && difficultyMeter(facts?.difficulty, lines.length > 0),
    hereTonight(),
    surprise(path, names),
    fields(TICKS, "fight-ticks"),
    field("Encounter", "notes", path, { label: t("fights.notes") }),
    h("div", {}, inThisFight(path), moreFields("Encounter", path, SHOWN)));
}

/** A fight with no monsters of its own takes those of its namesake in an included file. */
function fetchedMonsters(facts) {
  const lines = (facts?.entries ?? []).map(({ count, name }) => (count > 1 ? `${count} × ${name}` : name));
  const isIncluded = store.review.includes.some((each) => each.encounters > 0);
  return isIncluded && lines.length > 0 && h("p", { class: "empty" }, t("fights.from_include", { lines: lines.join(", ") }));
}
