// The folder's nights or handouts, as a list to open them from.

import { h } from "../dom.js";
import { store } from "../store.js";

export function filesOfKind(kind) {
  return store.folder.files.filter((file) => file.kind === kind);
}

export function fileList(files, open) {
  const row = ({ name, title }) =>
    h(
      "li",
      { key: name },
      h(
        "button",
        { type: "button", onclick: () => open(name) },
        h("strong", null, title || name),
        h("span", { class: "muted" }, name),
      ),
    );
  return h("ul", { class: "file-list" }, files.map(row));
}
