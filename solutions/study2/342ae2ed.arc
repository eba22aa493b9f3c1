# arc-evolve program, format 1
background(orange)
then split_colours | each(every_way {
  repeat {
    paint {
      connect(down_right) where ring(falling) and not ring(straight);
    }
  }
}) | union
