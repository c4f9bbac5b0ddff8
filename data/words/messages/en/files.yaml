# Reading
missing: "there is no file '{path}'. {fix}"
check_name: "Check the name and the folder."
unreadable: "cannot read '{path}': {reason}. {advice}"
too_large: "'{path}' is over the limit of {limit} MB. Use smaller files."
not_utf8: "the file is not saved as UTF-8. In your editor, choose Save As with the encoding UTF-8."
out_of_bounds: >-
  this lies outside the studio's folder, and the night did not use it when it was opened.
  Copy it into the folder, or stop the studio and start it again.

# Writing
output_is_input: "this output is one of the inputs. Give -o another name."
output_is_no_file: "this is a folder or a device. Give the name of a file."
output_exists: "this file exists. Choose another name, or add --force."
output_is_read_only: "this file is read-only. Choose another name, or allow changes to the file."
earlier_cards: >-
  {count} pictures from an earlier run are still here, and were not renewed: {names}.
  Delete them if you no longer want them.
earlier_cards_one: >-
  {names} is still here from an earlier run, and was not renewed. Delete it if you no longer want it.
output_is_not_ours: >-
  a numbered page would replace this file, which has no mark of Frayprint's or has been edited.
  Move or delete it, or give -o another name.
unwritable: "cannot write this file: {reason}. {advice}"

# Why the system refused
reason_folder: "it is a folder"
reason_permission: "you do not have permission"
reason_long_name: "the name is too long"
reason_bad_name: "the name has a character that is not allowed"
reason_missing: "the file or folder does not exist"
reason_disk_full: "the disk is full"
reason_no_folder: "a file stands where the path needs a folder"
reason_read_only: "the disk is read-only"
reason_locked: "another program is using it"
reason_link_loop: "a link leads round in a loop"

# What to do about it
advice_name_file: "Give the name of a file."
advice_permission: "Change the permissions, or use a folder of your own."
advice_shorten: "Use a shorter name."
advice_other_name: "Use another name."
advice_make_room: "Free some space, or choose another disk."
advice_other_folder: "Move that file, or choose another folder."
advice_other_disk: "Choose a place on another disk."
advice_close: "Close it in the viewer, and try again."
advice_mend_link: "Mend or remove the link."
advice_check_disk: "Check that the disk is connected, and try again."
