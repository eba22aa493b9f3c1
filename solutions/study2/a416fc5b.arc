# arc-evolve program, format 1
background(orange)
then facing(scene | marked) {
  split_colours | summary | scale(scene | part(up) | area | plus(-9))
  then paint {
    orange where keep(grey);
    earlier;
    orange where not earlier | contours(straight, 2);
    orange where earlier | balance(quarters);
    orange where not earlier | ray(up);
    border | gaps where not earlier | ring(diagonal);
    grey where not earlier | ray(right);
    azure where not earlier | ray(down);
    orange;
  }
}
