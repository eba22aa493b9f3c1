# arc-evolve program, format 1
background(black)
then squeeze | crop
then clear | paint {
  azure where not earlier | dab(self);
  azure where furthest(up_left);
  earlier | contours(all, 3) where not earlier | box | rest and not earlier | regular;
}
