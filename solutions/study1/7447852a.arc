# arc-evolve program, format 1
background(black)
then paint {
  alternate(right, 3) | dab([444/.../.../.../444]);
}
then paint {
  keep(yellow) | flood(scene);
}
then balance(halfway)
