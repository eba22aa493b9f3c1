# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(cutout | within {
    facing(scene | specks | nearest_side) {
      paint {
        invert where furthest(down);
        specks | ray(down);
      }
    }
  } | solid) | union;
}
