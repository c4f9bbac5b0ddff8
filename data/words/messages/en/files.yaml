# Reading
missing: "there is no file '{path}'. {fix}"
check_name: "Check the name and the folder."
unreadable: "cannot read '{path}': {reason}. Name a file that you can open."
too_large: "'{path}' is over the limit of {limit} MB. Use smaller files."
not_utf8: "the file is not saved as UTF-8. In your editor, choose Save As with the encoding UTF-8."

# Writing
output_is_input: "this output is one of the inputs. Give -o another name."
output_is_no_file: "this is a folder or a device. Give the name of a file."
output_exists: "this file exists. Choose another name, or add --force."
unwritable: "cannot write this file: {reason}. If it is open in a viewer, close it; otherwise choose another place."

# Why the system refused
reason_folder: "it is a folder"
reason_permission: "Permission denied"
reason_exists: "File exists"
reason_long_name: "File name too long"
reason_missing: "No such file or directory"
reason_disk_full: "No space left on device"
reason_no_folder: "Not a directory"
reason_read_only: "Read-only file system"
