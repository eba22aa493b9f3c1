# arc-evolve program, format 1
background(azure)
then drop(grey)
then paint {
  azure where keep(magenta) | ring(all);
  objects(strict) | reject(area, largest) | each(shift(toward(earlier), distance(scene) { 1: 2, 2: 1, 3: 1, 5: 1, 6: 1 })) | union;
}
