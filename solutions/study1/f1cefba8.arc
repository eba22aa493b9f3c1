# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | nth(1) | link(straight, scene | outline);
  densest where every_way {
    strips(vertical) | filter(rarest, commonest) | having(symmetries, is, 1) | each(trail(vertical, 1)) | union
  } and not scene;
}
