// Ctrl (or ⌘) with Z, Y, P and S.

import { store } from "../store.js";
import { t } from "../words.js";
import { openPrintDialog } from "./print-dialog.js";

export function onShortcut(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isBusy = store.route.view === "start" || document.getElementById("dialog")?.open;
  if (!isCommand || isBusy || event.defaultPrevented) return;
  const key = event.key.toLowerCase();
  // A search box is not in the file, so it keeps the browser's own undo.
  const hasOwnUndo = event.target.matches('[type="search"], [role="combobox"]') && event.target.value;

  if (key === "z" && !hasOwnUndo) store.travel(event.shiftKey ? "redo" : "undo");
  else if (key === "y" && !hasOwnUndo) store.travel("redo");
  else if (key === "p") openPrintDialog();
  else if (key === "s") store.announce(t("shell.saves_itself"));
  else return;
  event.preventDefault();
}
