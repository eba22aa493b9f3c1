# arc-evolve program, format 1
background(orange)
then paint {
  drop(maroon) | centre_on(scene) | drop(red) where not scene;
  heal(azure);
}
