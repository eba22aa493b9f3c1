background(black)
then paint {
  keep(maroon) | first(1, up) | path(rest | keep(maroon), scene | keep(orange) | grow(all) | add(scene | gaps), straight);
}
