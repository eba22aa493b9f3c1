# arc-evolve program, format 1
background(black)
then paint {
  split_colours | each(cutout | within {
    paint {
      drop(yellow) | objects(plain) | each(within {
        paint {
          yellow where scene;
          solid | circulate(scene | area);
        }
      }) | union where scene;
    }
  } | solid) | union;
}
