error: "{place}: {what}"
note: "{place}: obs: {what}"
decimal: ","
thousands: " "
too_many: avbröt vid gränsen på {limit} problem. Rätta dessa först.
did_you_mean: Menade du '{guess}'?
choose_from: "Välj mellan: {choices}."
no_choices: Det finns inget att välja mellan.
bad_option: "'{value}' går inte att använda. {fix}"
