// The dialog that brings a party from a spreadsheet or a vault.

import { h } from "../dom.js";
import { asList } from "../forms/model.js";
import { uploadButton } from "../forms/picture.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { pasteCells } from "./pasting.js";

const SPREADSHEETS = [".xlsx", ".ods", ".csv", ".tsv"];
const OTHER_FILES = [".json", ".md", ".yaml", ".yml"];

let cells = "";

export function openBringing() {
  cells = "";
  store.refreshFolder();
  openDialog(t("party.bring_title"), content);
}

function include(name) {
  closeDialog();
  store.edit([{ op: "insert", path: ["include"], value: name }]);
}

/** Spreadsheets first, then vaults. Another night would bring its fights too, and is not offered. */
function candidates() {
  const taken = asList(store.get(["include"]));
  const names = store.folder.files.filter((file) => file.kind === "other").map((file) => file.name);
  const endingIn = (endings) => names.filter((name) => endings.some((end) => name.toLowerCase().endsWith(end)));
  const all = [...endingIn(SPREADSHEETS), ...(store.folder.folders ?? []), ...endingIn(OTHER_FILES)];
  return all.filter((name) => !taken.includes(name));
}

function content() {
  const addCells = () => {
    closeDialog();
    pasteCells(cells);
  };
  const oninput = (event) => {
    cells = event.target.value;
    store.redraw();
  };
  return h("div", { class: "stack bringing" },
    h("section", {},
      h("h3", {}, t("party.from_file")),
      h("p", { class: "muted" }, t("party.from_file_help", { folder: store.folder.name })),
      h("div", { class: "bringing-files" },
        candidates().map((name) => h("button", { type: "button", class: "button", onclick: () => include(name) }, name)),
        uploadButton(t("party.upload"), [...SPREADSHEETS, ...OTHER_FILES].join(","), include))),
    h("section", {},
      h("h3", {}, h("label", { for: "party-cells" }, t("party.from_cells"))),
      h("p", { class: "muted" }, t("party.from_cells_help")),
      h("textarea", { id: "party-cells", rows: 5, wrap: "off", spellcheck: false, value: cells, oninput }),
      h("button", { type: "button", class: "button primary", disabled: !cells.trim(), onclick: addCells },
        t("party.add_cells"))));
}
