background(black)
then paint {
  azure where objects(plain) | each(box | outside(layer) | reflect(diagonal) | inside(layer | box | swell(all, width | halved))) | union;
}
