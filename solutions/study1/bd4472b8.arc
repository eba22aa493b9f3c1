# arc-evolve program, format 1
background(black)
then paint {
  keep(grey) | ripple(diagonal, scene, scene) where solid | centre_on(scene);
}
then paint {
  fall(down, self) where not scene;
}
