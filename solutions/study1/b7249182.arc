# arc-evolve program, format 1
background(black)
then paint {
  centre | grow(straight) | ring(all) | tint(scene) where centre | trail(all, 1);
  outline | tint(scene) where not centre;
}
