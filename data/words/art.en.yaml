# What a screen reader says of a picture that the writer has not described.
art:
  picture: A picture with no description
  large: "A large picture: {description}"
  cover: Cover of {title}
  back_cover: Back cover of {title}
