# arc-evolve program, format 1
background(black)
then paint {
  zones | each(within {
    under(roles) {
      paint {
        red;
      }
    }
  } | solid) | union;
}
