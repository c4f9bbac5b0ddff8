error: "{place}: {what}"
note: "{place}: note: {what}"
decimal: "."
thousands: ","
too_many: stopped at the limit of {limit} problems. Mend these first.
did_you_mean: Did you mean '{guess}'?
choose_from: "Choose from: {choices}."
no_choices: There is none to choose from.
bad_option: "'{value}' will not do. {fix}"
