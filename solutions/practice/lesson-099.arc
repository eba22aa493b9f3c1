# arc-evolve program, format 1
background(green)
then paint {
  motley | objects(mixed) | each(within {
    paint {
      objects(plain) | each(swell(all, 4)) | union where march(scene | marked, 1) and not scene;
    }
  }) | union;
}
