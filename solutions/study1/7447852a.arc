# arc-evolve program, format 1
background(black)
then paint {
  alternate(right, 3) | dab([444/.../.../.../444]);
}
then paint {
  yellow where not contours(straight, 2);
}
then balance(halfway)
