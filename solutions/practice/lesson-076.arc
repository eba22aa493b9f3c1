# arc-evolve program, format 1
background(magenta)
then paint {
  split_colours | each(cutout | within {
    paint {
      yellow where not contours(straight, 2) and furthest(up) | elbow(rest, horizontal);
      furthest(up) | elbow(rest, horizontal);
    }
  } | solid) | union;
}
