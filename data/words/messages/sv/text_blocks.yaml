# Stat blocks as text
kept: >-
  texten från {words:quoted} passar inte in någonstans bland spelvärdena för {name:quoted}, så den
  skrivs ut i beskrivningen.
left: >-
  texten från {words:quoted} verkar inte höra till spelvärdena för {name:quoted}, så den skrivs
  inte ut.
too_long: "bara de första {most:number} raderna av spelvärdena för {name:quoted} läses."
