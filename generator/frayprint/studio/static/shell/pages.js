// The pictures of some pages, fetched as they are wanted and kept until newer ones are ready.

import { h } from "../dom.js";
import { post } from "../server.js";
import { store } from "../store.js";
import { isSame } from "../store/paths.js";
import { t } from "../words.js";

const MOST_IN_ONE_REQUEST = 2;
const KEPT_ON_EACH_SIDE = 12;

export class Pages {
  /** `{layers, width, height, state}` by the page's index, with holes. Each layer is `{name, url}`. */
  pages = [];
  total = 0;
  paper = "";
  /** What the pages in hand are of. It changes with the file and the part, but not with an edit. */
  subject = null;
  /** What stops newer pages from being made. */
  problems = [];
  /** The last reply's problems, with its notes, and the file that was asked about. */
  #found = { name: null, problems: [] };
  /** Why there is little or nothing to show, where that is no mistake. */
  notice = null;
  /** The subject, version, language and options of the last answer. */
  state = null;
  /** It is called in place of a whole draw when nothing but the pictures is new. */
  drawPictures = store.redraw;
  #sizes = [];
  #wanted = null;
  #isFetching = false;

  /** Ask for the pages from `first` to `last`. One request runs at a time. */
  want(show, first, last) {
    const { file, version, language, options } = store;
    const subject = JSON.stringify([file.name, show]);
    const state = JSON.stringify([subject, version, language, options]);
    this.#wanted = { request: { show, options }, subject, state, first, last };
    this.#fetchWanted();
  }

  isCurrent() {
    return this.state === this.#wanted.state;
  }

  problemsIn(name) {
    return this.#found.name === name ? this.#found.problems : [];
  }

  isOf(show) {
    return this.subject === JSON.stringify([store.file.name, show]);
  }

  /** One page as an element, or null if it is not in hand. */
  picture(index) {
    const page = this.pages[index];
    if (!page) return null;
    const label = t("shell.page_of", { page: index + 1, total: this.total });
    const layers = page.layers.map(({ url }) => h("img", { src: url, alt: "" }));
    const style = { "--shape": page.width / page.height };
    return h("div", { class: "page-picture", role: "img", "aria-label": label, style }, layers);
  }

  /** The size of a page that is not in hand: as it last was, or else that of the nearest before it. */
  sizeNear(index) {
    return this.#sizes.slice(0, index + 1).findLast(Boolean);
  }

  #missing() {
    const { subject, state, first, last } = this.#wanted;
    if (subject !== this.subject) return state === this.state ? null : { first: 0, count: 1 };
    // After an edit, the page in view comes first and alone, since it is being watched.
    if (state !== this.state) return { first, count: 1 };
    if (this.problems.length > 0) return null;
    for (let index = first; index <= Math.min(last, this.total - 1); index += 1) {
      const count = Math.min(MOST_IN_ONE_REQUEST, last - index + 1);
      if (this.pages[index]?.state !== state) return { first: index, count };
    }
    return null;
  }

  async #fetchWanted() {
    const range = !this.#isFetching && !store.opened.trouble && this.#missing();
    if (!range) return;
    const asked = this.#wanted;
    const before = this.#allButPictures();
    this.#isFetching = true;
    try {
      const held = layersOf(this.pages.slice(range.first, range.first + range.count));
      const reply = await post("pages", { ...asked.request, ...range, held: held.map(({ name }) => name) });
      const pictures = await Promise.all(reply.pages.map((page) => decoded(page, held)));
      if (asked.subject === this.#wanted.subject) this.#take(asked, reply, pictures, range.first);
      else this.#forget(pictures);
    } catch (error) {
      // The poll reports a lost connection, and its next draw asks again.
      if (error.status === 0) return;
      this.#take(asked, { total: 0, problems: [{ message: error.message }] }, [], 0);
    } finally {
      this.#isFetching = false;
    }
    if (isSame(before, this.#allButPictures())) this.drawPictures();
    else store.redraw();
  }

  #allButPictures() {
    return [this.subject, this.total, this.paper, this.notice, this.problems, this.#found];
  }

  #take({ subject, state }, reply, pictures, first) {
    this.state = state;
    this.#found = { name: JSON.parse(subject)[0], problems: reply.problems };
    this.problems = reply.total ? [] : reply.problems.filter((problem) => !problem.is_note);
    const isStopped = this.problems.length > 0;
    // Another fight's pages are not this one's last good ones.
    if (isStopped && subject === this.subject) return;

    const before = this.pages;
    const isKept = (index) =>
      subject === this.subject && index < reply.total && Math.abs(index - first) <= KEPT_ON_EACH_SIDE;
    this.pages = before.map((page, index) => (isKept(index) ? page : null));
    if (subject !== this.subject) this.#sizes = [];
    pictures.forEach((picture, n) => {
      this.pages[first + n] = { ...picture, state };
      this.#sizes[first + n] = { width: picture.width, height: picture.height };
    });
    this.#forget(before);
    Object.assign(this, { subject, total: reply.total, paper: reply.paper, notice: reply.notice });
  }

  #forget(pictures) {
    const inUse = new Set(layersOf(this.pages).map(({ url }) => url));
    for (const { url } of layersOf(pictures)) {
      if (!inUse.has(url)) URL.revokeObjectURL(url);
    }
  }
}

function layersOf(pages) {
  return pages.flatMap((page) => page?.layers ?? []);
}

/** The new layers are decoded before any is shown, so that the page never blinks. */
async function decoded(page, held) {
  const decode = async ({ name, svg }) => {
    if (svg === null) return held.find((layer) => layer.name === name);
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await image.decode();
    // While its `image` lives, the browser need not read the layer again.
    return { name, url: image.src, image };
  };
  return { ...page, layers: await Promise.all(page.layers.map(decode)) };
}
