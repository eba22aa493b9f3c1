# arc-evolve program, format 1
background(azure)
then objects(mixed) | each(within {
  facing(scene | pointing) {
    clear | paint {
      drop(blue) | pivot(halfway, self) | carry(scene, scene | mirror(top_bottom));
      slide(up, scene);
    }
  }
}) | union
