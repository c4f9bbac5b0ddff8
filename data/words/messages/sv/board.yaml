# The summary of what was printed.
boards: "{count} initiativbräden"
boards_one: 1 initiativbräde
tiled_boards: "{count} initiativbräden, i delar att klippa till och foga ihop"
tiled_boards_one: 1 initiativbräde, i delar att klippa till och foga ihop
tokens: markörer
tokens_without_late: markörer; de som ansluter senare får sina med 'build'
briefing: startlägena, bara för SL
briefing_with_tokens: startlägena, bara för SL, med markörer för dem som ansluter senare
