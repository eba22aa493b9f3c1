background(black)
then paint {
  keep(rarest) | spread([5...5/.5.5./..5../.5.5./5...5]);
  colour where keep(rarest) | spread([..5../..5../55.55/..5../..5..]);
}
