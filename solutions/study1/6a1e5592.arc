# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(red);
  blue where keep(red) | stamp(scene | objects(plain) | interlock);
}
then paint {
  blue where dab(scene) and border | tint(scene) | lines and not scene;
}
