background(black)
then paint {
  objects(mixed) | having(colours, is, 2) | each(rest | keep(layer | rarest) | stamp(layer | rarest { red: layer | mirror(left_right), _: layer })) | union;
}
