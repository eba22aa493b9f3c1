# arc-evolve program, format 1
background(azure)
then paint {
  objects(mixed) | each(cutout | within {
    every_way {
      drop(red) | objects(mixed) | filter(angle, largest) | each(align(scene, up_right)) | union
    }
  } | solid) | union;
}
