// A table of wandering monsters: its rows, and the die that their weights give.

import { focusSoon, h, useStyles } from "../dom.js";
import { adder } from "../fights/adder.js";
import { isWanted, monsterLines } from "../fights/lines.js";
import { heading, itemActions, section } from "../fights/lists.js";
import { stepper } from "../forms/controls.js";
import { field, moreFields } from "../forms/fields.js";
import { asList, asText, idOf } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { menu } from "../shell/menu.js";
import { store } from "../store.js";
import { fetched } from "../store/fetched.js";
import { t } from "../words.js";

useStyles("fights");

const HEAVIEST = 100;
const dice = fetched("wandering");
// The id of the row that is open.
let openRow = null;

export function shows({ index }) {
  return { part: "wandering", index };
}

export function view(route) {
  const path = ["wandering", route.index];
  const table = store.get(path);
  if (!table) return h("p", { class: "empty" }, t("fights.wandering_gone"));
  const rowsPath = [...path, "rows"];
  const rows = asList(table.rows);
  const roll = dice()?.tables?.find((each) => each.name === table.name && each.faces.length === rows.length);
  const hint = store.uses("confl") ? "fights.row_hint" : "fights.row_hint_board";
  return h("div", { class: "fight stack", key: "wandering" },
    // An empty table is a problem too, but the hint below says so more kindly.
    heading(route, path, { showsProblems: rows.length > 0 }),
    isWanted("WanderingTable", "setting", table) &&
      h("div", { class: "fight-ground" }, field("WanderingTable", "setting", path)),
    section(roll ? t("fights.roll", { die: roll.die }) : t("fights.rows"),
      rows.length === 0 && h("p", { class: "muted" }, t("fights.no_rows")),
      h("div", { class: "lines" },
        rows.length > 0 && h("p", { class: "weight-heading muted", "aria-hidden": true }, t("fights.weight")),
        h("ul", {}, rows.map((row, index) => rowItem(row, [...rowsPath, index], roll?.faces[index])), spareFaces(roll)),
        adder(rowsPath, { label: t("fights.add_row"), placeholder: t(hint), asRow: true }),
        problemList(store.problemsAt(rowsPath))),
      h("button", { type: "button", class: "link-button", onclick: () => addEvent(rowsPath) }, t("fights.add_event"))),
    field("WanderingTable", "notes", path),
    moreFields("WanderingTable", path, ["name", "setting", "rows", "notes"]));
}

function closeRow() {
  openRow = null;
}

function facesText([first, last]) {
  return first === last ? String(first) : `${first}–${last}`;
}

function spareFaces(roll) {
  const first = roll ? roll.faces.at(-1)[1] + 1 : Infinity;
  return first <= roll?.sides && h("li", { class: "line", key: "spare" },
    h("div", { class: "line-head muted" },
      h("span", { class: "faces" }, facesText([first, roll.sides])), t("fights.roll_again")));
}

function addEvent(rowsPath) {
  const path = [...rowsPath, asList(store.get(rowsPath)).length];
  openRow = idOf(path);
  store.edit([{ op: "insert", path: rowsPath, value: { notes: t("fights.event") } }]);
  focusSoon(idOf([...path, "notes"]), { select: true });
}

function rowItem(row, path, faces) {
  const id = idOf(path);
  const isOpen = openRow === id;
  const who = asList(row.monsters).map((line) => asText([line.count, line.name].filter(Boolean), " ")).join(", ");
  const name = who || asText(row.notes);
  const toggle = () => {
    openRow = isOpen ? null : id;
    store.redraw();
  };
  const weightPath = [...path, "weight"];
  const weight = stepper({
    id: idOf(weightPath), label: t("fights.weight_of", { name }), value: row.weight, placeholder: 1, max: HEAVIEST,
    onchange: (text) => store.set(weightPath, text),
  });
  const problems = isOpen ? [path, weightPath].flatMap((at) => store.problemsAt(at)) : store.problemsUnder(path);
  return h("li", { class: ["line", isOpen && "is-open"], key: id },
    h("div", { class: "line-head" },
      h("span", { class: "faces" }, faces ? facesText(faces) : "·"),
      h("button", { id, type: "button", class: "line-name", "aria-expanded": isOpen, onclick: toggle },
        h("strong", {}, who), " ", h("em", { class: "muted" }, asText(row.notes) || (!who && t("fights.empty_row")))),
      weight,
      menu(t("fights.menu_of", { name }), [{ label: t("fights.details"), action: toggle }, ...itemActions(path, closeRow)], { id: `${id}-menu` })),
    problemList(problems),
    isOpen && h("div", { class: "line-details" },
      monsterLines([...path, "monsters"]),
      field("WanderingRow", "notes", path),
      moreFields("WanderingRow", path, ["monsters", "weight", "notes"])));
}
