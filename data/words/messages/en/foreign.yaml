# Other tools' records
key_missing: "the monster {name:quoted} lacks {key:quoted}. Export it again."
monster_shape: >-
  the monster {name:quoted} is not in the shape that its tool writes. Export it again.
block_shape: "this block is not in the shape that its plug-in reads. Check it in Obsidian."

# JSON
json_too_deep: "this JSON is nested too deep, or holds too long a number."
not_json: "this is not valid JSON: {reason}. Export it again."
json_value: "Expecting value"
json_comma: "Expecting ',' delimiter"
json_colon: "Expecting ':' delimiter"
json_key: "Expecting property name enclosed in double quotes"
json_extra: "Extra data"
json_open_string: "Unterminated string"
json_control: "Invalid control character"
json_escape: "Invalid \\escape"
json_character: "Unexpected character"
