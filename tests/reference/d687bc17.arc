background(black)
then clear | paint {
  inside(border);
  split_colours | having(margin, is, 0) | each(outside(border) | gather(layer | inside(border))) | union;
}
