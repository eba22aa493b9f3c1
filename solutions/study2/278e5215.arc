# arc-evolve program, format 1
background(black)
then objects(plain) | overlay(any)
then project(earlier | drop(grey))
then paint {
  shift(down, 3) where earlier;
  drop(yellow) | colour where not earlier;
  mirror(top_bottom) where not keep(colour) and earlier | keep(rarest);
  earlier | largest_block(1) where earlier | mirror(top_bottom) and split_colours | nth(1);
}
