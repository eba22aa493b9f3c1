# arc-evolve program, format 1
background(blue)
then objects(mixed) | each(within {
  paint {
    facing(scene | marked) {
      paint {
        ray(down_right) where ray(down_left);
      }
    };
  }
}) | union
