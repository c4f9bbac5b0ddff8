# Vad en skärmläsare säger om en bild som författaren inte har beskrivit.
art:
  picture: En bild utan beskrivning
  full_page: "En helsidesbild: {description}"
  cover: Omslag till {title}
  back_cover: Baksida till {title}
