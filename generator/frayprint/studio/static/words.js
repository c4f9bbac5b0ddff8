// The studio's own words, from `data/words/studio/<language>/`.

let words = {};

export function setWords(newWords) {
  words = newWords;
}

/** The words for `key` with `{blanks}` filled in. A `count` of 1 picks `<key>_one`, if there is one. */
export function t(key, blanks = {}) {
  const singular = Number(blanks.count) === 1 ? words[`${key}_one`] : null;
  const text = singular ?? words[key] ?? key;
  return text.replace(/\{(\w+)\}/g, (blank, name) => blanks[name] ?? blank);
}
