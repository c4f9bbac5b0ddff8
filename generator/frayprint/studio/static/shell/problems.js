// The line that says what stops the pages, and leads to the field.

import { focusSoon, h } from "../dom.js";
import { idOf } from "../forms/model.js";
import { goToBodyLine, lineInBody } from "../handout/text.js";
import { isInOpenFile } from "../forms/problems.js";
import { store } from "../store.js";
import { routeTo } from "../store/routes.js";
import { t } from "../words.js";
import { closeDialog } from "./dialog.js";
import { closeYaml, goToLine, showsYaml } from "./yaml-pane.js";

export function stoppedLine(problems, lead) {
  const [first, ...others] = problems;
  return h(
    "div",
    { class: "stopped" },
    h(
      "p",
      {},
      h("strong", {}, lead),
      " ",
      first.message,
      others.length > 0 && h("span", { class: "muted" }, " ", t("shell.more_problems", { count: others.length })),
    ),
    first.fix && h("button", { class: "button", onclick: () => store.edit(first.fix.edits) }, first.fix.label),
    canGoTo(first) && h("button", { class: "button", onclick: () => goTo(first) }, t("shell.show_me")),
  );
}

function canGoTo(problem) {
  if (store.file.kind === "handout") return isInOpenFile(problem) && lineInBody(problem.line) >= 0;
  return problem.path?.length > 0 || isInOpenFile(problem);
}

function goTo(problem) {
  closeDialog();
  if (store.file.kind === "handout") return goToBodyLine(lineInBody(problem.line));
  if (isInOpenFile(problem) && (showsYaml() || !problem.path?.length)) {
    goToLine(problem.line);
    return;
  }
  closeYaml();
  store.go(routeTo(problem.path));
  requestAnimationFrame(() => focusSoon(nearestField(problem.path)));
}

/** The id of the field at `path`, or else of the first field of what holds it. */
function nearestField(path) {
  for (let length = path.length; length > 0; length -= 1) {
    const id = idOf(path.slice(0, length));
    const field = document.getElementById(id) ?? document.querySelector(`#editor [id^="${CSS.escape(id)}-"]`);
    if (field) return field.id;
  }
  return "editor";
}
