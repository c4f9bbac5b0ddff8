// Moves a line of the navigation, by dragging or with Alt and an arrow key.

import { focusSoon } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";

const KEY_STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** `{key, from, to}` while a line is being dragged. */
let drag = null;

/** The props of the link to item `index` in the file's list `key`. */
export function reorderable(view, key, index) {
  const isTarget = drag?.key === key && drag.to === index && drag.from !== index;
  return {
    class: isTarget && (drag.from < index ? "drop-after" : "drop-before"),
    "aria-describedby": "reorder-hint",
    ondragstart: () => setDrag({ key, from: index, to: index }),
    ondragend: () => setDrag(null),
    ondragover(event) {
      if (drag?.key !== key) return;
      event.preventDefault();
      if (drag.to !== index) setDrag({ ...drag, to: index });
    },
    ondrop(event) {
      event.preventDefault();
      move(view, key, drag.from, index);
    },
    onkeydown(event) {
      if (!event.altKey || !(event.key in KEY_STEPS)) return;
      event.preventDefault();
      move(view, key, index, index + KEY_STEPS[event.key]);
    },
  };
}

function setDrag(newDrag) {
  drag = newDrag;
  store.redraw();
}

function move(view, key, from, to) {
  const total = store.get([key]).length;
  if (to === from || to < 0 || to >= total) return;
  store.edit([{ op: "move", path: [key, from], to }]);
  store.go({ view, index: to });
  store.announce(t("shell.moved", { place: to + 1, total }));
  focusSoon(`to-${view}-${to}`);
}
