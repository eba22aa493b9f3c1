# arc-evolve program, format 1
background(orange)
then paint {
  keep(black) | objects(plain) | each(cutout | within {
    clear | paint {
      rotate(halfway) where not connect(straight) and not scene;
      border where largest_block(1);
      rotate(halfway) | tint(scene | keep(maroon)) where rotate(halfway) | crowded(straight, 3);
    }
  } | solid) | union;
}
