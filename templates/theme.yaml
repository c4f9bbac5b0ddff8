# Colours, type and margins of everything that is printed.

colours:
  ink: "#1c1c1c"          # a grey as dark as this prints as pure black
  muted: "#5b5a55"        # labels and small print
  rule: "#aaa79e"         # table lines
  tint: "#f3f0e9"         # table heads and bands
  confl: "#9c2b21"
  board: "#1d5a87"
  board_tint: "#ecf2f8"
  option: "#9a6200"       # the board's options, and its star
  hero: "#2b6a4d"
  monster: "#6a3168"
  hint: "#1d5a87"         # the small marks that suggest how a fight opens
  pencil: "#4a4a4a"       # marks made in play, in figures

# What a hero's `colour` means. Heroes without one take these in turn.
hero_colours:
  blue: "#1f66a8"
  red: "#b8312a"
  green: "#2e7d43"
  yellow: "#ad7f00"
  purple: "#74449c"
  orange: "#d4661a"
  teal: "#0f8387"
  pink: "#c94f8c"
  brown: "#7a5230"
  grey: "#70757a"
  black: "#1c1c1c"
  white: "#8a8a8a"

# A .ttf or .otf file beside this one, or `package:file` for a font that is installed with Frayprint.
fonts:
  regular: fontpkg_fira_sans_condensed:FiraSansCondensed-Regular.ttf
  bold: fontpkg_fira_sans_condensed:FiraSansCondensed-SemiBold.ttf
  italic: fontpkg_fira_sans_condensed:FiraSansCondensed-Italic.ttf
  bold_italic: fontpkg_fira_sans_condensed:FiraSansCondensed-SemiBoldItalic.ttf
  title: fontpkg_zilla_slab:ZillaSlab-Bold.ttf
  title_italic: fontpkg_zilla_slab:ZillaSlab-BoldItalic.ttf
  code: fontpkg_dm_mono:DMMono-Regular.ttf
  bold_code: fontpkg_dm_mono:DMMono-Medium.ttf
  symbols: fontpkg_inter:Inter[opsz,wght].ttf
  more_symbols: fontpkg_source_sans_3:SourceSans3[wght].ttf
  game_symbols: ziafont:DejaVuSans.ttf
  emoji: manimgx_fonts:NotoEmoji[wght].ttf

# Points. Running text never goes under 7, nor labels under 6.
sizes:
  title: 20
  heading: 11
  name: 11
  prose: 10.5             # handouts
  body: 8.5               # sheets and cards
  small: 7.5
  label: 6.2
  fine_print: 6           # licence notices and credits
  card_title: 14
  handout_title: 30
  handout_subtitle: 13

# Millimetres.
margins:
  sheet: 10
  handout: 17

spacing:
  between_columns: 7      # millimetres between a handout's columns
  prose_line_height: 1.28 # a handout's lines, as a multiple of the type size
  writing_line: 7         # millimetres between lines to write on, on sheets
  card_writing_line: 6.5  # the same on cards
  hero_row: 9             # millimetres for a row of the protocol, where there is room
