confl: the CONFL rules
board: the board's rules
own_action: an action of your own
ring: a complex action of {steps} steps makes a ring of {squares} squares
ring_size: '{ring}. Choose a cost from {least} to {most}.'
costs_must_rise: the costs must rise from 'free' to 'simple' to 'complex'.
uneven_ring: >-
  {ring}, and numerals that repeat every {simple} squares do not go evenly round it. Let 'simple' be
  one of {fitting}, or change 'complex'.
least_cost: "'least_cost' cannot be over a complex action's {steps} steps."
no_action: >-
  {action:quoted} is not one of the board's actions. {fix} New ones go under 'own_actions'.
needs_kind: "{action:quoted} needs a 'kind': free, simple or complex."
mobbing_must_rise: each mobbing limit must be higher than the last, as in [1, 3, 8].
dot_order: "'dot_order' must hold each of C+, O, N+, rest, N- and C- once."
empty_hate_list: "'hate_list' is empty. List classes, or write 'order_by: listed'."
