wrote: "Wrote {files}, {count} pages:"
wrote_one: "Wrote {files}, 1 page:"
file_range: "{first} to {last}"
one_sided: one-sided
long-edge: two-sided, flipped on the long edge
short-edge: two-sided, flipped on the short edge
print: Print {sides}.
print_and_cut: Print at 100% (actual size), {sides}. Cut pages {pages}.
print_and_cut_one: Print at 100% (actual size), {sides}. Cut page {pages}.
watching: "[{time}] Watching for changes. Ctrl+C stops."
no_match: Nothing in the bestiary matches '{text}'. Try a shorter word, in English.
bad_option: "Error: Invalid value for {option}: {cause}"
no_viewer: "Cannot open '{path}': found no program to show it with. Open it yourself."
viewer_failed: "Cannot open '{path}': {program} ended with status {status}. Open it yourself."
