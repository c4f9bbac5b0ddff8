# The summary of what was printed.
boards: "{count} initiative boards"
boards_one: 1 initiative board
tiled_boards: "{count} initiative boards, in tiles to trim and join"
tiled_boards_one: 1 initiative board, in tiles to trim and join
tokens: tokens
tokens_without_late: tokens; those of latecomers come with 'build'
briefing: the openings, for the GM only
briefing_with_tokens: the openings, for the GM only, with latecomers' tokens
