# arc-evolve program, format 1
background(black)
then objects(mixed) | each(within {
  paint {
    ray(straight) where objects(plain) | each(beam(straight, scene) | swell(all, layer | spokes(diagonal) | inside(scene) | thickness)) | union;
  }
}) | union
