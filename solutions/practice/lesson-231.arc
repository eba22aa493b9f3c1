background(red)
then paint {
  zones | each(within {
    background(colour)
    then repeat {
      paint {
        ray(opening);
        extend;
      }
    }
  } | solid) | union;
}
