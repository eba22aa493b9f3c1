# arc-evolve program, format 1
background(black)
then paint {
  box | tint(scene) where not centre;
  centre | swell(straight, 3) | largest_block(1) | outline | tint(scene);
}
