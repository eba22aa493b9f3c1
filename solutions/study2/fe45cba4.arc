# arc-evolve program, format 1
background(orange)
then clear | paint {
  scene where not part(left);
  part(left) | nestle(scene);
}
