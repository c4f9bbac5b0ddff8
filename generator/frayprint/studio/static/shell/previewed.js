// The pages beside the editor. They are kept apart from the preview, which draws on the views.
import { store } from "../store.js";
import { Pages } from "./pages.js";

export const pages = new Pages();

/** A handout's text is checked only as its pages are set. */
export function problemsOfPages() {
  return pages.problemsIn(store.file.name);
}
