"""Random nights in many styles of typing, and random edits to them."""

import copy
import json

from frayprint.diagnostics.messages import phrases_on

NAMES = ["Ada", "Bo", "Åskfot", "Żaneta", "Old Tom", "No", "Will-o'-Wisp", "Ghoul", "Ogre", "Imp"]
ODD_TEXTS = [
    *("a: b", "x #2", "#aa3300", "- dash", "[[link]] chief", "{{ 7*7 }}", "*star", "&amp", "!bang"),
    *('say "hi"', "it's", "'q'", "a, b", "50%", "@me", "| bar", "> more", "? what", "end:", "---"),
    *("back\\slash", "tab\there", "😀 ok", "no\u00a0break", "048", "<<", "a\u2028b", "bell\x07"),
    *("two\nlines", "gap\n\n  indented\n# not a comment\n- nor an item", "key: v\n\ttab: x"),
]
TEXT_KEYS = {
    "": ["title"],
    "heroes": ["player", "ac", "hp", "notes", "ancestry", "rank"],
    "encounters": ["setting", "notes"],
    "monsters": ["called", "rank", "mob", "side"],
}


def random_record(rng, kind, name=None):
    record = {"name": name or rng.choice(NAMES)}
    for key in rng.sample(TEXT_KEYS[kind], rng.randint(0, 2)):
        record[key] = rng.choice([*NAMES, "12", "on", *ODD_TEXTS[:8], "two\nlines"])
    if kind == "monsters" and rng.random() < 0.5:
        record["count"] = str(rng.randint(2, 9))
    if kind == "heroes" and rng.random() < 0.4:
        record["dots"] = rng.sample(["C", "O", "N"], rng.randint(1, 3))
    if kind == "encounters":
        record["monsters"] = random_records(rng, "monsters")
    return record


def random_records(rng, kind):
    return [random_record(rng, kind, name) for name in rng.sample(NAMES, rng.randint(1, 3))]


class Typist:
    """Types form data as someone with random habits would. It shares no code with the editor."""

    def __init__(self, rng):
        self.rng = rng
        self.words = phrases_on("keys", "sv") if rng.random() < 0.5 else {}
        self.case = rng.choice([str, str, str.capitalize])
        self.indent = rng.choice([2, 2, 3, 4])
        self.list_indent = rng.choice([0, self.indent])
        self.comments = 0

    def file(self, data):
        text = self.rng.choice(["", "# top\n\n", "---\n"]) + self.pairs(data, 0)
        text = text.removesuffix(self.rng.choice(["", "", "\n"]))
        bom = self.rng.choice(["", "", "\ufeff"])
        return bom + text.replace("\n", self.rng.choice(["\n", "\n", "\r\n"]))

    def chance(self, share):
        return self.rng.random() < share

    def key(self, key):
        return self.case(self.words.get(key, key))

    def comment(self, before="  "):
        self.comments += 1
        return f"{before}# c{self.comments}." if self.chance(0.25) else ""

    def text(self, text):
        if text.replace(" ", "").isalnum() and self.chance(0.8):
            return text
        if "\n" not in text and self.chance(0.5):
            return "'" + text.replace("'", "''") + "'"
        return json.dumps(text, ensure_ascii=False)

    def short(self, value):
        if not isinstance(value, dict) or self.chance(0.3):
            return value
        if value.keys() == {"name", "count"}:
            return self.rng.choice(["{count} {name}", "{name} x{count}"]).format(**value)
        return value["name"] if value.keys() == {"name"} else value

    def flow(self, value):
        if isinstance(value, list):
            return "[" + ", ".join(self.flow(self.short(item)) for item in value) + "]"
        if isinstance(value, dict):
            pairs = (f"{self.key(key)}: {self.flow(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        return self.text(value)

    def pairs(self, pairs, column):
        lines = (
            f"{' ' * column}{self.key(key)}:{self.value(value, column)}"
            for key, value in pairs.items()
        )
        return "".join(lines)

    def value(self, value, column):
        margin = " " * (column + self.indent)
        if isinstance(value, str) and "\n" in value and self.chance(0.7):
            return " |\n" + "".join(f"{margin}{line}\n" for line in value.split("\n"))
        if isinstance(value, str) or self.chance(0.2):
            return f" {self.flow(value)}{self.comment()}\n"
        if self.chance(0.1):
            lines = (f"{margin}{self.flow(item)},{self.comment()}\n" for item in value)
            return f" [\n{''.join(lines)}{margin}]\n"
        shorts = [self.short(item) for item in value]
        if isinstance(value[0], dict) and self.chance(0.3):
            if all(isinstance(line, str) and line[0].isascii() for line in shorts):
                return f" {', '.join(shorts)}{self.comment()}\n"
            if all(len(item) > 1 for item in value):
                return "\n" + "".join(self.by_name(item, column + self.indent) for item in value)
        gap = self.rng.choice(["", "\n"])
        items = (self.item(item, column + self.list_indent) for item in shorts)
        return f"{self.comment()}\n{gap.join(items)}"

    def by_name(self, record, column):
        rest = {key: value for key, value in record.items() if key != "name"}
        start = f"{' ' * column}{record['name']}:"
        if self.chance(0.5):
            return f"{start} {self.flow(rest)}{self.comment()}\n"
        return f"{start}\n{self.pairs(rest, column + self.indent)}"

    def item(self, item, column):
        above = self.comment(" " * column)
        start = f"{above}\n" * bool(above) + " " * column + "- "
        anchor = f"&a{self.comments} " if self.chance(0.15) else ""
        if isinstance(item, str) or self.chance(0.4):
            return f"{start}{anchor}{self.flow(item)}{self.comment()}\n"
        if anchor:
            return f"{start}{anchor.strip()}\n{self.pairs(item, column + 2)}"
        return start + self.pairs(item, column + 2).lstrip()


def random_night(rng):
    """The text, and the form data that it holds."""
    lists = {kind: random_records(rng, kind) for kind in ("heroes", "encounters")}
    data = {"title": "Night"} | lists
    return Typist(rng).file(data), data


def _lists(data):
    for kind in ("heroes", "encounters"):
        yield (kind,), data[kind]
    for index, fight in enumerate(data["encounters"]):
        yield ("encounters", index, "monsters"), fight["monsters"]


def random_edit(rng, data):
    """An edit, and the data as it should be afterwards."""
    meant = copy.deepcopy(data)
    path, items = rng.choice(list(_lists(meant)))
    op = rng.choice(["set", "set", "set", "unset", "insert", "delete", "move", "copy"])
    if op == "insert" or not items:
        index, value = rng.randint(0, len(items)), random_record(rng, path[-1])
        items.insert(index, value)
        return {"op": "insert", "path": path, "index": index, "value": value}, meant
    index = rng.randrange(len(items))
    edit = {"op": op, "path": (*path, index)}
    keys = [*TEXT_KEYS[path[-1]], *["count"] * 3 * (path[-1] == "monsters")]
    if op == "set":
        key = rng.choice([*keys, "name"])
        choices = {"name": NAMES, "count": ["2", "12", "2d4"]}.get(key, [*ODD_TEXTS, *NAMES])
        items[index][key] = value = rng.choice(choices)
        edit |= {"path": (*path, index, key), "value": value}
    elif op == "unset":
        key = rng.choice([key for key in keys if key in items[index]] or ["name"])
        items[index].pop(key, None)
        edit = {"op": "set", "path": (*path, index, key), "value": ""}
    elif op == "delete":
        del items[index]
    elif op == "move":
        edit["to"] = rng.randrange(len(items))
        items.insert(edit["to"], items.pop(index))
    else:
        items.insert(index, copy.deepcopy(items[index]))
    return edit, meant
