# arc-evolve program, format 1
background(orange)
then paint {
  contours(straight, scene | colours) where ray(vertical);
  yellow where symmetrise(both_ways, self) and not scene;
}
then symmetrise(both_ways, self)
