# Vad en skärmläsare säger om en bild som författaren inte har beskrivit.
art:
  picture: Bild
  cover: Omslag till {title}
  back_cover: Baksida till {title}
