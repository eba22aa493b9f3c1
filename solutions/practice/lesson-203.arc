# arc-evolve program, format 1
background(black)
then paint {
  drop(grey) | split_colours | each(cutout | within {
    paint {
      drop(rarest) | outline;
    }
  } | solid) | union;
}
