paint {
  black where zones | each(keep(black) | trail(layer | solid | long_axis | quarter_turn, 1)) | union;
}
