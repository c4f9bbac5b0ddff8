// Removes a hero or a monster together with its mentions, as one step to undo.

import { post } from "../server.js";
import { store } from "../store.js";
import { isSame } from "../store/paths.js";
import { t } from "../words.js";
import { asText } from "./model.js";

/** `among` is "heroes" or "monsters". `afterwards` runs before the page is drawn without it. */
export async function removeWithMentions(among, index, afterwards) {
  const { opened, data } = store;
  const { name } = data[among][index];
  try {
    const { to_clear: places } = await post("mentions", { data, among, index });
    if (opened !== store.opened || store.get([among, index, "name"]) !== name) return;
    // The places are those of the data that was sent.
    if (!isSame(data, store.data)) return removeWithMentions(among, index, afterwards);
    store.edit([...places, [among, index]].map((path) => ({ op: "delete", path })));
    if (places.length > 0) store.tell(t("party.removed_everywhere", { name: asText(name) }));
    afterwards();
  } catch (error) {
    store.tell(error.message);
  }
}
