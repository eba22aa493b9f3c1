# arc-evolve program, format 1
background(orange)
then paint {
  specks | travel(diagonal, bouncing, scene);
  orange where not specks and scene;
  objects(mixed) | each(slide(marked, scene)) | union;
}
