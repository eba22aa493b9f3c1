# arc-evolve program, format 1
background(orange)
then paint {
  objects(mixed) | each(cutout | within {
    paint {
      zones | union | invert where not holes;
    }
  } | solid) | union;
}
