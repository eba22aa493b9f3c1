# arc-evolve program, format 1
background(black)
then paint {
  blocks(2, 2) | objects(plain) | having(distance(scene), is, 1) | each(reflect_in(nearest(scene))) | union;
  interior(all) | flood(scene | motley) where blocks(2, 2);
}
