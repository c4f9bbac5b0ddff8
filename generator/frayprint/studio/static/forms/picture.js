// The field for a hero's or a monster's picture, with a button that fetches one into the folder.

import { h } from "../dom.js";
import { upload } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { field } from "./fields.js";

/** A button that saves the chosen file in the folder, and gives its name to `use`. */
export function uploadButton(label, accept, use) {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    try {
      use((await upload(file)).name);
      await store.refreshFolder();
    } catch (error) {
      store.tell(error.message);
    }
    target.value = "";
  };
  return h("label", { class: "button upload-button" }, label,
    h("input", { type: "file", class: "visually-hidden", accept, onchange }));
}

export function pictureField(record, path) {
  const use = (name) => store.edit([{ op: "set", path: [...path, "picture"], value: name }]);
  return h("div", { class: "picture-field" },
    field(record, "picture", path),
    uploadButton(t("party.choose_picture"), ".png,.jpg,.jpeg,.webp", use));
}
