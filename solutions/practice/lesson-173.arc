background(black)
then paint {
  specks | seep(scene | ring(all)) where keep(grey) | ring(all);
  black where not keep(grey);
}
