book:
  contents: Innehåll
  after_link: "(s.\u00a0{page})"
  page: "s.\u00a0{page}"
