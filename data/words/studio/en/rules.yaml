title: House rules
played_with: The night is played with
about:
  confl: CONFL protocol sheets, for 5e
  board: A ring with tokens, for BRP games
by_the_book: You play by the book. Change a rule, and every page follows.
none_here: This night changes no rule.
included: The house rules of {files} hold too, and are shown where you have changed nothing.
not_in_use: These rules wait until the night is played with this system.
changed: "{count} changed"
changed_in_all: You have changed {count} rules.
changed_in_all_one: You have changed one rule.
restore: Restore
restore_to: Restore to {value}
restore_all: Restore all
