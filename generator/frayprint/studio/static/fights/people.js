// Who is here tonight, who is in this fight, and who is surprised.

import { h } from "../dom.js";
import { chip } from "../forms/controls.js";
import { field } from "../forms/fields.js";
import { fold } from "../forms/folds.js";
import { answerOf, asList, asText, idOf, isSameName, isYes, meaningOf, specOf } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { section } from "./lists.js";

/** What a list of heroes in this file says of one of them. */
function changeIn(path, hero) {
  const isOwn = path.length === 1 && hero.index !== null;
  const index = isOwn ? hero.index : asList(store.get(path)).findIndex((other) => isSameName(other.name, hero.name));
  return { index, change: store.get([...path, index]) };
}

/** The file is read first, since the review is a moment behind it. */
function isAway(hero) {
  const answer = answerOf(changeIn(["heroes"], hero).change?.absent);
  return answer ? answer === "yes" : Boolean(hero.from) && hero.absent;
}

function isOut(hero, path) {
  const { change } = changeIn([...path, "heroes"], hero);
  return change?.absent ? isYes(change.absent) : isAway(hero);
}

function setAway(hero, away) {
  const { index, change } = changeIn(["heroes"], hero);
  // An included party may say that the hero is away, and then silence would not bring them back.
  const absent = away ? "yes" : hero.from ? "no" : "";
  if (change) store.edit([{ op: "set", path: ["heroes", index, "absent"], value: absent }]);
  else store.edit([{ op: "insert", path: ["heroes"], value: { name: hero.name, absent } }]);
}

function setOut(hero, fightPath, out) {
  const path = [...fightPath, "heroes"];
  const { index, change } = changeIn(path, hero);
  const absent = out === isAway(hero) ? "" : out ? "yes" : "no";
  const saysMore = Object.keys(change ?? {}).some((key) => !["name", "absent"].includes(key));
  if (!change) store.edit([{ op: "insert", path, value: { name: hero.name, absent } }]);
  else if (absent || saysMore) store.edit([{ op: "set", path: [...path, index, "absent"], value: absent }]);
  else store.edit([{ op: "delete", path: store.get(path).length > 1 ? [...path, index] : path }]);
}

function heroChips(label, isOff, setOff) {
  const one = (hero) => chip({ label: hero.name, on: !isOff(hero), onchange: (on) => setOff(hero, !on) });
  return h("div", { class: "chips", role: "group", "aria-label": label }, store.review.heroes.map(one));
}

export function hereTonight() {
  const label = t("fights.here_tonight");
  if (store.review.heroes.length) return section(label, heroChips(label, isAway, setAway));
  const onclick = () => store.go({ view: "party" });
  return section(label, h("button", { type: "button", class: "link-button", onclick }, t("fights.no_party")));
}

export function inThisFight(path) {
  const at = [...path, "heroes"];
  const { heroes } = store.review;
  if (!heroes.length && !store.get(at)) return null;
  const listed = (word, isMeant) => {
    const names = heroes.filter(isMeant).map((hero) => hero.name).join(", ");
    return names && t(word, { names });
  };
  const differences = [
    listed("fights.without", (hero) => isOut(hero, path) && !isAway(hero)),
    listed("fights.with", (hero) => !isOut(hero, path) && isAway(hero)),
  ].filter(Boolean);
  const title = t("fights.in_this_fight");
  const remark = differences.join(" · ") || t("fights.everyone");
  return fold({ id: `${idOf(at)}-fold`, title, remark, startsOpen: store.problemsUnder(at).length > 0 }, () =>
    h("div", { class: "stack" },
      heroChips(title, (hero) => isOut(hero, path), (hero, out) => setOut(hero, path, out)),
      field("Encounter", "heroes", path, { label: t("fights.hero_changes") })));
}

/** `names` are those of the fight's monsters. */
export function surprise(fightPath, names) {
  const path = [...fightPath, "surprised"];
  const typed = asList(store.get(path)).map((item) => asText(item));
  const sideOf = (item) => meaningOf("Encounter", "home_ground", item);
  const save = (items) => store.edit([{ op: "set", path, value: items.length ? items : "" }]);
  const toggle = (value, label, isThis) =>
    chip({ label, on: typed.some(isThis), onchange: (on) => save(on ? [...typed, value] : typed.filter((item) => !isThis(item))) });
  const heroes = store.review.heroes.filter((hero) => !isOut(hero, fightPath)).map((hero) => hero.name);
  const others = [...new Set([...heroes, ...names])].filter((name) => !typed.includes(name));
  const someone = {
    id: idOf(path), class: "chip", value: "", "aria-label": t("fights.someone_surprised"),
    onchange: (event) => save([...typed, event.target.value]),
  };
  return section(t("fights.surprised"),
    h("div", { class: "chips" },
      specOf("Encounter", "home_ground").choices.map(({ value }) =>
        toggle(value, t(`fights.side_${value}${store.uses("confl") ? "" : "_board"}`), (item) => sideOf(item) === value)),
      typed.filter((item) => !sideOf(item)).map((name) => toggle(name, name, (item) => item === name)),
      others.length > 0 && h("select", someone,
        h("option", { value: "" }, t("fights.someone")),
        others.map((name) => h("option", { value: name }, name)))),
    problemList(store.problemsUnder(path)));
}
