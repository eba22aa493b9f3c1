# arc-evolve program, format 1
background(black)
then paint {
  blocks(2, 2) | objects(plain) | lying(on, scene | motley) | each(shift(toward(scene), height | plus(1))) | union;
  interior(all) | flood(scene | motley) where blocks(2, 2);
}
