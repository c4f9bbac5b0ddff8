// A monster's card, as it would be printed.

import { h } from "../dom.js";
import { openDialog } from "../shell/dialog.js";
import { fetched } from "../store/fetched.js";
import { t } from "../words.js";

const card = fetched("statblock", (reply, last) => {
  last?.urls.forEach((url) => URL.revokeObjectURL(url));
  const blobs = (reply.pages ?? []).map(({ svg }) => new Blob([svg], { type: "image/svg+xml" }));
  return { ...reply, urls: blobs.map((blob) => URL.createObjectURL(blob)) };
});

export function statBlock(monster, edition) {
  const shown = card({ monster, edition });
  const label = t("fights.stat_block_of", { name: shown?.name ?? monster });
  return h("div", { class: "card-sides", tabindex: "0", role: "group", "aria-label": label },
    shown?.error && h("p", { class: "empty" }, shown.error),
    shown?.urls.map((src) => h("img", { src, alt: label })));
}

export function openStatBlock(title, { name, edition }) {
  openDialog(title, () => statBlock(name, edition));
}
