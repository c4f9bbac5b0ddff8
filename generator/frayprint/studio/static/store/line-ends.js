// A text box turns every line end into "\n". The file's own are put back before it is saved.

/** `typed`, with the line ends that its unchanged lines have in `original`. */
export function keepLineEnds(original, typed) {
  if (!original.includes("\r")) return typed;
  const plain = (line) => line?.replace(/\r\n?/, "\n");
  const before = lines(original);
  const after = lines(typed).map(plain);
  const usualEnd = original.match(/\r\n?|\n/)[0];

  let head = 0;
  while (head < after.length && plain(before[head]) === after[head]) head += 1;
  let tail = 0;
  const mostInTail = Math.min(before.length, after.length) - head;
  while (tail < mostInTail && plain(before.at(-1 - tail)) === after.at(-1 - tail)) tail += 1;

  const changed = after.slice(head, after.length - tail).map((line) => line.replace("\n", usualEnd));
  return [...before.slice(0, head), ...changed, ...before.slice(before.length - tail)].join("");
}

function lines(text) {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}
