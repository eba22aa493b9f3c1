background(black)
then paint {
  yellow where regions | having(slack, is, 0) | having(grow(all) | corners | inside(scene | crowded(straight, 3)) | area, is, 0) | union;
}
