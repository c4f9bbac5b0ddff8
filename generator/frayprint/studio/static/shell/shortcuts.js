// Ctrl (or ⌘) with Z, Y, P and S.

import { store } from "../store.js";
import { t } from "../words.js";
import { openPrintDialog } from "./print-dialog.js";

/** Boxes whose text is not in the file, such as a search box. They keep the browser's own undo. */
const looseBoxes = new WeakSet();

export function listenForShortcuts() {
  let fileBefore;
  addEventListener("input", () => (fileBefore = store.file), { capture: true });
  addEventListener("input", ({ target }) => {
    if (store.file === fileBefore && Number.isInteger(target.selectionStart)) looseBoxes.add(target);
    else looseBoxes.delete(target);
  });
  addEventListener("keydown", onShortcut);
}

function onShortcut(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isBusy = store.route.view === "start" || document.getElementById("dialog")?.open;
  if (!isCommand || isBusy || event.defaultPrevented) return;
  const key = event.key.toLowerCase();
  const hasOwnUndo = looseBoxes.has(event.target) && event.target.value;

  if (key === "z" && !hasOwnUndo) store.travel(event.shiftKey ? "redo" : "undo");
  else if (key === "y" && !hasOwnUndo) store.travel("redo");
  else if (key === "p") openPrintDialog();
  else if (key === "s") store.announce(t("shell.saves_itself"));
  else return;
  event.preventDefault();
}
