# Past a limit
too_many_values: "the file is over the limit of {limit:number} values. Split it."
too_many_items: "this list is over the limit of {limit:number} items."
too_many_aliases: "the aliases repeat over the limit of {limit:number} characters. Use fewer."
too_deep: "this is nested over the limit of {limit} levels."

# Characters that cannot be seen
control_character: "here is an unseen control character, {character}. Delete it, or type the line again."
tab: "here is a tab. Indent and separate with plain spaces."
no_break_space: "here is a no-break space. Indent and separate with plain spaces."

# Text that needs quotes
text_starts_with_bracket: "the text {text:quoted} starts with a bracket. Put it in \"double quotes\"."
text_starts_with_braces: "the text {text:quoted} starts with '{{'. Put it in \"double quotes\"."
text_starts_with_sign: "the text {text:quoted} starts with '{sign}'. Put it in \"double quotes\"."
text_has_quotes: "the text {text:quoted} holds quotes or a backslash. Put it all in single quotes."
text_has_colon: "the text {text:quoted} holds a colon. Put it in \"double quotes\"."
text_in_curly_quotes: "the text {text:quoted} holds a colon. Put it in \"double quotes\". Curly ones do not count."
cut_short: "the '#' starts a comment and cuts {text:quoted} short. Put the text in quotes, or two spaces before a real comment."
comment_in_brackets: "this '#' starts a comment, so the bracket is never closed. Put text with '#' in quotes."
brackets_as_key: "this is not valid YAML: brackets cannot be a key. If it is text, put it in quotes."
no_anchor: "this is not valid YAML: there is no anchor '&{anchor}' above. If it is text, put it in quotes."
tag_or_anchor: "this is not valid YAML: text cannot start with '!' or '&'. If it is text, put it in quotes."

# The structure
given_twice: "{key:quoted} is given twice: also on line {line}. Remove one, or start a new item with '- '."
merge_needs_anchor: "'<<' must name an anchor, as in '<<: *base'."
item_needs_space: "this item needs a space after its '-'."
item_out_of_line: "this item must line up with the one above."
false_bullet: "an item starts with a plain hyphen and a space: '- '."
backticks: "these backticks belong to a chat or a web page. Delete the line, and its twin at the end."
open_quote: "this quote is never closed, or holds a backslash. Close it, or use single quotes."
open_bracket: "this bracket is not closed, or a comma is missing inside it. Text that holds any of , : [ ] { } needs quotes here."
colon_needs_space: "a colon needs a space after it."
no_colon: "this line has no colon. Write 'key: value', or indent it to continue the text above."
out_of_line: "this line does not line up with those above. Give the keys of one item the same indentation, and check that the key above ends in a colon."
second_document: "the '---' above starts a second document. Remove that line."
invalid: "this is not valid YAML: {problem}. If it is text, put it in quotes."
