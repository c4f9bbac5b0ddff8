this: this
part: '{key:quoted}'
action: a trait or an action
hero: a hero
monster: a monster
entry: a monster in an encounter
encounter: an encounter
scenario: a scenario
not_pairs: "{noun} is written as 'key: value' lines, one under another."
needs_name: "{noun} needs a name. Add 'name: …'."
no_space: '{key:quoted} needs a space after its colon.'
unknown_key: '{key:quoted} is not a key of {noun}. {fix}'
or_details: "{fix} Figures of your own go under 'details'."
comma: 'Inside { } a comma ends the value before it: put text that has commas in quotes.'
given_twice: >-
  {key:quoted} is given twice: also on line {line}. Remove one, or start a new item with '- '.
same_key: '{key:quoted} is given twice: also as {first:quoted}. Remove one.'
bad_value: '{key:quoted} cannot be {value:quoted}. {fix}'
has_pairs: >-
  {key:quoted} takes one value, but has a colon or braces. If it is all text, put it in quotes.
has_list: >-
  {key:quoted} takes one value, but has brackets or a list. If it is all text, put it in quotes.
wrong_type: >-
  {key:quoted} cannot be {value:quoted}. Give it as text, the way it is typed in a file.
needs_labels: "{key:quoted} takes 'label: value' pairs, as in {Armour: leather}."
no_value: '{label:quoted} has no value. {fix}'
