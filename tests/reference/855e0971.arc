paint {
  black where split_colours | each(contents | keep(black) | trail(layer | long_axis | quarter_turn, 1) | inside(layer)) | union;
}
