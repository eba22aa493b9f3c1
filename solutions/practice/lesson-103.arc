# arc-evolve program, format 1
background(yellow)
then objects(mixed) | each(within {
  facing(scene | keep(colour) | opening) {
    clear | paint {
      keep(colour) where not keep(orange) | ray(vertical);
      objects(plain) | each(reflect(up)) | union where keep(orange) | ray(straight) and not scene;
      keep(orange) | reflect_in(scene);
    }
  }
}) | union
