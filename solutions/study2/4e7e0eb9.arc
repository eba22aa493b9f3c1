# arc-evolve program, format 1
background(black)
then paint {
  panels | reject(area, smallest) | each(reflect_in(lines)) | union;
  panels | having(margin, is, 1) | each(recolour(rarest)) | union;
  mirror(left_right) where objects(mixed) | top;
  azure where panels | union;
}
