# Other tools' records
key_missing: "the monster {name:quoted} lacks {key:quoted}. Export it again."
no_name: "one of the monsters here has no name. Give it one, and export it again."
monster_shape: >-
  the monster {name:quoted} is not in the shape that its tool writes. Export it again.
block_shape: "this block is not in the shape that its plug-in reads. Check it in Obsidian."
no_linked_note: "there is no note {name:quoted} with front matter in this vault. Check the link."
empty_block: >-
  this stat block is empty, and its note has no front matter to fill it. Describe a monster in one of them.

# Open5e
one_page: >-
  this is one page of many, with {here} of Open5e's {total} monsters. To get them all in one file,
  add limit={total} to the address and save it again.
no_actions: >-
  these monsters have no actions here, since Open5e keeps those in other files. Put {files}
  from the same folder of its repository beside this file.
no_traits: "these monsters have no traits, since {file} is not beside this file."
no_book: "these monsters have no source or licence, since {file} is not beside this file."
parts_alone: >-
  this file holds only parts of Open5e's monsters. Put {file} beside it, and name that file.
not_rows: "this is not the file that Open5e's repository has under this name. Download it again."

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
