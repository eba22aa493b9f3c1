background(black)
then paint {
  keep(grey) | objects(plain) | each(project(scene | drop(grey))) | union;
}
