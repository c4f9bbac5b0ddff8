book:
  contents: Contents
  after_link: "(p.\u00a0{page})"
  page: "p.\u00a0{page}"
