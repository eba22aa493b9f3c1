# arc-evolve program, format 1
background(black)
then paint {
  drop(grey) | objects(plain) | each(within {
    paint {
      grey where scene;
      solid | circulate(scene | area);
    }
  }) | union;
}
