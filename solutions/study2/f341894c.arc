# arc-evolve program, format 1
background(azure)
then paint {
  clear | paint {
    keep(orange);
    blue where not keep(orange) | sight(straight) and scene;
    magenta where not corners and scene;
    blue where scene;
  };
}
