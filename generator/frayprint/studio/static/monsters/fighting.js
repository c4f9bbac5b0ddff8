// Puts a monster into one of the night's fights.

import { h } from "../dom.js";
import { asList, asText } from "../forms/model.js";
import { store } from "../store.js";
import { t } from "../words.js";

export function fightButtons(name) {
  const fights = asList(store.get(["encounters"]));
  const addTo = (index, edit) => () => {
    store.edit([edit]);
    store.go({ view: "fight", index });
  };
  const button = (fight, index) => {
    const label = asText(fight?.name) || String(index + 1);
    const facts = store.review.fights.find((one) => one.index === index);
    const isThere = facts?.entries.some((entry) => entry.name === name);
    const edit = { op: "insert", path: ["encounters", index, "monsters"], value: { name } };
    return h("button", {
      type: "button",
      class: ["chip", isThere && "is-there"],
      "aria-label": t(isThere ? "monster.go_to" : "monster.add_to", { fight: label }),
      onclick: isThere ? () => store.go({ view: "fight", index }) : addTo(index, edit),
    }, `${isThere ? "✓" : "+"} ${label}`);
  };
  const onclick = addTo(fights.length, { op: "insert", path: ["encounters"], value: { name, monsters: [{ name }] } });
  return h("section", { key: "fights", class: "monster-fights" },
    h("h2", { class: "label" }, t("monster.add_to_fight")),
    h("div", { class: "chips" },
      fights.map(button),
      h("button", { type: "button", class: "chip", onclick }, `+ ${t("monster.new_fight")}`)));
}
