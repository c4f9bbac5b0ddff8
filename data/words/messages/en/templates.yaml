not_one_of: "{name:quoted} is not {what}. {fix}"
not_whole: "{what} must be a whole number from {least} to {most}, not {value:quoted}."
