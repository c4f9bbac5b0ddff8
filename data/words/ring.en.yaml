# The signs and instructions of the initiative board and its tokens.
ring:
  player_characters: Player characters
  opponents: Foes
  character_deck: Character cards
  spare: For any side
  setup: SET UP
  setup_numbers: "outer numbers: Dexterity,"
  setup_way: clockwise
  move: MOVE
  move_numbers: inner numbers, anticlockwise
  now: Now
  now_starts: Now starts here
  setup_star: Put each marker by its Dexterity, and the Now pointer on the star. Under surprise all start on the star, and the surprised move {steps} steps.
  setup_dexterity: Put each marker by its Dexterity, and the Now pointer on the star. Anyone who is surprised then moves {steps} steps.
  turns: "**Who acts?** Move Now anticlockwise to the first square with a marker, on any board. First to arrive acts first, from the rim. A marker that comes round to Now gets **Lapped**: Now takes that off and passes it by."
  lap: "{seconds} seconds each; over when Now passes the star again"
  queue: Queue
  queue_text: "**Queue.** Too many on a square? Lay a Queue token there and line them up here, in order. If the queue is in use, pile them up, first on top."
  pointers: Whose turn it is
  pointers_text: "**Now** lies on the inner number of whoever acts, and only ever moves anticlockwise. One is enough, as the outer number finds the same square on the other boards; or lay one on each. **Queue** stands on a square for those who are lined up under the ring."
  states_text: Lay one beside a marker. **Waiting** lasts {wait} steps at most. **Lapped** goes on a marker that comes round to Now or past it, a whole lap of {squares} steps ahead; Now takes it off and passes by. **Lap behind** is for a Dexterity over {squares}, which acts before Now starts, until it reaches the star. **Surprised** stays until the marker’s first turn.
  foes: Foes’ tokens
  for_gm: For the GM only
  spares_text: For those whom you have not planned. Take a row for each kind, and write its name on them.
  foes_text: Cut them out beforehand, and keep each hidden until it enters a fight. Any who join a fight late have theirs with the GM’s sheet for the fights, or take a spare.
