# arc-evolve program, format 1
background(black)
then zones | union | dock(scene) | cutout
then paint {
  blue where not scene;
}
