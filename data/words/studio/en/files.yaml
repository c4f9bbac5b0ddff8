title: Vaults and other files
text: Use the monsters, heroes and fights that you keep elsewhere. Those files are only read, and the pages follow when you change them.
kinds: {folder: Folder, table: Spreadsheet, export: From another tool, note: Note, night: Night}
monsters: "{count} monsters"
monsters_one: 1 monster
heroes: "{count} heroes"
heroes_one: 1 hero
encounters: "{count} fights"
encounters_one: 1 fight
nothing: No monsters, heroes or fights come from here.
remove: Stop using
remove_named: Stop using {name}
remarks: "{count} remarks"
remarks_one: 1 remark
at_line: "{file}, line {line}"
fights: Its fights
all_until_picked: All of these are printed with the night. Once you pick some, only those are.
fetch: Play tonight
fetched: ✓ Picked. Open it
add_title: Add a file
drop: Drop files here
copying: Copying…
choose: Choose files
drop_text: A spreadsheet, a note with stat blocks, or another tool’s export. A copy is saved beside the night. To use a whole Obsidian vault, keep it in the same folder as the night.
unreadable: "{name} was not added. Choose a spreadsheet, a note or another tool’s export, and not a folder or a picture."
in_folder: Already in the folder {name}
use: Use
use_named: Use {name}
