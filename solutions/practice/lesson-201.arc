# arc-evolve program, format 1
background(black)
then paint {
  drop(grey) | link(straight, rest);
}
then paint {
  drop(grey) | link(straight, scene) where connect(vertical);
}
