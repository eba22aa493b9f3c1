background(black)
then paint {
  drop(magenta) | seep(scene);
}
