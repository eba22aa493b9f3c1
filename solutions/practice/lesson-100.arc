background(azure)
then paint {
  zones | each(within {
    drop(azure) | pour(scene, left) | trail(horizontal, 1)
  } | solid) | union;
}
