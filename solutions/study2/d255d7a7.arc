# arc-evolve program, format 1
background(orange)
then paint {
  keep(black) | objects(plain) | each(cutout | within {
    facing(scene | marked) {
      clear | paint {
        fall(up, self) where not shift(down, 1);
        maroon where mirror(top_bottom) and objects(plain) | concentric;
      }
    }
  } | solid) | union;
}
