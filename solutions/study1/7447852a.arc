# arc-evolve program, format 1
background(black)
then paint {
  alternate(right, 3) | dab([444/.../.../.../444]);
}
then paint {
  balance(quarters) | keep(yellow) | flood(scene);
}
