# arc-evolve program, format 1
background(black)
then paint {
  alternate(right, 3) | dab([444/.../.../.../444]) | grow(straight) where not scene;
}
then balance(halfway)
