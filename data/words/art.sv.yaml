# Vad en skärmläsare säger om en bild som författaren inte har beskrivit.
art:
  picture: En bild utan beskrivning
  large: "En stor bild: {description}"
  cover: Omslag till {title}
  back_cover: Baksida till {title}
