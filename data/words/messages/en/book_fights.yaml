no_scenario: "{name:quoted} is a fight of a scenario, but none was given. Add --scenario and its file."
no_fight: the scenario has no fight {name:quoted}. {fix}
unread_block: "this block is printed as it was typed, since it could not be set as one of ours: {cause}"
no_figures: no monster was found in it.
page_too_small: this page is too small for a protocol that can be written on. Use A5 or larger, or leave out sheet=true.
more_than_text: a stat block has no place for its picture, table or footnote.
many_fights: the handout is over the limit of {limit} fights. Split it into several files.
many_stat_blocks: the handout is over the limit of {limit} stat blocks. Split it into several files.
