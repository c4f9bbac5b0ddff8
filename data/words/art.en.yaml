# What a screen reader says of a picture that the writer has not described.
art:
  picture: Picture
  cover: Cover of {title}
  back_cover: Back cover of {title}
