# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(cutout | within {
    paint {
      red where not project(scene | ring(diagonal)) and scene;
      magenta where not edge(scene | marked) and scene;
    }
    then paint {
      drop(green) | seep(scene);
      blue where scene;
    }
  } | solid) | union;
}
