left_out: "{count} pieces of markup cannot be shown on paper and are left out, such as {examples}. The words within them are printed."
left_out_one: "the markup {examples} cannot be shown on paper and is left out. Any words within it are printed."
open_comment: this comment is never closed, so the text after it is not printed. End it as it began, with %% or -->.
rule_in_code: braces in code are printed as typed. To print what they give, put them between <code> and </code>.
no_footnote: "the footnote {mark} has no text. Add a line that starts with {mark}: and has the text."
too_much: embedded notes and variables add more than the limit of {limit} characters. Embed fewer.
deep_embeds: notes are embedded in each other over the limit of {limit} levels.
large_table: a table has more than the limit of {limit} cells. Split it.
